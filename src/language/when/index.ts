import { MINUTE_MS } from "../../durations.ts";
import { localTime } from "../clock.ts";
import { DAY_MINUTES, dateOf, instantOf, minutesOf, partsOf, showTime } from "./calendar.ts";
import { resolveDay } from "./day.ts";
import { agreed, Doubt, type UnclearWhen } from "./doubt.ts";
import { type Facts, readFacts } from "./grammar.ts";
import { readings } from "./readings.ts";
import { resolveClock, stretchOf } from "./time-of-day.ts";
import { tokenize } from "./tokens.ts";

export { findWhen } from "./find.ts";
export type { UnclearWhen };

export interface ResolvedWhen {
  /** YYYY-MM-DD */
  date: string;
  /** HH:MM. Absent when the phrase names no exact time. */
  time?: string;
  /** The part of the day that it names instead: «вечером», "after 6 pm". */
  between?: { from: string; to: string };
}

export type When = ResolvedWhen | UnclearWhen;

export interface WhenOptions {
  now: Date;
  timezone: string;
  /** Working hours, which settle whether «в 3» is 03:00 or 15:00. */
  isOpen?(date: string, time: string): boolean;
  /** Look back, as for a report: «в пятницу» is the latest Friday, and a day after today is refused. */
  past?: boolean;
}

const MAX_PHRASE_CHARS = 200;
const INSTANT = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/i;

type TimeOfDay = Omit<ResolvedWhen, "date">;

const lastMinuteOf = ({ time, between }: TimeOfDay) => (time ? minutesOf(time) : minutesOf(between?.to ?? "24:00") - 1);

function timeOf(facts: Facts, date: string, options: WhenOptions, hasPassed = (_minutes: number) => false): TimeOfDay {
  const { clocks, parts } = facts;
  const { isOpen } = options;
  const hints = { hasPassed, isOpen: isOpen && ((minutes: number) => isOpen(date, showTime(minutes))) };
  const minutes = agreed(clocks.map((clock) => resolveClock(clock, parts, hints)));
  const bound = agreed(clocks.map((clock) => clock.bound));
  const between = (from: number, to: number) => ({ between: { from: showTime(from), to: showTime(to) } });
  if (minutes === undefined) return parts.length > 0 ? between(...stretchOf(parts)) : {};
  if (bound) return bound === "after" ? between(minutes, DAY_MINUTES) : between(0, minutes);
  return { time: showTime(minutes) };
}

function resolveFacts(facts: Facts, options: WhenOptions): ResolvedWhen {
  const { now, timezone, past } = options;
  if (facts.rest) throw new Doubt(/^(weekend|month\d+)$/.test(facts.rest) ? "no_day" : "not_understood");
  const today = localTime(now.getTime(), timezone);
  const soon = facts.offsets
    .filter(({ unit }) => unit === "minute")
    .map(({ count }) => localTime(now.getTime() + count * MINUTE_MS, timezone));
  const hasPassed = (date: string, minutes: number) =>
    !past && (date < today.date || (date === today.date && minutes < minutesOf(today.time)));
  const isOver = (date: string) => hasPassed(date, lastMinuteOf(timeOf(facts, date, options)));
  const date = resolveDay(
    facts,
    { today: today.date, direction: past ? -1 : 1, isOver },
    soon.map((moment) => moment.date),
  );
  const stated = timeOf(facts, date, options, (minutes) => hasPassed(date, minutes));
  const time = agreed([...soon, stated].flatMap((moment) => moment.time ?? []));
  if (hasPassed(date, lastMinuteOf({ ...stated, time }))) throw new Doubt("past");
  if (past && date > today.date) throw new Doubt("future");
  if (!time) return { date, ...stated };
  // The clocks skip an hour where there is summer time.
  if (localTime(instantOf(date, minutesOf(time), timezone), timezone).time !== time) throw new Doubt("no_such_time");
  return { date, time };
}

function resolveLine(line: string, options: WhenOptions): When {
  try {
    const local = options.timezone === "Europe/Moscow" ? line.replace(/ (by )?moscow/, "") : line;
    return resolveFacts(readFacts(local), options);
  } catch (doubt) {
    if (doubt instanceof Doubt) return doubt.answer;
    throw doubt;
  }
}

/** The moment that an ISO time with a zone names. */
function instantIn(text: string): number | undefined {
  const instant = INSTANT.test(text) ? Date.parse(text) : undefined;
  // `Date.parse` would roll 31 February over into March.
  return instant && dateOf(...partsOf(text.slice(0, 10))) ? instant : undefined;
}

/** As "2027-01-16 14:00", or the date alone. `resolveWhen` reads it back. */
export const showWhen = ({ date, time }: ResolvedWhen) => (time ? `${date} ${time}` : date);

/**
 * Reads a coming date and time in Russian, Kazakh or English. It never guesses: a word that it does not know, a
 * contradiction or two readings give a value with no `date`, whose `ask` says what to ask the client.
 *
 *     resolveWhen("послезавтра в 3 часа дня", { now, timezone: "Asia/Almaty" }); // { date: "2027-01-15", time: "15:00" }
 */
export function resolveWhen(phrase: string, options: WhenOptions): When {
  if (phrase.length > MAX_PHRASE_CHARS) return new Doubt("not_understood").answer;
  const instant = instantIn(phrase.trim());
  if (instant) return resolveLine(showWhen(localTime(instant, options.timezone)), options);

  const tokens = tokenize(phrase);
  if (tokens.some(({ meaning }) => meaning === undefined)) return new Doubt("not_understood").answer;
  const answers = readings(tokens).map((line) => resolveLine(line, options));
  const clear = answers.filter((answer): answer is ResolvedWhen => answer.date !== undefined);
  const choices = [...new Set(clear.map(showWhen))];
  if (choices.length > 1) return new Doubt("ambiguous", choices).answer;
  return clear[0] ?? answers[0] ?? new Doubt("not_understood").answer;
}
