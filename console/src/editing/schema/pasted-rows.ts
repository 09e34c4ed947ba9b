import { parse } from "csv-parse/browser/esm/sync";

interface Column {
  key: string;
  isNumeric: boolean;
}

type Row = Record<string, string | number>;

export type Pasted =
  | { rows: Row[]; skipped: string[] }
  | { fault: "columns"; count: number }
  | { fault: "not_number" | "hours" | "no_name" | "twice"; row: number; cell: string };

const PRICE = /цен|стоим|руб|₽|тенге|₸|баға|price|cost/i;
/** What owners call the columns. The first match counts, so "Стоимость услуги" is a price. */
const HEADINGS: [key: string, title: RegExp][] = [
  ["price", PRICE],
  ["minutes", /мин|длит|продолж|время|уақыт|min|duration|time/i],
  ["name", /услуг|назван|наименов|қызмет|service|name/i],
];
const IN_HOURS = /(^|[\s,(])(ч|час\p{L}*|h|hours?)($|[\s.)])/iu;

/** "1 500,50 ₽" and "60 мин" are numbers. "от 1500", "1500–2000", "1,500" and "1 ч" are for the owner to settle. */
function numberIn(cell: string): number {
  const digits = cell.replace(/\s/g, "").replace(/(₽|₸|руб|р|тг|тенге|минут|мин|min)\.?$/i, "");
  return /^\d+([.,]\d{1,2})?$/.test(digits) ? Number(digits.replace(",", ".")) : Number.NaN;
}

function linesOf(text: string) {
  // Excel copies cells with tabs between them, and saves a CSV with semicolons.
  const delimiter = text.includes("\t") ? "\t" : ";";
  const lines: string[][] = parse(text, { delimiter, relax_column_count: true, relax_quotes: true });
  return lines
    .map((cells, index) => ({ row: index + 1, cells: cells.map((cell) => cell.replace(/\s+/g, " ").trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** A title or a section's name, which would otherwise become a service that clients can book. */
const isLabel = ({ cells }: { cells: string[] }) => cells.filter(Boolean).length === 1;

/** Where each column stands, if the header leaves no doubt: it names them all, or all but one. */
function placesByHeader(header: string[], columns: Column[]): number[] | undefined {
  const keys = header.map((cell) => HEADINGS.find(([, title]) => title.test(cell))?.[0]);
  const unnamed = columns.filter(({ key }) => !keys.includes(key));
  const spare = keys.indexOf(undefined);
  if (unnamed.length === 1 && keys.length === columns.length && spare >= 0) keys[spare] = unnamed[0]?.key;
  const isClear = columns.every(({ key }) => keys.filter((found) => found === key).length === 1);
  return isClear ? columns.map(({ key }) => keys.indexOf(key)) : undefined;
}

/** Reads cells copied from a spreadsheet: by their headers if they have any, or else in the columns' order. */
export function readPastedRows(text: string, columns: Column[]): Pasted {
  const lines = linesOf(text);
  const [first] = lines.filter((line) => !isLabel(line));
  if (!first) return lines.length > 0 ? { fault: "columns", count: 1 } : { rows: [], skipped: [] };

  const isHeader = first.cells.filter(Boolean).length >= columns.length && !/\d/.test(first.cells.join());
  const header = isHeader ? first : undefined;
  const inHours = header?.cells.find((title) => IN_HOURS.test(title) && !PRICE.test(title));
  if (inHours) return { fault: "hours", row: first.row, cell: inHours };
  const places = header && placesByHeader(header.cells, columns);
  // With a column left out, prices would be read as minutes.
  const count = lines.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  if (!places && count !== columns.length) return { fault: "columns", count };

  const rows = new Map<string, Row>();
  for (const { row, cells } of lines.filter((line) => line !== header && !isLabel(line))) {
    const filled = columns
      .map((column, place) => ({ ...column, cell: cells[places?.[place] ?? place] ?? "" }))
      .filter(({ cell }) => cell);
    const name = filled.find(({ key }) => key === "name")?.cell;
    const wrong = filled.find(({ cell, isNumeric }) => isNumeric && Number.isNaN(numberIn(cell)));
    if (!name) return { fault: "no_name", row, cell: "" };
    if (wrong) return { fault: "not_number", row, cell: wrong.cell };
    if (rows.has(name.toLowerCase())) return { fault: "twice", row, cell: name };
    const values = filled.map(({ key, cell, isNumeric }) => [key, isNumeric ? numberIn(cell) : cell]);
    rows.set(name.toLowerCase(), Object.fromEntries(values));
  }
  return { rows: [...rows.values()], skipped: lines.filter(isLabel).map(({ cells }) => cells.join("")) };
}
