import type { JournalEvent } from "../journal/events.ts";
import { eventsOf, requestOf, type TurnRecord } from "../journal/journal.ts";
import { findUnbackedClaims, type UnbackedClaim } from "../language/claims/index.ts";
import { remarkOf, roundsOf } from "./rounds.ts";
import type { Turn } from "./turn.ts";

/** Checks text against the calls of the whole dialog. */
export function unbackedClaimsIn({ bot, journal }: Turn, text: string): UnbackedClaim[] {
  const calls = [...journal.calls.values()].map((call) => ({
    name: call.name,
    ok: call.result ? call.result.success : call.intent?.background === true,
    earlier: call.turn !== journal.turn.index,
    arguments: requestOf(call),
    result: call.result?.response,
  }));
  return findUnbackedClaims(text, { functions: [...bot.functions.values()], calls });
}

/** Logs each claim of a model reply that no call backs. True when there is one, and the text must not be sent. */
export function withholdIfUnbacked(turn: Turn, reply: JournalEvent<"model_reply">): boolean {
  const claims = unbackedClaimsIn(turn, reply.text);
  for (const { sentence, likelyFunction } of claims) {
    turn.journal.append({ type: "action_claim_unbacked", sentence, likelyFunction, reply: reply.seq });
  }
  return claims.length > 0;
}

/** Checks what the model said along with its latest calls, now that they have ended. */
export function checkRemark(turn: Turn): void {
  const round = roundsOf(turn.journal.turn).at(-1);
  if (round && remarkOf(turn.journal.turn, round)) withholdIfUnbacked(turn, round.reply);
}

/** Whether the model has already had its one round to make a withheld reply true or honest. */
export function hasBeenCorrected(turn: TurnRecord): boolean {
  const withheld = eventsOf(turn, "action_claim_unbacked").map((claim) => claim.reply);
  return eventsOf(turn, "model_reply").some((reply) => reply.calls.length === 0 && withheld.includes(reply.seq));
}
