import type { Arguments, Effect, NewEvent } from "../journal/events.ts";
import { scrubSecrets } from "../journal/masking.ts";
import type { Verdict } from "./run.ts";
import type { FunctionHost } from "./scope.ts";

interface FinishedCall {
  callId: string;
  name: string;
  /** For a call that is no function of the bot. */
  effect?: Effect;
  request: Arguments;
  durationMs: number;
}

/** The events that a call's end adds to the journal. A fault on the business's side also marks the dialog. */
export function eventsOfCall(bot: FunctionHost, call: FinishedCall, { emitted = [], ...verdict }: Verdict): NewEvent[] {
  const { name } = call;
  const success = verdict.outcome === "done";
  const effect = call.effect ?? bot.functions.get(name)?.effect ?? "write";
  const safe = success ? verdict : scrubSecrets(verdict, bot.secrets);
  const events: NewEvent[] = [{ type: "function_call", ...call, effect, success, ...safe }, ...emitted];

  if (verdict.blame === "function") {
    const reason = verdict.outcome === "unknown" ? "outcome_unknown" : "function_failed";
    events.push({ type: "needs_human", reason, name, detail: safe.detail });
  }
  return events;
}
