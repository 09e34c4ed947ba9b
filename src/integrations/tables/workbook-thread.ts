// The library parses a sheet in one go, so it gets this thread, which hands the rows over in small batches. It does
// not tell what the owner has hidden, such as purchase prices, so the tags that say so are handed over too.
import { serialize } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { unzipSync } from "fflate";
import readSheets from "read-excel-file/node";

const MAX_UNPACKED_MB = 200;
const BATCH_ROWS = 200;
/** An opening `sheet`, `col` or `Relationship` tag, or that of a hidden `row`, with any namespace. */
const TAGS = /<(\w+:)?(sheet|col|Relationship|row(?=[^>]*\shidden=.[1t]))\s("[^"]*"|[^">])*>/g;

export interface Parsed {
  /** The `sheet`, `col`, `Relationship` and hidden `row` tags of each file in the archive. */
  tags: Record<string, string[]>;
  sheets: { sheet: string; batches: Uint8Array[] }[];
}

function tagsOf(bytes: Uint8Array): Parsed["tags"] {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > MAX_UNPACKED_MB * 2 ** 20) throw new Error(`it unpacks to over ${MAX_UNPACKED_MB} MB`);
      return true;
    },
  });
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [name, Buffer.from(part).toString().match(TAGS) ?? []]),
  );
}

function batchesOf(rows: unknown[]): Uint8Array[] {
  const batches: Uint8Array[] = [];
  for (let start = 0; start < rows.length; start += BATCH_ROWS)
    batches.push(serialize(rows.slice(start, start + BATCH_ROWS)));
  return batches;
}

const bytes: Uint8Array = workerData;
const tags = tagsOf(bytes);
const sheets = (await readSheets(Buffer.from(bytes))).map(({ sheet, data }) => ({ sheet, batches: batchesOf(data) }));
parentPort?.postMessage({ tags, sheets } satisfies Parsed);
