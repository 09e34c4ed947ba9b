import { foldLetters } from "../../language/names-letters.ts";
import { misconfigured } from "../google/settings.ts";
import type { Spreadsheet } from "../google/spreadsheet.ts";

const HEADER_WITHIN_ROWS = 20;

export const isSameText = (a: string, b: string) => foldLetters(a).trim() === foldLetters(b).trim();

/** A tab as a table under the row that has all of these headers, wherever titles have pushed it. */
export async function readTable(sheet: Spreadsheet, tab: string, headers: string[], signal?: AbortSignal) {
  const all = await sheet.texts(tab, signal);
  const top = all.slice(0, HEADER_WITHIN_ROWS);
  const count = (row: string[], header: string) => row.filter((text) => isSameText(text, header)).length;
  const headerRow = top.findIndex((row) => headers.every((header) => count(row, header) === 1));
  const header = all[headerRow];
  if (!header) {
    throw misconfigured(
      `На листе «${tab}» нужна строка заголовков, в которой по одному разу есть: ${headers.join(", ")}.`,
    );
  }
  return {
    header,
    rows: all.slice(headerRow + 1),
    end: { lastRow: all.length - 1, firstColumn: header.findIndex(Boolean) },
    columnOf: (name: string) => header.findIndex((text) => isSameText(text, name)),
  };
}
