import { UserError } from "../../bot/problems.ts";
import type { Breather } from "../time-slices.ts";
import { commonest, type Grid, readCsv } from "./grids.ts";
import { readWorkbook } from "./workbook.ts";

const ROWS_TO_FIND_HEADER = 50;
export const TABLE_FILE = /\.(csv|tsv|xlsx)$/i;
export const PRICE_HEADING = /(?<!\p{L})(цена|стоимость|price|cost|баға(сы)?|құны)(?!\p{L})/iu;
export const NAME_HEADING =
  /^(наименование|название|услуга|товар|позиция|атауы|қызмет|тауар|name|item|product|service)/i;

interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** The nearest row above that has a single cell, such as «Стрижки». */
  section?: string;
}

export interface Table {
  /** The file, and the sheet if there are several. */
  source: string;
  /** What stands above the header, and rows of a single cell: titles, sections and remarks. */
  notes: Row[];
  header: string[];
  rows: Row[];
}

const filled = (cells: string[]) => cells.filter(Boolean).length;
/** Digits with no letters. A year may head a column, so it is not a value. */
const isValue = (cell: string) => /^\P{L}*\d\P{L}*$/u.test(cell) && !/^(19|20)\d\d$/.test(cell);
const isWords = (cells: string[]) => filled(cells) > 1 && !cells.some(isValue);

/** The header is the first row that is as wide as most, or names a price. A title has fewer cells, or a date in one. */
function findHeader(rows: string[][]): number {
  const top = rows.slice(0, ROWS_TO_FIND_HEADER);
  const width = commonest(top.map(filled).filter((count) => count > 1)).value;
  const priced = top.findIndex((cells) => isWords(cells) && cells.some((cell) => PRICE_HEADING.test(cell)));
  const wide = top.findIndex((cells) => filled(cells) > 1 && filled(cells) >= width);
  const isPricedFirst = priced >= 0 && !top.slice(0, priced).some((cells) => filled(cells) > 2 && isWords(cells));
  if (isPricedFirst && filled(top[priced] ?? []) >= width - 1) return priced;
  return wide;
}

/** «Цена, руб.» and «Цена за кг» head a column; «цена договорная» is a value. */
const HEADS_PRICES = new RegExp(
  `^${PRICE_HEADING.source}\\s*($|[,($€£₽₸]|(в|за|от|руб|тг|in|per|from)(?!\\p{L}))`,
  "iu",
);

const isPriceHeader = (cells: string[]) => cells.some((cell) => HEADS_PRICES.test(cell)) && isWords(cells);

/** A sheet is one table until another header of prices, whose columns may be in another order. */
async function toTables(source: string, grid: Grid, breathe: Breather): Promise<Table[]> {
  const headerAt = findHeader(grid.rows);
  const header = grid.rows[headerAt] ?? [];
  // With a value in its first row, the table has no header, and that row is data like the others.
  const hasHeader = header.some((cell) => PRICE_HEADING.test(cell)) || !header.some(isValue);
  let table: Table = { source, notes: [], header: hasHeader ? header : [], rows: [] };
  const tables = [table];
  let section: string | undefined;

  for (const [index, cells] of grid.rows.entries()) {
    await breathe();
    const row = { number: index + 1, cells, section };
    if (filled(cells) === 0 || cells.join() === table.header.join()) continue;
    if (index < headerAt || filled(cells) === 1) {
      table.notes.push({ ...row, section: undefined });
      if (index > headerAt) section = cells.find(Boolean);
    } else if (isPriceHeader(cells)) {
      table = { source, notes: [], header: cells, rows: [] };
      tables.push(table);
    } else if (table.header.length > 0 && filled(cells.slice(table.header.length)) > 0) {
      const fix = "put a value that has the delimiter in it, such as 1500,50, in quotes";
      throw new UserError(`${source}:${row.number}: has more cells than the header; ${fix}`);
    } else {
      // A name that is merged over several rows, or written only once, stands in the first of them.
      const above = table.rows.at(-1);
      const nameAt = table.header.findIndex((title) => NAME_HEADING.test(title));
      if (cells[nameAt] === "" && above?.number === row.number - 1) cells[nameAt] = above.cells[nameAt] ?? "";
      table.rows.push(row);
    }
  }
  return tables;
}

/** Reads a CSV or Excel file as people keep them: any delimiter, a title above the header, sections, empty rows. */
export async function readTables(path: string, bytes: Buffer, breathe: Breather): Promise<Table[]> {
  const grids = await (/\.xlsx$/i.test(path) ? readWorkbook : readCsv)(path, bytes, breathe);
  const used = grids.filter(({ rows }) => rows.some((cells) => filled(cells) > 0));
  const tables: Table[] = [];
  for (const grid of used)
    tables.push(...(await toTables(used.length > 1 ? `${path} (${grid.sheet})` : path, grid, breathe)));
  return tables;
}
