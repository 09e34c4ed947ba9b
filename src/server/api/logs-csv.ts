import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import type { EventType, JournalEvent, Outcome } from "../../journal/events.ts";
import { forDisplay } from "../../journal/masking.ts";
import { localTime } from "../../language/clock.ts";
import { parseDialogId } from "../../runtime/dialogs/dialog-id.ts";
import { type EventFilter, listEvents, type Position } from "../../store/console/lists.ts";
import type { Database } from "../../store/database.ts";
import { parseEvent } from "../../store/journals.ts";

// A few milliseconds of work, which is the longest that a turn waits for an export.
const ROWS_AT_ONCE = 100;
// Excel refuses a longer cell.
const MAX_CELL_CHARS = 32_000;
// Some spreadsheets trim a cell before they look for a formula.
const FORMULA = /^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r]/u;
// Excel with English settings splits at commas, overlooks our quotes, and so begins cells and rows inside a text.
// A dash or a plus there is usually a list or a phone, and is left alone unless it could call something.
const INNER_FORMULA = /(?<=[,\r\n])(?="*(?:[=@]|[+-][^,\r\n]*[(|!]))/g;

const COLUMNS = {
  ru: "Время;Клиент;Имя;Событие;Функция;Исход;Текст;Аргументы;Результат;Ошибка;Мс;Токены;Стоимость",
  en: "Time;Client;Name;Event;Function;Outcome;Text;Arguments;Result;Error;Ms;Tokens;Cost",
};

const IN_RUSSIAN: Partial<Record<EventType | Outcome, string>> = {
  turn_started: "Начало ответа",
  client_message: "Сообщение клиента",
  notice: "Уведомление",
  groups_opened: "Выбор темы",
  model_reply: "Ответ модели",
  model_failed: "Сбой модели",
  confirmation_requested: "Запрос подтверждения",
  confirmation_repeated: "Повтор подтверждения",
  confirmation_answered: "Ответ на подтверждение",
  call_started: "Начало вызова",
  function_call: "Вызов функции",
  call_settled: "Исход выяснен",
  action_claim_unbacked: "Ответ без действия задержан",
  reply_streaming: "Бот печатает",
  bot_message: "Сообщение бота",
  turn_ended: "Конец ответа",
  summary: "Сводка диалога",
  needs_human: "Ответьте руками",
  handled: "Обработано",
  operator_message: "Сообщение оператора",
  paused: "Бот на паузе",
  resumed: "Бот возобновлён",
  fact: "Факт",
  delivery_failed: "Не доставлено",
  done: "Выполнено",
  refused: "Отказ",
  unknown: "Исход неизвестен",
};

const asText = (text: string) =>
  `${FORMULA.test(text) ? "'" : ""}${text.replace(INNER_FORMULA, "'")}`.slice(0, MAX_CELL_CHARS);

/** Russian Excel splits at semicolons and takes a comma as the decimal sign. */
const FORMAT = {
  delimiter: ";",
  record_delimiter: "windows" as const,
  quoted_string: true,
  cast: {
    string: asText,
    number: (value: number) => String(Number(value.toFixed(6))).replace(".", ","),
    object: (value: object) => asText(JSON.stringify(value)),
  },
};

function cellsOf(event: JournalEvent, language: "ru" | "en"): unknown[] {
  const fields: Record<string, unknown> = { ...event };
  const name = event.type === "client_message" ? undefined : fields.name;
  const text = fields.text ?? fields.question ?? fields.sentence ?? fields.answer ?? fields.reason;
  const error = [fields.error, fields.detail].filter(Boolean).join(": ") || undefined;
  const tokens = "usage" in event && event.usage ? event.usage.input + event.usage.output : undefined;
  const worded = (code: EventType | Outcome) => (language === "ru" && IN_RUSSIAN[code]) || code;
  const outcome = "outcome" in event ? worded(event.outcome) : undefined;
  const { request, response, durationMs, cost } = fields;
  return [worded(event.type), name, outcome, text, request, response, error, durationMs, tokens, cost];
}

/** Reads only as fast as the browser takes it, and lets turns run between pages. */
export function logsAsCsv(
  db: Database,
  botId: string,
  filter: Omit<EventFilter, "limit">,
  { zone, language }: { zone: string; language: "ru" | "en" },
): Readable {
  function timeOf(at: number): string {
    const { date, time } = localTime(at, zone);
    return `${date} ${time}:${String(Math.floor(at / 1000) % 60).padStart(2, "0")}`;
  }

  async function* pages() {
    // Without the byte order mark Excel reads the file as Windows-1251.
    yield `\uFEFF${COLUMNS[language]}\r\n`;
    for (let before: Position | undefined; ; await sleep(1)) {
      const rows = await listEvents(db, botId, { ...filter, before, limit: ROWS_AT_ONCE });
      const last = rows.at(-1);
      if (!last) return;
      before = { at: last.at, id: String(last.id) };
      const records = rows.map((row) => [
        timeOf(row.at),
        parseDialogId(row.dialog_id).user,
        row.client,
        ...cellsOf(forDisplay(parseEvent(row)), language),
      ]);
      yield stringify(records, FORMAT);
    }
  }
  return Readable.from(pages(), { objectMode: false });
}
