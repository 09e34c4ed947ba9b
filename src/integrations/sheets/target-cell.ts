import { Refusal } from "../../functions/failures.ts";
import type { CallContext } from "../../functions/function.ts";
import { matchNames } from "../../language/names.ts";
import { addDays, minutesOf, todayIn } from "../../language/when/calendar.ts";
import { resolveWhen } from "../../language/when/index.ts";
import type { Cell } from "../google/grid.ts";
import { dateIn, dayIn, nearestDate, timeIn } from "../google/labels.ts";
import type { Spreadsheet } from "../google/spreadsheet.ts";
import type { CellSettings } from "./settings.ts";
import { isSameText } from "./table.ts";

/** Labels are looked for only at a tab's edges. */
const LABEL_COLUMNS = 2;
const LABEL_ROWS = 5;

export interface Target {
  tab?: string;
  row: string;
  column: string;
}

function onlyOne<T>(found: T[], part: keyof Target, labelOf: (item: T) => string): T {
  const [first, second] = found;
  if (first !== undefined && second === undefined) return first;
  const data = { invalid_params: [`target_cell.${part}`] };
  if (first === undefined)
    throw new Refusal("label_not_found", `There is no such ${part}. Ask the client to check it.`, { data });
  throw new Refusal("label_ambiguous", `More than one ${part} fits. Ask the client which.`, {
    data: { ...data, choices: [...new Set(found.map(labelOf))] },
  });
}

/** The cells that a label names: by their text, as a date («завтра»), as a time («в 2 часа дня») or as a name. */
function named(said: string, cells: Cell[], context: CallContext): Cell[] {
  const exact = cells.filter(({ text }) => isSameText(text, said));
  if (exact.length > 0) return exact;
  const today = todayIn(context);
  const day = resolveWhen(said, context);
  if (day.date && !day.time) return cells.filter((cell) => dateIn(cell, today) === day.date);
  const { time } = resolveWhen(`${addDays(today, 1)} ${said}`, context);
  if (time) return cells.filter((cell) => timeIn(cell)?.from === minutesOf(time));
  const others = cells.filter((cell) => !timeIn(cell));
  return matchNames(said, others, (cell) => cell.text);
}

/** What a label names in the first of these lines that has it. */
function firstNamed(said: string, lines: Cell[][], context: CallContext): Cell[] {
  for (const line of lines) {
    const shown = line.filter((cell) => !cell.covered);
    const found = named(said, shown, context);
    if (found.length > 0) return found;
  }
  return [];
}

async function tabsNamed(said: string | undefined, sheet: Spreadsheet, { tabs }: CellSettings, context: CallContext) {
  const today = todayIn(context);
  const isDay = (title: string) => !/копия|copy/i.test(title) && nearestDate(dayIn(title), today);
  const allowed = tabs.length > 0 ? tabs : (await sheet.titles(context.signal)).filter(isDay);
  if (said === undefined) return allowed;
  const labels = allowed.map((text) => ({ text, row: 0, column: 0 }));
  return named(said, labels, context).map(({ text }) => text);
}

/** Finds a cell on a fresh read, with its labels as the sheet spells them. */
export async function locate(target: Target, sheet: Spreadsheet, settings: CellSettings, context: CallContext) {
  const tab = onlyOne(await tabsNamed(target.tab, sheet, settings, context), "tab", String);
  const rows = (await sheet.tabs([tab], context.signal))[0]?.rows ?? [];
  const edge = Array.from({ length: LABEL_COLUMNS }, (_, index) => rows.flatMap((cells) => cells[index] ?? []));
  const row = onlyOne(firstNamed(target.row, edge, context), "row", (cell) => cell.text);
  const headers = rows.slice(0, Math.min(row.row, LABEL_ROWS)).map((cells) => cells.slice(row.column + 1));
  const column = onlyOne(firstNamed(target.column, headers, context), "column", (cell) => cell.text);
  return { labels: { tab, row: row.text, column: column.text }, cell: rows[row.row]?.[column.column] as Cell };
}
