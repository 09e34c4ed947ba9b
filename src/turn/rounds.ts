import type { JournalEvent } from "../journal/events.ts";
import { type Call, eventsOf, type TurnRecord } from "../journal/journal.ts";

/** A model reply that asked for calls, and those calls. */
export interface Round {
  reply: JournalEvent<"model_reply">;
  calls: Call[];
}

export function roundOf(turn: TurnRecord, reply: JournalEvent<"model_reply">): Round {
  return { reply, calls: turn.calls.filter((call) => reply.calls.some(({ id }) => id === call.id)) };
}

export function roundsOf(turn: TurnRecord): Round[] {
  return eventsOf(turn, "model_reply")
    .filter((reply) => reply.calls.length > 0)
    .map((reply) => roundOf(turn, reply));
}

/**
 * What the model said along with a round's calls, if the client is to see it. A remark is dropped when it claimed
 * what the calls did not do, or when a confirmation has overtaken it.
 */
export function remarkOf(turn: TurnRecord, { reply, calls }: Round): string {
  if (!reply.text || calls.some((call) => call.confirmation)) return "";
  return eventsOf(turn, "action_claim_unbacked").some((claim) => claim.reply === reply.seq) ? "" : reply.text;
}

/** A reply with the turn's remarks before it. */
export function withRemarks(turn: TurnRecord, text: string): string {
  const remarks = new Set(roundsOf(turn).map((round) => remarkOf(turn, round)));
  return [...[...remarks].filter((remark) => !text.includes(remark)), text].join("\n\n");
}

export function clientText(turn: TurnRecord): string {
  return eventsOf(turn, "client_message")
    .map((message) => message.text)
    .join("\n");
}
