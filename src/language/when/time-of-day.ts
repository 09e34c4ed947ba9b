import { DAY_MINUTES, showTime } from "./calendar.ts";
import { Doubt } from "./doubt.ts";
import type { Clock, DayPart } from "./grammar.ts";

const NOON = 720;
/** With nothing else to go by, «в 9» is the morning, while «в 8» is as often the evening. */
const EARLIEST_PLAIN_MORNING = 9 * 60;

type Hours = [from: number, to: number];

/** The hours that a word can go with («в 4 утра»), and those that it means alone («утром»). */
const DAY_PARTS: Record<DayPart, { allows: Hours[]; means?: Hours }> = {
  am: { allows: [[0, 12]] },
  pm: { allows: [[12, 24]] },
  morning: { allows: [[1, 12]], means: [6, 12] },
  lunch: { allows: [[11, 16]], means: [12, 15] },
  daytime: { allows: [[10, 19]], means: [12, 18] },
  evening: { allows: [[15, 24]], means: [17, 24] },
  tonight: { allows: [[16, 24]], means: [17, 24] },
  // The small hours of "Friday night" are Saturday's to some, while «в пятницу в 2 ночи» is on Friday.
  night: { allows: [[19, 24]], means: [21, 24] },
  ofnight: {
    allows: [
      [0, 6],
      [19, 24],
    ],
    means: [21, 24],
  },
};

/** The stretch that parts of the day mean when no time is given, in minutes. */
export function stretchOf(parts: DayPart[]): Hours {
  const stretches = parts.map((part) => DAY_PARTS[part].means);
  if (stretches.includes(undefined)) throw new Doubt("not_understood");
  const from = Math.max(...stretches.map((hours) => hours?.[0] ?? 0));
  const to = Math.min(...stretches.map((hours) => hours?.[1] ?? 0));
  if (from >= to) throw new Doubt("contradiction");
  return [from * 60, to * 60];
}

export interface TimeHints {
  hasPassed(minutes: number): boolean;
  isOpen?(minutes: number): boolean;
}

/** Minutes from midnight. */
export function resolveClock({ hour, minutes, digital }: Clock, parts: DayPart[], hints: TimeHints): number {
  if (hour > 23) throw new Doubt("no_such_time");
  const stated = hour * 60 + minutes;
  const early = (stated + NOON) % NOON;
  const halves = hour === 0 || hour > 12 ? [(stated + DAY_MINUTES) % DAY_MINUTES] : [early, early + NOON];

  if (parts.length > 0) {
    const fits = (time: number) =>
      parts.every((part) => DAY_PARTS[part].allows.some(([from, to]) => time >= from * 60 && time < to * 60));
    const time = halves.find(fits);
    if (time === undefined) throw new Doubt(parts.includes("night") ? "ambiguous" : "contradiction");
    if (hour > 12 && !digital && parts.includes("pm")) throw new Doubt("no_such_time");
    // «В пятницу в 12 ночи» is the start of Friday to some and its end to others.
    if (time < 60 && hour > 0 && parts.includes("ofnight")) throw new Doubt("ambiguous");
    return time;
  }
  if (digital || halves.length === 1) return stated;

  const [only, other] = hints.isOpen ? halves.filter(hints.isOpen) : [];
  if (only !== undefined && other === undefined) return only;
  if (other === undefined && early < 60) return early + NOON;
  if (other === undefined && early >= EARLIEST_PLAIN_MORNING && !hints.hasPassed(NOON)) return early;
  if (hints.hasPassed(early)) return early + NOON;
  throw new Doubt("ambiguous", halves.map(showTime));
}
