import type { CallContext } from "../../functions/function.ts";
import type { Language } from "../../language/language.ts";
import { minutesOf, showTime } from "../../language/when/calendar.ts";
import { allStarts, type Desk, laterOpenings, type Opening } from "./availability.ts";
import { type Said, understand, within } from "./understand.ts";
import { lines, showDay } from "./wording.ts";

const SHORTEST_RANGE = 4;

/** Free or not is all that is told: nothing of who has the rest. */
interface Availability {
  /** Whether what was asked for is free. If not, `free` has the nearest other times. */
  available: boolean;
  date: string;
  time?: string;
  service?: string;
  price?: number;
  /** The day was full, so `date` is a later one. */
  later_day?: true;
  free: { with?: string; start_times: string }[];
}

/** «10:00–12:30, 15:00»: a run of starts with none missing is a range. */
function showStarts(openings: Opening[]): string {
  const grid = [...new Set(openings.flatMap(({ lane }) => lane.starts))].sort((a, b) => a - b);
  const step = Math.min(...grid.slice(1).map((start, index) => start - (grid[index] ?? 0)));
  const runs: number[][] = [];
  for (const start of allStarts(openings)) {
    if (step <= 60 && runs.at(-1)?.at(-1) === start - step) runs.at(-1)?.push(start);
    else runs.push([start]);
  }
  const show = (run: string[]) => (run.length < SHORTEST_RANGE ? run.join(", ") : `${run[0]}–${run.at(-1)}`);
  return runs.map((run) => show(run.map(showTime))).join(", ");
}

function byPerson({ settings }: Desk, openings: Opening[]): Availability["free"] {
  const labelOf = ({ lane }: Opening) => (settings.tables.length > 0 ? "" : lane.name);
  return [...new Set(openings.map(labelOf))].map((name) => ({
    with: name || undefined,
    start_times: showStarts(openings.filter((opening) => labelOf(opening) === name)),
  }));
}

export async function checkAvailability(desk: Desk, said: Said, context: CallContext): Promise<Availability> {
  const { when, wish, openings } = await understand(desk, said, context, { toBook: false });
  const { date, time } = when;
  const asked = { date, time, service: wish.service, price: wish.price };
  const start = minutesOf(time ?? "");
  const wanted = time
    ? openings.filter(({ starts }) => starts.includes(start)).map(({ lane }) => ({ lane, starts: [start] }))
    : within(openings, when);
  if (wanted.length > 0) return { available: true, ...asked, free: byPerson(desk, wanted) };
  if (openings.length > 0) return { available: false, ...asked, free: byPerson(desk, openings) };
  const later = await laterOpenings(desk, wish, context);
  return {
    available: false,
    ...asked,
    ...(later[0] && { date: later[0].lane.date, later_day: true }),
    free: byPerson(desk, later),
  };
}

export function wordAvailability({ available, date, time, later_day, free }: Availability, language: Language): string {
  if (free.length === 0) return lines.dayFull[language];
  const excuse = available ? [] : [lines[later_day ? "dayFull" : "taken"][language]];
  const heading = `${lines[available && time ? "isFree" : "free"][language]} (${showDay(date, language)}):`;
  const rows = free.map((each) => `• ${[each.with, each.start_times].filter(Boolean).join(": ")}`);
  return [...excuse, heading, ...rows].join("\n");
}
