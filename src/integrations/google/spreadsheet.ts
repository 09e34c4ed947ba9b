import type { Network } from "../../net/network.ts";
import { type GoogleApi, googleApi } from "./api.ts";
import { addressOf, type Cell, GRID_FIELDS, oneLine, placeOf, type SheetData, type Tab, toTab } from "./grid.ts";
import { type GoogleSettings, spreadsheetId } from "./settings.ts";

/** A number stays a number for the owner's sums, and null leaves a cell as it is. */
export type CellValue = string | number | null;
export type CellWrite = { tab: string; cell: Pick<Cell, "row" | "column">; value: CellValue };

// Unquoted, a tab named like a cell would be read as that cell.
const quoted = (tab: string) => `'${tab.replaceAll("'", "''")}'`;

/** One Google spreadsheet. Every write is RAW, so a client's text never becomes a formula or a date. */
export class Spreadsheet {
  readonly #api: GoogleApi;
  readonly #path: string;
  #appending: Promise<unknown> = Promise.resolve();

  constructor(network: Network, settings: GoogleSettings & { spreadsheet: string }) {
    this.#api = googleApi(network, settings, "spreadsheets");
    this.#path = `/spreadsheets/${spreadsheetId(settings.spreadsheet)}`;
  }

  async #sheets(query: [string, string][], signal?: AbortSignal): Promise<SheetData[]> {
    return (await this.#api<{ sheets: SheetData[] }>({ path: this.#path, query, signal })).body.sheets;
  }

  /** The tabs that are not hidden. */
  async titles(signal?: AbortSignal): Promise<string[]> {
    const sheets = await this.#sheets([["fields", "sheets(properties(title,hidden))"]], signal);
    return sheets.flatMap(({ properties }) => (properties.hidden ? [] : properties.title));
  }

  /** Whole tabs with their merges, fills and formulas, in one request. */
  async tabs(titles: string[], signal?: AbortSignal): Promise<Tab[]> {
    if (titles.length === 0) return [];
    const ranges = titles.map((title): [string, string] => ["ranges", quoted(title)]);
    return (await this.#sheets([...ranges, ["fields", GRID_FIELDS]], signal)).map(toTab);
  }

  /** A tab's text alone, which is far lighter. Rows are ragged. */
  async texts(tab: string, signal?: AbortSignal): Promise<string[][]> {
    const path = `${this.#path}/values/${encodeURIComponent(quoted(tab))}`;
    const { values = [] } = (await this.#api<{ values?: string[][] }>({ path, signal })).body;
    return values.map((row) => row.map(oneLine));
  }

  /** Writes all of the cells or none. */
  async write(cells: CellWrite[], signal?: AbortSignal): Promise<void> {
    const data = cells.map(({ tab, cell, value }) => ({
      range: `${quoted(tab)}!${addressOf(cell)}`,
      values: [[value]],
    }));
    const json = { valueInputOption: "RAW", data };
    await this.#api({ method: "POST", path: `${this.#path}/values:batchUpdate`, json, signal });
  }

  /**
   * Adds a row below `lastRow`, with `values[0]` in column A. Google writes from the first column of whatever table it
   * finds at the range, so the row goes out aligned to `firstColumn`, and is moved if Google saw it otherwise.
   */
  append(tab: string, { lastRow, firstColumn }: TableEnd, values: CellValue[], signal?: AbortSignal): Promise<void> {
    const corners = [firstColumn, values.length - 1].map((column) => addressOf({ row: lastRow, column }));
    const sent = values.slice(firstColumn);
    const add = async () => {
      const { body } = await this.#api<{ updates: { updatedRange: string } }>({
        method: "POST",
        path: `${this.#path}/values/${encodeURIComponent(`${quoted(tab)}!${corners.join(":")}`)}:append`,
        query: Object.entries({ valueInputOption: "RAW", insertDataOption: "INSERT_ROWS" }),
        json: { values: [sent] },
        signal,
      });
      const { row, column: landedAt } = placeOf(body.updates.updatedRange.split("!").at(-1) ?? "");
      if (landedAt === firstColumn) return;

      const moved = Array.from({ length: Math.max(values.length, landedAt + sent.length) }, (_, column) => ({
        tab,
        cell: { row, column },
        value: values[column] ?? "",
      }));
      await this.write(moved, signal).catch((cause) => {
        // Not a refusal, whatever the cause: the row is there.
        throw new Error(`The row landed in the wrong columns, at ${body.updates.updatedRange}`, { cause });
      });
    };
    const added = this.#appending.then(add);
    this.#appending = added.catch(() => {});
    return added;
  }
}

/** The last row of a table that has anything in it, and the first column of its header. */
export interface TableEnd {
  lastRow: number;
  firstColumn: number;
}
