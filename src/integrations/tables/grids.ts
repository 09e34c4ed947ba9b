import { once } from "node:events";
import { createRequire } from "node:module";
import { finished } from "node:stream/promises";
import { deserialize } from "node:v8";
import { Worker } from "node:worker_threads";
import { parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { UserError } from "../../bot/problems.ts";
import { describeError } from "../../functions/failures.ts";
import type { Breather } from "../time-slices.ts";
import { checkUtf8 } from "./owner-file.ts";

// On a tie the earlier one wins: commas are also decimal marks.
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 100;
const CHUNK_BYTES = 8192;
const WORKBOOK_HEAP_MB = 512;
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

const tidy = (cell: string) => cell.normalize("NFC").replace(/\s+/g, " ").trim();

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

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return cell
      .toISOString()
      .replace(/T00:00:00.*|:\d\d\.\d+Z|^1899-12-3\dT/g, "")
      .replace("T", " ");
  // A formula's result comes as 1499.9900000000002.
  return typeof cell === "number" ? String(Number(cell.toPrecision(15))) : tidy(String(cell ?? ""));
}

/** The library parses a sheet in one go, so it gets a thread of its own, and hands the rows over in small batches. */
const WORKBOOK_THREAD = `
const { parentPort, workerData: { library, bytes } } = require("node:worker_threads");
const { serialize } = require("node:v8");
const batchesOf = (rows) =>
  Array.from({ length: Math.ceil(rows.length / 200) }, (_, index) => serialize(rows.slice(index * 200, (index + 1) * 200)));
const exported = require(library);
(exported.default ?? exported)(Buffer.from(bytes)).then((sheets) =>
  parentPort.postMessage(sheets.map(({ sheet, data }) => ({ sheet, batches: batchesOf(data) }))),
);`;

export async function readWorkbook(path: string, bytes: Buffer, breathe: Breather): Promise<Grid[]> {
  const thread = new Worker(WORKBOOK_THREAD, {
    eval: true,
    execArgv: [],
    workerData: { library: createRequire(import.meta.url).resolve("read-excel-file/node"), bytes },
    resourceLimits: { maxOldGenerationSizeMb: WORKBOOK_HEAP_MB },
  });
  const [sheets] = await once(thread, "message").catch((error) => {
    throw new UserError(`${path}: cannot be read; save it again as .xlsx with no password (${describeError(error)})`);
  });
  const grids: Grid[] = [];
  for (const { sheet, batches } of sheets as { sheet: string; batches: Uint8Array[] }[]) {
    const rows: string[][] = [];
    for (const batch of batches) {
      rows.push(...(deserialize(batch) as unknown[][]).map((row) => row.map(cellText)));
      await breathe();
    }
    grids.push({ sheet, rows });
  }
  return grids;
}
