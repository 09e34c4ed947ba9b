import { matchNames } from "../../../language/names.ts";
import { showTime } from "../../../language/when/calendar.ts";
import { showMark } from "../../google/marks.ts";
import { misconfigured } from "../../google/settings.ts";
import type { CellValue, Spreadsheet } from "../../google/spreadsheet.ts";
import { workingLanes } from "../hours.ts";
import type { Booking } from "../port.ts";
import type { BookingSettings } from "../settings.ts";
import { namesOf } from "../settings.ts";
import { spanOf, without } from "../spans.ts";
import { entryText } from "../wording.ts";
import type { Layout } from "./layout.ts";
import { asTable, CANCELLED, journalSlots, type Table, takesDate } from "./table-slots.ts";
import type { Field } from "./words.ts";

function rowOf(booking: Booking, { fields }: Table): CellValue[] {
  const { from, to } = spanOf(booking);
  const has = (field: Field) => fields.includes(field);
  // What has no column of its own goes into the client's cell.
  const rest = {
    ...booking,
    phone: has("phone") ? undefined : booking.phone,
    service: has("service") ? undefined : booking.service,
  };
  const person = booking.with && !has("staff") ? `${booking.with}: ` : "";
  const values: Partial<Record<Field, CellValue>> = {
    date: booking.date.split("-").reverse().join("."),
    time: has("end") || has("minutes") ? booking.time : `${showTime(from)}-${showTime(to)}`,
    end: showTime(to),
    minutes: booking.minutes,
    staff: booking.with,
    service: booking.service,
    client: `${person}${entryText(rest)} ${showMark(booking.mark)}`,
    phone: booking.phone,
    price: booking.price,
    status: "Записан",
  };
  return fields.map((field, column) => (field && fields.indexOf(field) === column ? (values[field] ?? null) : null));
}

/** Sheets with a row for each booking. Free time is the working hours less those rows. */
export function journalLayout(sheet: Spreadsheet, settings: BookingSettings): Layout {
  const people = [...settings.staff, ...settings.tables.map(({ name }) => ({ name, aliases: [] }))];
  /** A row that names nobody who is known takes the time from everybody. */
  function concerns(written: string, name: string): boolean {
    const named = matchNames(written, people, namesOf);
    return named.length === 0 || named.some((person) => person.name === name);
  }

  return {
    slots(tab, reading) {
      const table = asTable(tab);
      return table ? journalSlots(table, reading) : [];
    },
    writable: (tabs, date, today) =>
      tabs.flatMap((tab) => asTable(tab) ?? []).filter((table) => takesDate(table, date, today)),
    lanes(slots, dates) {
      const taken = slots.filter(({ date, free }) => !free && dates.includes(date));
      return workingLanes(settings, dates).map((lane) =>
        without(
          lane,
          taken.filter(({ date, name }) => date === lane.date && concerns(name, lane.name)),
        ),
      );
    },
    async write(booking, { tabs, slots }, signal) {
      const tables = tabs.flatMap((tab) => asTable(tab) ?? []);
      const ofSameMonth = slots.findLast(({ date }) => date.slice(0, 7) === booking.date.slice(0, 7));
      const table = tables.find(({ title }) => title === ofSameMonth?.tab) ?? tables.at(-1);
      if (!table) throw misconfigured("В таблице нет листа с заголовками «Дата», «Время» и «Клиент».");
      const firstColumn = table.rows[table.headerRow]?.findIndex(({ text }) => text) ?? 0;
      await sheet.append(table.title, { lastRow: table.rows.length - 1, firstColumn }, rowOf(booking, table), signal);
      return table.title;
    },
    clear: (slots, signal) =>
      sheet.write(
        slots.map(({ tab, cell, details: { status } }) =>
          status && !status.formula
            ? { tab, cell: status, value: CANCELLED }
            : { tab, cell, value: `${CANCELLED}: ${cell.text.replaceAll("#", "")}` },
        ),
        signal,
      ),
  };
}
