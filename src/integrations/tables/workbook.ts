import { once } from "node:events";
import { deserialize } from "node:v8";
import { Worker } from "node:worker_threads";
import { UserError } from "../../bot/problems.ts";
import { describeError } from "../../functions/failures.ts";
import { builtModule } from "../built-module.ts";
import type { Breather } from "../time-slices.ts";
import { type Grid, tidy } from "./grids.ts";
import type { Parsed } from "./workbook-thread.ts";

const HEAP_MB = 1024;

const attribute = (tag = "", name: string) => tag.match(new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`))?.[2] ?? "";

/** Which rows and columns of a sheet are hidden, by their numbers from 1, or undefined if all of it is. */
function hiddenPartsOf({ tags }: Parsed, sheet: string) {
  const letters = (name: string) => name.replace(/&\w+;|[&<>"']/g, "");
  const listed = tags["xl/workbook.xml"]?.find((tag) => letters(attribute(tag, "name")) === letters(sheet));
  if (/hidden/i.test(attribute(listed, "state"))) return undefined;
  const link = tags["xl/_rels/workbook.xml.rels"]?.find((tag) => attribute(tag, "Id") === attribute(listed, "id"));
  const hidden = (tags[`xl/${attribute(link, "Target").replace(/^\/xl\//, "")}`] ?? []).filter((tag) =>
    ["1", "true"].includes(attribute(tag, "hidden")),
  );
  const ranges = hidden
    .map((tag) => ({ from: Number(attribute(tag, "min")), to: Number(attribute(tag, "max")) }))
    .filter(({ from }) => from > 0);
  return {
    rows: new Set(hidden.map((tag) => Number(attribute(tag, "r")))),
    hasColumn: (column: number) => ranges.some(({ from, to }) => column >= from && column <= to),
  };
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) {
    const [date = "", time = ""] = cell.toISOString().slice(0, 16).split("T");
    // Excel keeps a time of day as a date in 1899.
    return [date.startsWith("1899") ? "" : date, time === "00:00" ? "" : time].join(" ").trim();
  }
  // A formula's result comes as 1499.9900000000002.
  return typeof cell === "number" ? String(Number(cell.toPrecision(15))) : tidy(String(cell ?? ""));
}

/** The sheets, rows and columns of an .xlsx file that its owner sees. */
export async function readWorkbook(path: string, bytes: Buffer, breathe: Breather): Promise<Grid[]> {
  const thread = new Worker(builtModule("tables/workbook-thread"), {
    execArgv: [],
    workerData: bytes,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  const [parsed] = (await once(thread, "message").catch((error) => {
    throw new UserError(`${path}: cannot be read; save it again as .xlsx with no password (${describeError(error)})`);
  })) as [Parsed];

  const grids: Grid[] = [];
  for (const { sheet, batches } of parsed.sheets) {
    const hidden = hiddenPartsOf(parsed, sheet);
    if (!hidden) continue;
    const rows: string[][] = [];
    for (const batch of batches) {
      for (const row of deserialize(batch) as unknown[][]) {
        // A hidden row stays as an empty one, so that the others keep their numbers.
        const shown = hidden.rows.has(rows.length + 1) ? [] : row.filter((_, at) => !hidden.hasColumn(at + 1));
        rows.push(shown.map(cellText));
      }
      await breathe();
    }
    grids.push({ sheet, rows });
  }
  return grids;
}
