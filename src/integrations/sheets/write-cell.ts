import { z } from "zod";
import { defineFunction } from "../../functions/define-function.ts";
import { mayHaveActed, Refusal } from "../../functions/failures.ts";
import type { BotFunction, CallContext } from "../../functions/function.ts";
import { LONGEST_REQUEST_MS } from "../google/api.ts";
import { type Cell, oneLine } from "../google/grid.ts";
import type { Spreadsheet } from "../google/spreadsheet.ts";
import type { CellSettings } from "./settings.ts";
import { locate, type Target } from "./target-cell.ts";

/** Who is writing each cell. Google has no compare-and-swap, so the turns are taken here. */
const HOLDS = "_sheet_cells";
// Too short for a phone, and with no leading zero to lose.
const AMOUNT = /^-?(0|[1-9]\d{0,8})([.,]\d{1,2})?$/;
const WRITTEN = { written: true };
const ASK_WRITE = { ru: "Записать?", kk: "Жазайын ба?", en: "Write this down?" };
const WROTE = { ru: "Записал", kk: "Жазып қойдым", en: "Written" };

interface Hold {
  key: string;
  until: number;
  sent: boolean;
}

const label = (description: string) => z.string().trim().min(1).max(200).describe(description);
const typed = (value: string) => (AMOUNT.test(value) ? Number(value.replace(",", ".")) : value);
const holdKey = ({ tab, row, column }: Target) => JSON.stringify([tab, row, column]);
const show = ({ tab, row, column }: Target) => `${tab}, ${column}, ${row}`;
const taken = () => new Refusal("cell_taken", "This cell is not free. Ask the client to choose another.");

export function writeCell(sheet: Spreadsheet, settings: CellSettings): BotFunction {
  function checkWritable(cell: Cell): void {
    if (cell.formula || cell.covered || cell.hidden || (!settings.overwrite && (cell.text || cell.filled)))
      throw taken();
  }

  /** Takes the cell, and gives the way to record how far the write has got. */
  async function hold(target: Target, { records, idempotencyKey: key, now }: CallContext) {
    const record = { collection: HOLDS, key: holdKey(target) };
    const held = await records.get<Hold>(HOLDS, record.key);
    if (held && held.value.key !== key && held.value.until > now.getTime()) throw taken();
    const value = { key, until: now.getTime() + LONGEST_REQUEST_MS, sent: false };
    if (!(await records.apply([{ ...record, value, ifVersion: held?.version ?? 0 }]))) throw taken();
    return (change: Partial<Hold>) => records.apply([{ ...record, value: Object.assign(value, change) }]);
  }

  return defineFunction({
    name: settings.function,
    description: "Записывает значение в ячейку таблицы. Вызывай с подписями строки и столбца, названными словами.",
    parameters: z.object({
      target_cell: z.object({
        tab: label(`Лист: ${settings.tabs.join(", ") || "день, словами клиента"}`).optional(),
        row: label("Подпись строки, например время"),
        column: label("Заголовок столбца, например имя мастера"),
      }),
      value: z.string().trim().min(1).max(2000).describe("Что записать"),
    }),
    confirm: true,
    timeoutSeconds: 30,
    async prepare({ target_cell, value }, context) {
      const { labels, cell } = await locate(target_cell, sheet, settings, context);
      checkWritable(cell);
      return { target_cell: labels, value };
    },
    async handler({ target_cell: target, value }, context) {
      const note = await hold(target, context);
      try {
        const { cell } = await locate(target, sheet, settings, context);
        checkWritable(cell);
        await note({ sent: true });
        await sheet.write([{ tab: target.tab, cell, value: typed(value) }], context.signal);
      } catch (error) {
        if (!mayHaveActed(error)) await note({ until: 0, sent: false });
        throw error;
      }
      await note({ until: 0 });
      return WRITTEN;
    },
    async lookUp({ target_cell: target, value }, context) {
      const held = (await context.records.get<Hold>(HOLDS, holdKey(target)))?.value;
      // Somebody has written there since, so the cell no longer tells.
      if (held && held.key !== context.idempotencyKey) return undefined;
      const { cell } = await locate(target, sheet, settings, context);
      if (held?.sent && (cell.text === oneLine(value) || cell.number === typed(value)))
        return { done: true, result: WRITTEN };
      return held && held.until > context.now.getTime() ? undefined : { done: false };
    },
    question: ({ target_cell, value }, language) => `${ASK_WRITE[language]}\n${show(target_cell)}: ${oneLine(value)}`,
    reply: ({ target_cell }, _result, language) => `${WROTE[language]}: ${show(target_cell)}.`,
  });
}
