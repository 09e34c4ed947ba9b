import type {
  LanguageModelV2Usage,
  LanguageModelV3Content,
  LanguageModelV3FinishReason,
  LanguageModelV3StreamPart,
  LanguageModelV3ToolCall,
  LanguageModelV3Usage,
} from "@ai-sdk/provider";
import { checkEnding, failureInReply } from "../failures.ts";
import type { ModelReply, ModelUsage } from "../port.ts";
import { NO_USAGE } from "../port.ts";
import type { SdkCarry } from "./prompt.ts";

type SdkUsage = LanguageModelV3Usage | LanguageModelV2Usage;

/** Version 2 of the SDK's specification has plain numbers where later ones have groups of them. */
function readUsage(usage: SdkUsage): ModelUsage {
  const { inputTokens: input, outputTokens: output } = usage;
  const cached = "cachedInputTokens" in usage ? usage.cachedInputTokens : undefined;
  const { total, cacheRead, cacheWrite } = typeof input === "object" ? input : { total: input, cacheRead: cached };
  return {
    input: total ?? 0,
    cached: cacheRead ?? 0,
    output: (typeof output === "object" ? output.total : output) ?? 0,
    ...(cacheWrite && { cacheWrite }),
  };
}

/** An SDK provider says "unknown", or "other" with no reason of the server's, when its stream just stopped. */
function readEnding(reason: LanguageModelV3FinishReason | string): string | undefined {
  if (typeof reason === "string") return reason === "unknown" ? undefined : reason;
  return reason.unified === "other" ? reason.raw : reason.unified;
}

function textOf(part: { type: string; delta?: string; text?: string }): string {
  return part.delta ?? part.text ?? "";
}

/** Puts a reply together from the parts of a stream, or from those of a whole result. */
export class SdkReply {
  text = "";
  readonly #calls: LanguageModelV3ToolCall[] = [];
  readonly #reasoning = new Map<string | number, SdkCarry["reasoning"][number]>();
  #usage = NO_USAGE;
  #ending?: string;

  add(part: LanguageModelV3StreamPart | LanguageModelV3Content): void {
    switch (part.type) {
      case "text":
      case "text-delta":
        this.text += textOf(part);
        break;
      case "reasoning":
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end": {
        const key = "id" in part ? part.id : this.#reasoning.size;
        const known = this.#reasoning.get(key);
        const text = (known?.text ?? "") + textOf(part);
        const providerOptions = part.providerMetadata ?? known?.providerOptions;
        this.#reasoning.set(key, { type: "reasoning", text, providerOptions });
        break;
      }
      case "tool-call":
        if (!part.providerExecuted) this.#calls.push(part);
        break;
      case "finish":
        this.#usage = readUsage(part.usage);
        this.#ending = readEnding(part.finishReason);
        break;
      case "error":
        throw failureInReply(part.error instanceof Error ? part.error.message : part.error);
    }
  }

  finish(digestPrefix: () => string): ModelReply {
    const usage = this.#usage;
    checkEnding(this.#ending, usage);
    const calls = this.#calls.map(({ toolName, input }) => ({ name: toolName, arguments: input }));
    const attached = this.#calls.map((call) => call.providerMetadata);
    const reasoning = [...this.#reasoning.values()];
    const isCarried = calls.length > 0 && (reasoning.length > 0 || attached.some(Boolean));
    const carry = isCarried ? ({ reasoning, prefix: digestPrefix(), calls: attached } satisfies SdkCarry) : undefined;
    return { text: this.text, calls, usage, carry };
  }
}
