import type { JournalEvent } from "../api/types.ts";
import { type CallState, stateOfResult } from "../words/calls.ts";

/** One call, put together from its events. */
export interface CallView {
  id: string;
  name: string;
  state: CallState;
  /** The events that tell of it. Its card stands in the place of the last. */
  seqs: number[];
  at: number;
  request: unknown;
  response?: unknown;
  result?: Pick<JournalEvent<"function_call">, "error" | "detail" | "blame" | "durationMs" | "repeatOf">;
}

export function callsIn(events: JournalEvent[], simulated: string[] = []): CallView[] {
  const names = new Map<string, string>();
  const calls = new Map<string, CallView>();

  for (const event of events) {
    if (event.type === "model_reply") for (const { id, name } of event.calls) names.set(id, name);
    if (!("callId" in event)) continue;
    const { callId: id, at, seq } = event;
    const known = calls.get(id);
    const told = { id, at, seqs: [...(known?.seqs ?? []), seq] };

    if (event.type === "confirmation_requested") {
      const state = event.expiresAt > Date.now() ? "waiting" : "unconfirmed";
      calls.set(id, { ...told, name: names.get(id) ?? "", request: event.request, state });
    } else if (event.type === "call_started") {
      calls.set(id, { ...told, name: event.name, request: event.request, state: "running" });
    } else if (event.type === "function_call") {
      const { name, request, response } = event;
      const state = event.outcome === "done" && simulated.includes(id) ? "simulated" : stateOfResult(event);
      calls.set(id, { ...told, name, request, response, state, result: event });
    } else if (event.type === "call_settled" && known?.result) {
      const isDone = event.outcome === "done";
      const result = { ...known.result, error: isDone ? undefined : "not_done" };
      calls.set(id, { ...known, response: event.response, state: isDone ? "done" : "failed", result });
    }
  }
  return [...calls.values()];
}
