import { DAY_MINUTES } from "../../../language/when/calendar.ts";
import { addressOf, type Cell, type Tab } from "../../google/grid.ts";
import { dateIn, dayIn, nearestDate, timeIn } from "../../google/labels.ts";
import { marksIn } from "../../google/marks.ts";
import type { Reading, Slot } from "./layout.ts";
import { type Field, fieldOf, hasText, isFree, saysCancelled, saysDayOff, saysFree } from "./words.ts";

const HEADER_WITHIN_ROWS = 10;
/** What the bot writes on cancelling: as the status, or before the client when there is no such column. */
export const CANCELLED = "Отменена";

/** A tab with a row for each slot or booking. */
export interface Table extends Tab {
  headerRow: number;
  /** What each column holds. */
  fields: (Field | undefined)[];
}

export function asTable(tab: Tab): Table | undefined {
  const lines = tab.rows.slice(0, HEADER_WITHIN_ROWS).map((row) => row.map(({ text }) => fieldOf(text)));
  const headerRow = lines.findIndex(
    (line) => line.includes("time") && line.includes("client") && (line.includes("date") || line.includes("staff")),
  );
  const fields = lines[headerRow];
  return fields && { ...tab, headerRow, fields };
}

interface Row {
  cells: Cell[];
  date?: string;
  /** For a date that cannot be read: the nearest thing to it, or else the date above. */
  likelyDate?: string;
  at(field: Field): Cell | undefined;
}

function datedRows({ title, rows, headerRow, fields }: Table, today: string): Row[] {
  let date = nearestDate(dayIn(title), today);
  let likelyDate = date;
  return rows.slice(headerRow + 1).map((cells) => {
    const at = (field: Field) => cells[fields.indexOf(field)];
    const written = at("date");
    // The date is often written only on the day's first row.
    if (written?.text) {
      date = dateIn(written, today);
      const loosely = () => ({ ...dayIn(written.text.replace(/(?<=\d),(?=\d)/g, "."), false), weekday: undefined });
      likelyDate = date ?? nearestDate(loosely(), today) ?? likelyDate;
    }
    return { cells, date, likelyDate, at };
  });
}

/** Whether a row for this date belongs in the table: not if it is another day's. */
export const takesDate = ({ title }: Table, date: string, today: string) =>
  (nearestDate(dayIn(title), today) ?? date) === date;

/** The first row whose date cannot be read. */
export function unreadDate(table: Table, today: string): string | undefined {
  const cell = datedRows(table, today)
    .find(({ date, at }) => !date && at("date")?.text && at("time")?.text)
    ?.at("date");
  return cell && addressOf(cell);
}

/** Hours, and any minutes after them: «1,5 ч», «1 ч 30 мин», «1:30». A bare fraction or number under ten is hours too. */
const HOURS = /^(\d+(?:[.,]\d+)?)(?::|\s*[чh]\p{L}*\.?\s*|(?<=^\d|[.,]\d+)$)(\d+)?/iu;

/** A length in hours, or else in minutes: «90», «90 мин». Zero when the text gives none. */
function minutesIn(text = ""): number {
  const [, hours, minutes = "0"] = HOURS.exec(text) ?? [];
  if (hours) return Math.round(Number(hours.replace(",", ".")) * 60) + Number(minutes);
  return Number(/^\d+/.exec(text)?.[0] ?? 0);
}

function spanIn({ at }: Row, reading: Reading) {
  const [start, end] = [at("time"), at("end")].map((cell) => cell && timeIn(cell));
  const stated = minutesIn(at("minutes")?.text);
  if (!start) return undefined;
  const to = start.to ?? end?.from ?? (stated ? start.from + stated : undefined);
  return {
    from: start.from,
    to: to ?? start.from + reading.serviceMinutes(at("service")?.text),
    isStated: to !== undefined,
  };
}

/** The time that a journal's rows take. A row with a time that cannot be read takes its whole day. */
export function journalSlots(table: Table, reading: Reading): Slot[] {
  return datedRows(table, reading.today).flatMap((row) => {
    const { at, cells } = row;
    const cell = at("client");
    const span = spanIn(row, reading);
    // Better a free hour held than a client booked over.
    const date = span ? row.likelyDate : row.date;
    const hasEntry = (["time", "client", "service"] as const).some((field) => at(field)?.text && !at(field)?.covered);
    if (!date || !cell || !(hasEntry || cells.some(({ text }) => saysDayOff(text)))) return [];
    // A client may call themselves anything, but their cell has the bot's mark.
    const isStruck = cell.text.startsWith(CANCELLED) && marksIn(cell.text).length === 0;
    if (isStruck || saysCancelled(at("status")?.text ?? "")) return [];
    const { from, to } = span ?? { from: 0, to: DAY_MINUTES };
    const details = { status: at("status") };
    return { tab: table.title, date, name: at("staff")?.text ?? "", place: 0, from, to, free: false, cell, details };
  });
}

/** Ready-made rows. A class has a row or a client column for each of its places. */
export function rowSlots(table: Table, reading: Reading): Slot[] {
  const places = new Map<string, number>();
  let name = "";
  const slots = datedRows(table, reading.today).flatMap((row) => {
    const { date, at, cells } = row;
    const span = spanIn(row, reading);
    name = at("staff")?.text || name;
    if (!date || !span) return [];
    const service = at("service")?.text || undefined;
    const clients = cells.filter((_, column) => table.fields[column] === "client");
    const details = clients.length > 1 ? {} : { phone: at("phone") };
    const status = at("status")?.text ?? "";
    const isOff = clients.length > 1 ? saysCancelled(status) : !saysFree(status) || hasText(details.phone);
    return clients.slice(0, Number.parseInt(at("places")?.text ?? "", 10) || undefined).map((cell) => {
      const key = `${date} ${span.from} ${name} ${service}`;
      const place = places.get(key) ?? 0;
      places.set(key, place + 1);
      const free = !isOff && isFree(cell, reading.fillMeansBusy);
      return { tab: table.title, date, name, place, service, ...span, free, cell, details };
    });
  });

  // A row that gives only its start ends where the person's next row begins, if that is sooner.
  const days = new Map<string, number[]>();
  for (const slot of slots) days.set(slot.date + slot.name, [...(days.get(slot.date + slot.name) ?? []), slot.from]);
  return slots.map(({ isStated, ...slot }) => {
    const later = isStated ? [] : (days.get(slot.date + slot.name) ?? []).filter((from) => from > slot.from);
    return { ...slot, to: Math.min(slot.to, ...later) };
  });
}
