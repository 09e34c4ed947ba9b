import type { LanguageModelV3Message, LanguageModelV3Prompt, SharedV3ProviderOptions } from "@ai-sdk/provider";
import type { Message, Model, ModelRequest } from "../port.ts";
import { digestOf, ownCarry } from "../request.ts";

/** The reasoning of a reply with the digest of what came before it, and what the provider attached to each call. */
export interface SdkCarry {
  reasoning: { type: "reasoning"; text: string; providerOptions?: SharedV3ProviderOptions }[];
  prefix: string;
  calls: (SharedV3ProviderOptions | undefined)[];
}

export const digestPrefix = ({ tools }: ModelRequest, prompt: LanguageModelV3Prompt) =>
  digestOf([tools.map(({ name, description, parameters }) => [name, description, parameters]), prompt]);

function fromAssistant(message: Message & { role: "assistant" }, carry?: SdkCarry): LanguageModelV3Message {
  const calls = message.calls.map(({ id, name, arguments: input }, index) => ({
    type: "tool-call" as const,
    toolCallId: id,
    toolName: name,
    input,
    providerOptions: carry?.calls[index] ?? undefined,
  }));
  const text = message.text ? [{ type: "text" as const, text: message.text }] : [];
  return { role: "assistant", content: [...(carry?.reasoning ?? []), ...text, ...calls] };
}

export function toPrompt(request: ModelRequest, owner: Pick<Model, "provider" | "model">): LanguageModelV3Prompt {
  const prompt: LanguageModelV3Prompt = [{ role: "system", content: request.system }];
  for (const message of request.messages) {
    if (message.role === "user") {
      prompt.push({ role: "user", content: [{ type: "text", text: message.text }] });
    } else if (message.role === "assistant") {
      const carry = ownCarry<SdkCarry>(message.carry, owner);
      // Signed reasoning is refused once anything before it has changed.
      const isStale = carry && carry.prefix !== digestPrefix(request, prompt);
      prompt.push(fromAssistant(message, isStale ? { ...carry, reasoning: [] } : carry));
    } else {
      const output = { type: message.failed ? "error-text" : "text", value: message.content } as const;
      const result = { type: "tool-result", toolCallId: message.callId, toolName: message.name, output } as const;
      const last = prompt.at(-1);
      if (last?.role === "tool") last.content.push(result);
      else prompt.push({ role: "tool", content: [result] });
    }
  }
  return prompt;
}
