import { addressOf } from "../../google/grid.ts";
import { showMark } from "../../google/marks.ts";
import type { CellValue, Spreadsheet } from "../../google/spreadsheet.ts";
import type { Lane } from "../port.ts";
import { joined, overlaps, spanOf, without } from "../spans.ts";
import { entryText } from "../wording.ts";
import { gridSlots } from "./grid-slots.ts";
import type { Layout, Slot } from "./layout.ts";
import { asTable, rowSlots } from "./table-slots.ts";

function grouped(slots: Slot[], keyOf: (slot: Slot) => string): [Slot, ...Slot[]][] {
  const groups = new Map<string, [Slot, ...Slot[]]>();
  for (const slot of slots) {
    const group = groups.get(keyOf(slot));
    if (group) group.push(slot);
    else groups.set(keyOf(slot), [slot]);
  }
  return [...groups.values()];
}

/** A person may have a row for each service, and what is taken in one of them is taken in all. */
function lanesOfPerson(slots: Slot[]): Lane[] {
  const taken = slots.filter(({ free }) => !free);
  return grouped(slots, ({ service }) => service ?? "").map((own) => {
    const [{ date, name, place, service, tab, cell }] = own;
    const starts = [...new Set(own.map(({ from }) => from))];
    return without(
      { date, name, place, service, starts, free: joined(own), source: `${tab}, ${addressOf(cell)}` },
      taken,
    );
  });
}

/** A slot's cells with their new values. The owner's formulas are left alone. */
function writesOf({ tab, cell, details }: Slot, text: string, values: Record<string, CellValue | undefined>) {
  const others = Object.entries(details).flatMap(([field, other]) =>
    other && !other.formula ? { tab, cell: other, value: values[field] ?? "" } : [],
  );
  return [{ tab, cell, value: text }, ...others];
}

/** Sheets in which every slot has its cell. */
export function slotLayout(sheet: Spreadsheet): Layout {
  return {
    slots(tab, reading) {
      const table = asTable(tab);
      return table ? rowSlots(table, reading) : gridSlots(tab, reading);
    },
    writable: (tabs) => tabs,
    lanes: (slots, dates) =>
      grouped(
        slots.filter(({ date }) => dates.includes(date)),
        ({ date, name, place }) => `${date} ${place} ${name}`,
      ).flatMap(lanesOfPerson),
    async write(booking, { slots }, signal) {
      const { date, place, with: name = "", phone, service, price } = booking;
      const own = slots.filter(
        (slot) => slot.date === date && slot.name === name && slot.place === place && overlaps(slot, spanOf(booking)),
      );
      const text = `${entryText(booking)} ${showMark(booking.mark)}`;
      // The price stands once, or the owner's sum would count a long visit twice.
      const writes = own.flatMap((slot, index) => writesOf(slot, text, index ? {} : { phone, service, price }));
      await sheet.write(writes, signal);
      return own[0]?.tab ?? "";
    },
    clear: (slots, signal) =>
      sheet.write(
        slots.flatMap((slot) => writesOf(slot, "", {})),
        signal,
      ),
  };
}
