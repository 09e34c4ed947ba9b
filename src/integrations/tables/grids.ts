import { finished } from "node:stream/promises";
import { parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { UserError } from "../../bot/problems.ts";
import { describeError } from "../../functions/failures.ts";
import type { Breather } from "../time-slices.ts";
import { decodeText } from "./owner-file.ts";

// On a tie the earlier one wins: commas are also decimal marks.
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 100;
const CHUNK_BYTES = 8192;
const CSV = { relax_column_count: true, relax_quotes: true, ltrim: true, record_delimiter: ["\r\n", "\n", "\r"] };

/** The cells of a CSV file or of one Excel sheet, as text. */
export interface Grid {
  sheet?: string;
  rows: string[][];
}

const tidy = (cell: string) => cell.normalize("NFC").replace(/\s+/g, " ").trim();

export function commonest(values: number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [[value, count] = [0, 0]] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return { value, count };
}

/** The delimiter that splits the most rows into the same number of cells. */
function delimiterOf(text: string): string {
  const sample = text.slice(0, 4 * CHUNK_BYTES);
  const evenRows = DELIMITERS.map((delimiter) => {
    const rows = parseAtOnce(sample, { ...CSV, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
    return commonest(rows.map((row) => row.length).filter((width) => width > 1)).count;
  });
  return DELIMITERS[evenRows.indexOf(Math.max(...evenRows))] as string;
}

export async function readCsv(path: string, bytes: Buffer, breathe: Breather): Promise<Grid[]> {
  // Excel's "sep=;" line is blanked, so that rows keep their numbers.
  const text = decodeText(path, bytes).replace(/^sep=.(?=[\r\n])/i, "");
  const content = Buffer.from(text);
  const rows: string[][] = [];
  const parser = parse({ ...CSV, delimiter: delimiterOf(text) }).on("data", (row) => rows.push(row.map(tidy)));
  const failure = finished(parser).catch((error) => error);
  for (let start = 0; start < content.length && !parser.errored; start += CHUNK_BYTES) {
    parser.write(content.subarray(start, start + CHUNK_BYTES));
    await breathe();
  }
  parser.end();
  if (await failure) throw new UserError(`${path}:${rows.length + 1}: a quote is not closed, or is followed by text`);
  return [{ rows }];
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return cell
      .toISOString()
      .replace(/T00:00:00.*|:\d\d\.\d+Z|^1899-12-3\dT/g, "")
      .replace("T", " ");
  // A formula's result comes as 1499.9900000000002.
  return typeof cell === "number" ? String(Number(cell.toPrecision(15))) : tidy(String(cell ?? ""));
}

export async function readWorkbook(path: string, bytes: Buffer, breathe: Breather): Promise<Grid[]> {
  const { default: readExcelFile } = await import("read-excel-file/node");
  const sheets = await readExcelFile(bytes).catch((error) => {
    throw new UserError(`${path}: cannot be read; save it again as .xlsx with no password (${describeError(error)})`);
  });
  const grids: Grid[] = [];
  for (const { sheet, data } of sheets) {
    const rows: string[][] = [];
    for (const row of data) {
      rows.push(row.map(cellText));
      await breathe();
    }
    grids.push({ sheet, rows });
  }
  return grids;
}
