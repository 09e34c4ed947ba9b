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

/** What is left of a span before and after a busy one. */
function cut(span: Span, busy: Span): Span[] {
  if (!overlaps(span, busy)) return [span];
  const before = { ...span, to: busy.from };
  const after = { ...span, from: busy.to };
  return [before, after];
}

export function without(lane: Lane, taken: Span[]): Lane {
  let { free } = lane;
  for (const busy of taken) free = free.flatMap((span) => cut(span, busy)).filter(({ from, to }) => from < to);
  return { ...lane, free };
}

export const hasRoom = ({ free }: Lane, { from, to }: Span) => free.some((span) => span.from <= from && to <= span.to);

export const startsFor = (lane: Lane, minutes: number) =>
  lane.starts.filter((from) => hasRoom(lane, { from, to: from + minutes }));
