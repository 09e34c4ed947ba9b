import { DAY_MINUTES } from "../../../language/when/calendar.ts";
import type { Cell, Tab } from "../../google/grid.ts";
import { type DayLabel, dateIn, dayIn, nearestDate } from "../../google/labels.ts";
import { marksIn } from "../../google/marks.ts";
import { type Heading, periodIn, readHeadings } from "./headers.ts";
import type { Reading, Slot } from "./layout.ts";
import { findTimeAxis, type TimeRun } from "./time-axis.ts";
import { hasText, isFree, namesNobody, saysClosed, saysDayOff } from "./words.ts";

const firstRow = ({ times }: TimeRun) => times[0]?.row ?? 0;
const lastRow = ({ times }: TimeRun) => times.at(-1)?.row ?? 0;

/** A tab with its times running down. */
interface Grid {
  rows: Cell[][];
  runs: TimeRun[];
  today: string;
  /** Set when the tab is one day's. */
  tabDate?: string;
  period: DayLabel;
  /** Of the runs that have been read so far. */
  headings: Map<TimeRun, Heading[]>;
}

/** The headings of a run's columns, from the rows between it and the run above. */
function headingsOf(run: TimeRun, { rows, runs, today, tabDate, period, headings }: Grid): Heading[] {
  const above = runs.findLast((other) => other.column === run.column && lastRow(other) < firstRow(run));
  const beside = runs.filter((other) => firstRow(other) <= lastRow(run) && lastRow(other) >= firstRow(run));
  const end = beside.find((other) => other.column > run.column)?.column;
  const isLeftmost = !beside.some((other) => other.column < run.column);
  const between = rows.slice(above ? lastRow(above) + 1 : 0, firstRow(run));
  // What stands before a later block's date is the tail of the day above, and may hold clients' names.
  const dateLine = above ? between.findIndex((row) => row.some((cell) => dateIn(cell, today))) : 0;
  const top = between.slice(Math.max(dateLine, 0));

  // The block's own date stands above the times or to their left, in whichever way the grid is turned.
  const margin = [...top, rows[firstRow(run)]?.slice(0, run.column) ?? []].flatMap((row) =>
    row.slice(isLeftmost ? 0 : run.column, run.column + 1),
  );
  const blockDate = margin.map((cell) => dateIn(cell, today)).findLast(Boolean);
  const lines = top.map((row) => row.slice(run.column + 1, end));
  const own = readHeadings(
    lines,
    top.map((row) => row[run.column]),
    period,
    today,
  );

  const inherits = above && !own.some(({ name }) => name);
  const inherited = (inherits && headings.get(above)) || [];
  const closed = margin.some(({ text }) => saysClosed(text));
  return Array.from({ length: Math.max(own.length, inherited.length) }, (_, index) => {
    const { name, service, field } = inherited[index] ?? {};
    const heading = { name, service, field, ...own[index] };
    // A copied tab often keeps the old day in its title row, so the tab's name comes first.
    const date = tabDate ?? (heading.dated ? heading.date : (blockDate ?? heading.date));
    return { ...heading, date, closed: heading.closed || closed };
  });
}

function slotsOf(run: TimeRun, headings: Heading[], rows: Cell[][], tab: string, reading: Reading): Slot[] {
  const hasNames = headings.some(({ name }) => name);
  const isPersonTab = !namesNobody(tab) && !dayIn(tab, false).month;
  const hasFields = headings.some(({ field }) => field === "client");
  const places = new Map<string, number>();

  return headings.flatMap(({ date, name, service, field, closed }, index) => {
    const isForClients = hasFields ? field === "client" : !field && (!hasNames || name);
    if (!date || !isForClients) return [];
    const column = run.column + 1 + index;
    const owner = name ?? (isPersonTab ? tab : "");
    const place = hasFields ? (places.get(`${date} ${owner}`) ?? 0) : 0;
    places.set(`${date} ${owner}`, place + 1);
    const own = hasFields ? headings.slice(index + 1) : [];
    const extent = own.findIndex((next) => next.field === "client" || next.name !== name);
    const detail = (row: number, wanted: string) => {
      const offset = own.slice(0, extent < 0 ? undefined : extent).findIndex((next) => next.field === wanted);
      return offset < 0 ? undefined : rows[row]?.[column + 1 + offset];
    };
    const cells = rows.slice(firstRow(run), lastRow(run) + 1).flatMap((row) => row[column] ?? []);
    const written = cells.filter(({ text, covered }) => text && !covered);
    // «Выходной» written once at the top stands for the whole day, unless a client wrote it.
    const isOff = closed || written.some(({ text }) => saysDayOff(text) && marksIn(text).length === 0);

    return run.times.flatMap(({ row, from, to }, step) => {
      const [previous, next] = [run.times[step - 1], run.times[step + 1]];
      const cell = rows[row]?.[column];
      // Rows with no time of their own belong to the time above.
      const below = rows.slice(row + 1, next?.row ?? row).flatMap((line) => line[column] ?? []);
      if (!cell) return [];
      const isSpilling = !to && below.some(({ text }) => text);
      const end = to ?? next?.from ?? Math.min(2 * from - (previous?.from ?? 0), DAY_MINUTES);
      const details = { phone: detail(row, "phone"), service: detail(row, "service"), price: detail(row, "price") };
      const free = !isOff && !isSpilling && !hasText(details.phone) && isFree(cell, reading.fillMeansBusy);
      return { tab, date, name: owner, place, service, from, to: end, free, cell, details };
    });
  });
}

/** Reads a tab that has times along one side, and people or days along the other. */
export function gridSlots({ title, rows: given }: Tab, reading: Reading): Slot[] {
  const { today } = reading;
  const { rows, runs } = findTimeAxis(given, today);
  const [first] = runs;
  if (!first) return [];
  // A tab with several days on it is only named after the first.
  const isOfSeveralDays = (line: Cell[]) => new Set(line.flatMap((cell) => dateIn(cell, today) ?? [])).size > 1;
  const edges = [...rows.slice(0, firstRow(first)), rows.flatMap((row) => row[first.column] ?? [])];
  const named = nearestDate(dayIn(title), today);
  const tabDate = named && !edges.some(isOfSeveralDays) ? named : undefined;
  const titles = [...rows.slice(0, firstRow(first)), ...rows.map((row) => row.slice(0, first.column))].flat();
  // On a day's own tab, a bare number is a table's.
  const period = tabDate ? {} : periodIn([title, ...titles.map(({ text }) => text)]);
  const grid: Grid = { rows, runs, today, tabDate, period, headings: new Map() };
  for (const run of runs) grid.headings.set(run, headingsOf(run, grid));
  return [...grid.headings].flatMap(([run, headings]) => slotsOf(run, headings, rows, title, reading));
}
