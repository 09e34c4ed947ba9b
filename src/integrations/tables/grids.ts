import { finished } from "node:stream/promises";
import { parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { UserError } from "../../bot/problems.ts";
import type { Breather } from "../time-slices.ts";
import { checkUtf8 } from "./owner-file.ts";

// On a tie the earlier one wins: commas are also decimal marks.
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 100;
const CHUNK_BYTES = 8192;
const CSV = {
  bom: true,
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};

/** The cells of a CSV file or of one Excel sheet, as text. */
export interface Grid {
  sheet?: string;
  rows: string[][];
}

export const tidy = (cell: string) => cell.normalize("NFC").replace(/\s+/g, " ").trim();

export function commonest(values: number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [[value, count] = [0, 0]] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return { value, count };
}

/** The delimiter that splits the most rows into the same number of cells. */
function delimiterOf(bytes: Buffer): string {
  const sample = bytes.subarray(0, 4 * CHUNK_BYTES);
  const evenRows = DELIMITERS.map((delimiter) => {
    const rows = parseAtOnce(sample, { ...CSV, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
    return commonest(rows.map((row) => row.length).filter((width) => width > 1)).count;
  });
  return DELIMITERS[evenRows.indexOf(Math.max(...evenRows))] as string;
}

export async function readCsv(path: string, bytes: Buffer, breathe: Breather): Promise<Grid[]> {
  const content = checkUtf8(path, bytes);
  const rows: string[][] = [];
  const parser = parse({ ...CSV, delimiter: delimiterOf(content) }).on("data", (row) => rows.push(row.map(tidy)));
  const failure = finished(parser).catch((error) => error);
  for (let start = 0; start < content.length && !parser.errored; start += CHUNK_BYTES) {
    parser.write(content.subarray(start, start + CHUNK_BYTES));
    await breathe();
  }
  parser.end();
  if (await failure) throw new UserError(`${path}:${rows.length + 1}: a quote is not closed, or is followed by text`);
  // Excel may start the file with "sep=;".
  if (/^sep=.?$/i.test(rows[0]?.join("") ?? "")) rows[0] = [];
  return [{ rows }];
}
