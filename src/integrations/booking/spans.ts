import { minutesOf } from "../../language/when/calendar.ts";
import type { Lane, Span, Visit } from "./port.ts";

export const spanOf = ({ time, minutes }: Pick<Visit, "time" | "minutes">): Span => ({
  from: minutesOf(time),
  to: minutesOf(time) + minutes,
});

export const overlaps = (a: Span, b: Span) => a.from < b.to && b.from < a.to;

/** In order, with those that touch made one. */
export function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else result.push({ from, to });
  }
  return result;
}

export function without(lane: Lane, taken: Span[]): Lane {
  const cut = (free: Span[], busy: Span) =>
    free
      .flatMap((span) =>
        overlaps(span, busy)
          ? [
              { ...span, to: busy.from },
              { ...span, from: busy.to },
            ]
          : span,
      )
      .filter(({ from, to }) => from < to);
  return { ...lane, free: taken.reduce(cut, lane.free) };
}

export const hasRoom = ({ free }: Lane, { from, to }: Span) => free.some((span) => span.from <= from && to <= span.to);

export const startsFor = (lane: Lane, minutes: number) =>
  lane.starts.filter((from) => hasRoom(lane, { from, to: from + minutes }));
