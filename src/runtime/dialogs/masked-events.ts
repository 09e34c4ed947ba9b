import type { JournalEvent } from "../../journal/events.ts";
import type { Journal } from "../../journal/journal.ts";
import { maskFinishedTurn } from "../../journal/masking.ts";

// A client may have typed a card's number a few messages before the call that used it.
const MASKED_TURNS = 4;

/** The events to store in masked form: those of turns that have just ended, and results that came after theirs. */
export function eventsToMask({ turns, calls }: Journal, events: JournalEvent[]): JournalEvent[] {
  const isLate = (event: JournalEvent) => "response" in event && turns[calls.get(event.callId)?.turn ?? 0]?.ended;
  const ending = events.findLast(({ type }) => type === "turn_ended");
  const ended = ending && turns.findLast((turn) => turn.ended === ending);
  if (!ended) return maskFinishedTurn(events.filter(isLate));
  const before = turns.slice(Math.max(0, ended.index - MASKED_TURNS), ended.index);
  // The turn before may have ended in this commit too, if the client typed past its question.
  const finished = [...before.filter((turn) => turn.ended && events.includes(turn.ended)), ended];
  const earlier = before.filter((turn) => !finished.includes(turn));
  return maskFinishedTurn(
    finished.flatMap((turn) => turn.events),
    () => earlier.flatMap((turn) => turn.events),
  );
}
