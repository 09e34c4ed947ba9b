import { z } from "zod";
import { defineFunction } from "../../functions/define-function.ts";
import { Refusal } from "../../functions/failures.ts";
import { spoken } from "../../functions/formats.ts";
import type { BotFunction, CallContext } from "../../functions/function.ts";
import { matchNames } from "../../language/names.ts";
import { normalizePhone } from "../../language/phone.ts";
import { LONGEST_REQUEST_MS } from "../google/api.ts";
import { markOf, marksIn, showMark } from "../google/marks.ts";
import type { CellValue, Spreadsheet } from "../google/spreadsheet.ts";
import type { AppendSettings, FindSettings } from "./settings.ts";
import { isSameText, readTable } from "./table.ts";

/** Which client added each row, by the row's mark. */
const ROWS = "_sheet_rows";
const MARK_HEADER = "Код бота";
const MAX_TEXT_CHARS = 2000;
const MAX_FOUND = 5;
const ADDED = { added: true };

const PARAMETERS = {
  text: (header: string) => z.string().min(1).max(MAX_TEXT_CHARS).describe(header),
  number: (header: string) => z.number().describe(header),
  phone: spoken.phone,
  when: (header: string) => spoken.when(`${header}, словами клиента`),
};

export const appendedHeaders = ({ columns }: AppendSettings) => columns.map(({ header }) => header);
export const searchedHeaders = ({ by, show, phoneColumn }: FindSettings) => [
  by,
  ...show,
  ...(phoneColumn ? [phoneColumn] : []),
];

export function appendRow(sheet: Spreadsheet, settings: AppendSettings): BotFunction {
  const { tab, columns } = settings;
  const fields = columns.map(({ parameter, header, type, required }) => {
    const field = PARAMETERS[type](header);
    return [parameter, required ? field : field.optional()] as const;
  });
  return defineFunction({
    name: settings.function,
    description: `Добавляет строку в таблицу «${tab}». Вызывай, когда клиент сообщил все данные.`,
    parameters: z.object(Object.fromEntries(fields)),
    timeoutSeconds: 30,
    async handler(args, { idempotencyKey, records, caller, now, signal }) {
      const mark = markOf(idempotencyKey);
      const { header, end, columnOf } = await readTable(sheet, tab, appendedHeaders(settings), signal);
      const values: CellValue[] = header.map(() => null);
      for (const column of columns) values[columnOf(column.header)] = args[column.parameter] ?? null;
      values[columnOf(MARK_HEADER) < 0 ? header.length : columnOf(MARK_HEADER)] = showMark(mark);
      await records.apply([{ collection: ROWS, key: mark, value: { sentAt: now.getTime() }, owner: caller.user }]);
      await sheet.append(tab, end, values, signal);
      return ADDED;
    },
    async lookUp(_args, { idempotencyKey, records, now, signal }) {
      const mark = markOf(idempotencyKey);
      if ((await sheet.texts(tab, signal)).some((row) => row.includes(showMark(mark))))
        return { done: true, result: ADDED };
      const sentAt = (await records.get<{ sentAt: number }>(ROWS, mark))?.value.sentAt ?? 0;
      return now.getTime() - sentAt > LONGEST_REQUEST_MS ? { done: false } : undefined;
    },
    reply: (_request, _result, language) => ({ ru: "Записал.", kk: "Жазып алдым.", en: "I have saved it." })[language],
  });
}

/** The rows that the bot added for this client, and those with the number that the messenger vouches for. */
async function ownRows(rows: string[][], phoneColumn: number, { records, caller }: CallContext) {
  const marks = new Set((await records.list(ROWS, { owner: caller.user })).map(({ key }) => key));
  const hasPhone = (text = "") =>
    caller.phone !== undefined &&
    text.replace(/\D/g, "").endsWith(caller.phone.slice(-7)) &&
    normalizePhone(text) === caller.phone;
  return rows.filter((row) => hasPhone(row[phoneColumn]) || marksIn(row.join(" ")).some((mark) => marks.has(mark)));
}

export function findRow(sheet: Spreadsheet, settings: FindSettings): BotFunction {
  const { tab, by, show, phoneColumn } = settings;
  return defineFunction({
    name: settings.function,
    description: `Ищет в таблице «${tab}» по столбцу «${by}» и возвращает: ${show.join(", ")}. Вызывай, когда клиент об этом спрашивает.`,
    effect: "read",
    parameters: z.object({ value: z.string().trim().min(1).max(200).describe(by) }),
    timeoutSeconds: 20,
    async handler({ value }, context) {
      const { rows, columnOf } = await readTable(sheet, tab, searchedHeaders(settings), context.signal);
      const visible = settings.public ? rows : await ownRows(rows, phoneColumn ? columnOf(phoneColumn) : -1, context);
      const keyColumn = columnOf(by);
      const keyOf = (row: string[]) => row[keyColumn] ?? "";
      const exact = visible.filter((row) => isSameText(keyOf(row), value));
      const found = exact.length > 0 ? exact : matchNames(value, visible, keyOf);
      // The same answer for another client's row as for none, so that it cannot be probed for.
      if (found.length === 0)
        throw new Refusal("row_not_found", "Nothing was found. Ask the client to check the value.");
      const shown = (row: string[]) => Object.fromEntries(show.map((header) => [header, row[columnOf(header)] ?? ""]));
      return { rows: found.slice(0, MAX_FOUND).map(shown), ...(found.length > MAX_FOUND && { total: found.length }) };
    },
  });
}
