import { type Model, ModelError, type ModelRequest } from "../models/port.ts";

export interface ScriptedReply {
  text?: string;
  calls?: { name: string; arguments: unknown }[];
}

/** Text, a reply, an error to fail with, or a function of the request that gives one of these. */
export type ScriptStep = Outcome | ((request: ModelRequest) => Outcome | Promise<Outcome>);
type Outcome = string | ScriptedReply | ModelError;

export interface ScriptedModel extends Model {
  /** Every request so far. */
  requests: ModelRequest[];
}

/** A step in which the model calls one function. */
export const call = (name: string, args: unknown = {}): ScriptedReply => ({ calls: [{ name, arguments: args }] });

/** Why a provider would refuse this history, if it would. */
function historyFault({ messages }: Pick<ModelRequest, "messages">): string | undefined {
  const unanswered: string[] = [];
  const seen = new Set<string>();
  for (const message of messages) {
    if (message.role === "tool" && unanswered.shift() !== message.callId) return "a result does not follow its call";
    if (message.role !== "tool" && unanswered.length > 0) return "a call has no result";
    for (const { id } of message.role === "assistant" ? message.calls : []) {
      if (seen.has(id)) return "a call id repeats";
      seen.add(id);
      unanswered.push(id);
    }
  }
  if (unanswered.length > 0) return "a call has no result";
  const isModelsTurn = messages[0]?.role === "user" && messages.at(-1)?.role !== "assistant";
  return isModelsTurn ? undefined : "it is not the model's turn";
}

/** A model that gives these replies in order, the last one repeating. Like a real one, it refuses a broken history. */
export function scriptedModel(...script: ScriptStep[]): ScriptedModel {
  const requests: ModelRequest[] = [];
  return {
    provider: "scripted",
    model: "script",
    requests,
    async complete(request) {
      const fault = historyFault(request);
      if (fault) throw new ModelError("rejected", `The history is broken: ${fault}`);
      const step = script[Math.min(requests.push(request), script.length) - 1] ?? "";
      const outcome = typeof step === "function" ? await step(request) : step;
      if (outcome instanceof ModelError) throw outcome;
      const { text = "", calls = [] } = typeof outcome === "string" ? { text: outcome } : outcome;
      return { text, calls, usage: { input: 100, cached: 0, output: 10 } };
    },
  };
}
