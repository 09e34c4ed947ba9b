import { addDays, weekdayOf } from "../../../language/when/calendar.ts";
import type { Cell } from "../../google/grid.ts";
import { type DayLabel, dateIn, dayIn, nearestDate } from "../../google/labels.ts";
import { type Field, fieldOf, saysClosed, withoutClosed } from "./words.ts";

/** What the cells above a column say about it. */
export interface Heading {
  date?: string;
  /** It names a day, though perhaps one that could not be worked out. */
  dated?: boolean;
  name?: string;
  service?: string;
  field?: Field;
  closed?: boolean;
}

/** The first date or month that titles mention, which gives «15» its month and «Пн» its week. */
export function periodIn(titles: string[]): DayLabel {
  return dayIn(titles.find((title) => dayIn(title, false).month) ?? "", false);
}

function dayOf(cell: Cell, period: DayLabel, today: string): Heading | undefined {
  const date = dateIn(cell, today);
  if (date) return { date, dated: true };
  const { day, month, weekday } = dayIn(cell.text);
  if (day && month) return { dated: true };
  if (day && period.month) {
    // In «25.01–07.02», 3 is in February.
    const next = day < (period.day ?? 0);
    const year = period.year && period.year + Number(next && period.month === 12);
    return {
      date: nearestDate({ day, weekday, year, month: next ? (period.month % 12) + 1 : period.month }, today),
      dated: true,
    };
  }
  const start = nearestDate(period, today);
  return weekday ? { date: start && addDays(start, (weekday - weekdayOf(start) + 7) % 7) } : undefined;
}

/** A cell that stands for the whole grid, such as the salon's name, says nothing of one column. */
function isTitle(line: Cell[], corner: Cell | undefined, isLast: boolean): boolean {
  const texts = new Set(line.map(({ text }) => text).filter(Boolean));
  if (fieldOf(corner?.text ?? "")) return false;
  return texts.size === 1 && (texts.has(corner?.text ?? "") || !isLast);
}

/**
 * Reads the header lines of one block. `corners` are their cells in the time column, where a grid says what each line
 * is («Мастер», «Услуга»). A date or name that is written once goes on to the right.
 */
export function readHeadings(
  lines: Cell[][],
  corners: (Cell | undefined)[],
  period: DayLabel,
  today: string,
): Heading[] {
  const headings = (lines[0] ?? []).map((): Heading => ({}));
  const lastNaming = lines.findLastIndex((line) => line.some(({ text }) => withoutClosed(text) && !fieldOf(text)));
  for (const [index, line] of lines.entries()) {
    const role = fieldOf(corners[index]?.text ?? "");
    const namesColumns = !isTitle(line, corners[index], index === lastNaming);
    let carried: Heading | undefined;
    for (const [column, cell] of line.entries()) {
      const heading = headings[column] as Heading;
      const text = withoutClosed(cell.text);
      const day = role === "staff" ? undefined : dayOf(cell, period, today);
      carried = day ?? carried;
      // A weekday beside a date adds nothing.
      if (carried && (carried.dated || !heading.dated)) Object.assign(heading, carried);
      if (saysClosed(cell.text)) heading.closed = true;
      if (day || !text) continue;
      if (fieldOf(text)) heading.field = fieldOf(text);
      else if (role === "service") heading.service = text;
      else if (namesColumns && (role === "staff" || !heading.name)) heading.name = text;
    }
  }
  for (const [column, heading] of headings.entries()) {
    const left = headings[column - 1];
    if (heading.name || !left?.name || !(heading.field || heading.service) || left.date !== heading.date) continue;
    Object.assign(heading, { name: left.name, closed: heading.closed || (left.closed && !heading.service) });
  }
  return headings;
}
