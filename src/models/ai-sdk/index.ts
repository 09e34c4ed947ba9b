import type { APICallError, LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { UserError } from "../../bot/problems.ts";
import { cachedBy } from "../../cached-by.ts";
import { httpFailure } from "../failures.ts";
import { type Model, ModelError, type ModelRequest, type ToolSpec } from "../port.ts";
import { portableSchema } from "../schema/portable.ts";
import { silentFor, withUsage } from "../transport.ts";
import { digestPrefix, toPrompt } from "./prompt.ts";
import { SdkReply } from "./reply.ts";

/** Aborts its signal once `heard` has not been called for this long. */
function watchSilence(seconds: number): { signal: AbortSignal; heard(): void; stop(): void } {
  const controller = new AbortController();
  const giveUp = () => controller.abort(silentFor(seconds));
  const timer = setTimeout(giveUp, seconds * 1000);
  return { signal: controller.signal, heard: () => void timer.refresh(), stop: () => clearTimeout(timer) };
}

/** What any provider of the AI SDK gives. It is spelt out here so that these types need no SDK installed. */
export interface AiSdkLanguageModel {
  readonly specificationVersion: string;
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
  doStream(options: never): PromiseLike<unknown>;
}

export interface AiSdkOptions {
  stream?: boolean;
  temperature?: number;
  maxTokens?: number;
  /** The longest wait for a reply, or for the next piece of a streamed one. */
  timeoutSeconds?: number;
  /** Passed to the provider as they are. */
  providerOptions?: Record<string, Record<string, unknown>>;
}

const declare = cachedBy((tools: readonly ToolSpec[]) =>
  tools.map(({ name, description, parameters }) => ({
    type: "function" as const,
    name,
    description,
    inputSchema: portableSchema(parameters),
  })),
);

function toModelError(error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  const { statusCode: status, responseHeaders: headers = {}, responseBody, message } = error as APICallError;
  if (status && status >= 400) return httpFailure({ status, headers, text: responseBody ?? message });
  return new ModelError("unavailable", message ?? String(error));
}

/** Makes a bot's model of any language model of the AI SDK, version 5 or later: `aiSdkModel(mistral("…"))`. */
export function aiSdkModel(languageModel: AiSdkLanguageModel, options: AiSdkOptions = {}): Model {
  if (typeof languageModel?.doGenerate !== "function" || languageModel.specificationVersion === "v1") {
    throw new UserError('aiSdkModel needs a language model of AI SDK 5 or later, such as mistral("…"), not a name');
  }
  const sdk = languageModel as LanguageModelV3;
  const owner = { provider: sdk.provider, model: sdk.modelId };
  const { stream = true, timeoutSeconds = 60 } = options;

  async function read(call: LanguageModelV3CallOptions, onPart: (textSoFar: string) => void): Promise<SdkReply> {
    const reply = new SdkReply();
    if (stream) {
      for await (const part of (await sdk.doStream(call)).stream) {
        reply.add(part);
        onPart(reply.text);
      }
    } else {
      const { content, finishReason, usage } = await sdk.doGenerate(call);
      for (const part of content) reply.add(part);
      reply.add({ type: "finish", finishReason, usage });
    }
    return reply;
  }

  async function complete(request: ModelRequest) {
    const silence = watchSilence(timeoutSeconds);
    const call = {
      prompt: toPrompt(request, owner),
      tools: request.tools.length > 0 ? declare(request.tools) : undefined,
      temperature: options.temperature,
      maxOutputTokens: options.maxTokens,
      providerOptions: options.providerOptions as LanguageModelV3CallOptions["providerOptions"],
      abortSignal: silence.signal,
    };
    try {
      const reply = await read(call, (text) => {
        silence.heard();
        if (text) request.onText?.(text);
      });
      const finished = reply.finish(() => digestPrefix(request, call.prompt));
      return withUsage(finished, () => Buffer.byteLength(JSON.stringify([call.prompt, call.tools])));
    } catch (error) {
      throw toModelError(silence.signal.reason ?? error);
    } finally {
      silence.stop();
    }
  }

  return { ...owner, complete };
}
