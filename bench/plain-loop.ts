import type { Message, Model, ModelReply, ToolSpec } from "../src/models/port.ts";

const MAX_REQUESTS_PER_MESSAGE = 5;

export interface PlainLoopOptions {
  model: Model;
  system: string;
  tools: readonly ToolSpec[];
  /** Runs one call. What it throws goes back to the model as an error. */
  run(name: string, args: Record<string, unknown>, callId: string): Promise<unknown>;
  onReply?(reply: ModelReply, callIds: string[]): void;
}

function parsed(args: unknown): Record<string, unknown> {
  try {
    return (typeof args === "string" ? JSON.parse(args) : args) ?? {};
  } catch {
    return {};
  }
}

/**
 * The baseline: the tool loop of a provider's quick start. Every request has all functions and the whole history,
 * and every round of calls is followed by another request. Gives the function that takes one dialog's messages.
 */
export function plainLoop({ model, system, tools, run, onReply }: PlainLoopOptions): (text: string) => Promise<string> {
  const messages: Message[] = [];
  let serial = 0;

  return async (text) => {
    messages.push({ role: "user", text, said: text });
    for (let round = 0; round < MAX_REQUESTS_PER_MESSAGE; round++) {
      const reply = await model.complete({ system, tools, messages: [...messages], language: "ru", session: "plain" });
      const calls = reply.calls.map((call) => ({
        id: `c${String(++serial).padStart(8, "0")}`,
        name: call.name,
        arguments: parsed(call.arguments),
      }));
      onReply?.(
        reply,
        calls.map(({ id }) => id),
      );
      messages.push({ role: "assistant", text: reply.text, calls });
      if (calls.length === 0) return reply.text;

      for (const { id, name, arguments: args } of calls) {
        const { result, failed } = await run(name, args, id).then(
          (result) => ({ result, failed: false }),
          (error: Error) => ({ result: { error: error.message }, failed: true }),
        );
        messages.push({ role: "tool", callId: id, name, content: JSON.stringify(result ?? {}), failed });
      }
    }
    return "";
  };
}
