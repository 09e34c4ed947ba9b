import { parse } from "csv-parse/browser/esm/sync";

interface Column {
  key: string;
  isNumeric: boolean;
}

export type Pasted =
  { rows: Record<string, string | number>[] } | { row: number; notNumber: string } | { columns: number };

/** "1 500,50 ₽" and "60 мин" are numbers. "от 1500", "1500–2000", "1,500" and "1 ч" are for the owner to settle. */
function numberIn(cell: string): number {
  const digits = cell.replace(/\s/g, "").replace(/(₽|₸|руб|р|тг|тенге|минут|мин|min)\.?$/i, "");
  return /^\d+([.,]\d{1,2})?$/.test(digits) ? Number(digits.replace(",", ".")) : Number.NaN;
}

/** Reads cells copied from a spreadsheet, with or without their headers. */
export function readPastedRows(text: string, columns: Column[]): Pasted {
  const lines: string[][] = parse(text, { delimiter: "\t", relax_column_count: true, relax_quotes: true });
  // With a column left out, prices would be read as minutes.
  const width = lines.reduce((widest, cells) => Math.max(widest, cells.length), 1);
  if (width !== 1 && width !== columns.length) return { columns: width };

  const rows: Record<string, string | number>[] = [];
  for (const [line, cells] of lines.entries()) {
    const filled = columns
      .map((column, place) => ({ ...column, cell: cells[place]?.replace(/\s+/g, " ").trim() ?? "" }))
      .filter(({ cell }) => cell);
    const numeric = filled.filter(({ isNumeric }) => isNumeric);
    const isHeader = line === 0 && filled.length === columns.length && numeric.every(({ cell }) => !/\d/.test(cell));
    if (filled.length === 0 || isHeader) continue;
    const wrong = numeric.find(({ cell }) => Number.isNaN(numberIn(cell)));
    if (wrong) return { row: line + 1, notNumber: wrong.cell };
    rows.push(Object.fromEntries(filled.map(({ key, cell, isNumeric }) => [key, isNumeric ? numberIn(cell) : cell])));
  }
  return { rows };
}
