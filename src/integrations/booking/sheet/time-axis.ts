import type { Cell } from "../../google/grid.ts";
import { dateIn, type TimeLabel, timeIn } from "../../google/labels.ts";

/** A column of times, one day long. */
export interface TimeRun {
  column: number;
  times: (TimeLabel & { row: number })[];
}

const isBare = ({ text, format }: Cell) => !format && /^\d+$/.test(text);

/** «10.05» and «14» may be dates as well as times, so the whole column decides. */
function holdsTimes(cells: Cell[]): boolean {
  const dotted = cells.flatMap(({ text, format }) => (format ? [] : (/^\d\d?\.(\d\d)$/.exec(text)?.[1] ?? [])));
  const isMonth = (part: string) => Number(part) >= 1 && Number(part) <= 12;
  if (dotted.length > 0 && dotted.every(isMonth)) return false;
  return cells.filter(isBare).every(({ text }) => Number(text) >= 6 && Number(text) <= 24);
}

function runsIn(rows: Cell[][], column: number, isDated: boolean[], takesBare: boolean): TimeRun[] {
  const cells = rows.flatMap((row) => row[column] ?? []);
  // «15.03» is a date. Only «.05» and «.10» could as well be minutes.
  const isDottedDate = ({ text }: Cell) => /^\d\d?\.(0[1-46-9]|1[12])$/.test(text);
  const labels = cells.map((cell) =>
    cell.covered || isDottedDate(cell) || isBare(cell) !== takesBare ? undefined : timeIn(cell),
  );
  if (!holdsTimes(takesBare ? cells : cells.filter((_, row) => labels[row]))) return [];

  const runs: TimeRun["times"][] = [[]];
  for (const [row, label] of labels.entries()) {
    const last = runs.at(-1)?.at(-1);
    const opensDay = label ? last && label.from <= last.from : last && isDated[row];
    if (opensDay) runs.push([]);
    if (label) runs.at(-1)?.push({ ...label, row });
  }
  return runs.filter((times) => times.length > 1).map((times) => ({ column, times }));
}

/** Times that the owner has jotted among the clients are far fewer than those of the real axis beside them. */
function withoutJottings(runs: TimeRun[]): TimeRun[] {
  const isBeside = (run: TimeRun, other: TimeRun) => other.times.some(({ row }) => row === run.times[0]?.row);
  const isJotting = (run: TimeRun) =>
    runs.some(
      (other) => other.column < run.column && other.times.length > 1.5 * run.times.length && isBeside(run, other),
    );
  return runs.filter((run) => !isJotting(run));
}

const transposed = (rows: Cell[][]) => (rows[0] ?? []).map((_, column) => rows.flatMap((row) => row[column] ?? []));

/** Finds the times of a grid, and turns the grid if they run across, so that they always run down. */
export function findTimeAxis(given: Cell[][], today: string): { rows: Cell[][]; runs: TimeRun[] } {
  const count = (runs: TimeRun[]) => runs.reduce((sum, { times }) => sum + times.length, 0);
  // Plain numbers are hours only in a grid that has no clearer times.
  for (const takesBare of [false, true]) {
    const [best] = [given, transposed(given)]
      .map((rows) => {
        const isDated = rows.map((row) => row.some((cell) => dateIn(cell, today)));
        return { rows, runs: (rows[0] ?? []).flatMap((_, column) => runsIn(rows, column, isDated, takesBare)) };
      })
      .sort((a, b) => count(b.runs) - count(a.runs));
    if (best?.runs.length) return { ...best, runs: withoutJottings(best.runs) };
  }
  return { rows: given, runs: [] };
}
