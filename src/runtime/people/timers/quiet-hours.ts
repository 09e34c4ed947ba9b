import type { BotDocument } from "../../../bot/schema.ts";
import { DAY_MS, MINUTE_MS } from "../../../durations.ts";
import { localTime } from "../../../language/clock.ts";
import { STALE_AFTER_MS } from "../dialog-jobs.ts";

// A timer that was due just before the quiet hours may run a little into them.
const GRACE_MS = 10 * MINUTE_MS;

const msOfDay = (time: string) => (Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) * MINUTE_MS;
const msBetween = (from: string, to: string) => (msOfDay(to) - msOfDay(from) + DAY_MS) % DAY_MS;

/** The quiet hours that a moment falls in, by the clock of the bot's zone. */
export function quietAround(
  at: number,
  { reminders, timezone }: BotDocument,
): { from: number; to: number } | undefined {
  const { quietHours: quiet } = reminders;
  const { time } = localTime(at, timezone);
  if (!quiet || msBetween(quiet.from, time) >= msBetween(quiet.from, quiet.to)) return undefined;

  const minute = at - (at % MINUTE_MS);
  // The clocks may change in the night, and then the first guess is off by that much.
  function corrected(guess: number, wanted: string): number {
    const aheadMs = msBetween(localTime(guess, timezone).time, wanted);
    return guess + (aheadMs < DAY_MS / 2 ? aheadMs : aheadMs - DAY_MS);
  }
  return {
    from: corrected(minute - msBetween(quiet.from, time), quiet.from),
    to: corrected(minute + msBetween(time, quiet.to), quiet.to),
  };
}

/** Whether a timer's moment has gone: the server was down for long, or until the quiet hours. */
export function isTooLate(plannedAt: number, now: number, document: BotDocument): boolean {
  return now - plannedAt > (quietAround(now, document) ? GRACE_MS : STALE_AFTER_MS);
}
