import { localTime } from "../../../language/clock.ts";
import { matchNames } from "../../../language/names.ts";
import { showTime } from "../../../language/when/calendar.ts";
import type { Tab } from "../../google/grid.ts";
import { marksIn } from "../../google/marks.ts";
import { Spreadsheet } from "../../google/spreadsheet.ts";
import type { IntegrationHost } from "../../port.ts";
import { daysFrom } from "../availability.ts";
import type { Booking, Schedule } from "../port.ts";
import { RecentReads } from "../recent-reads.ts";
import type { BookingSettings, SheetSettings } from "../settings.ts";
import { namesOf } from "../settings.ts";
import { hasRoom, spanOf } from "../spans.ts";
import { journalLayout } from "./journal-layout.ts";
import type { Slot } from "./layout.ts";
import { remarksOn } from "./remarks.ts";
import { slotLayout } from "./slot-layout.ts";
import { titlesFor } from "./titles.ts";
import { isSpareTab } from "./words.ts";

const holds = ({ cell }: Slot, booking?: Booking) => booking !== undefined && marksIn(cell.text).includes(booking.mark);

/** A schedule in a Google spreadsheet, however its owner lays it out. */
export function sheetSchedule(settings: BookingSettings, store: SheetSettings, host: IntegrationHost): Schedule {
  const sheet = new Spreadsheet(host.network, store);
  const layout = store.journal ? journalLayout(sheet, settings) : slotLayout(sheet);
  const recent = new RecentReads<{ slots: Slot[]; open: string[] }>(host.now);
  const today = () => localTime(host.now(), host.document.timezone).date;

  function serviceMinutes(service = ""): number {
    const known = matchNames(service, settings.services, namesOf);
    const possible = known.length > 0 ? known : settings.services;
    if (possible.length === 0) return settings.visitMinutes;
    // In doubt the longest, so that a visit is never booked over.
    return Math.max(...possible.map(({ minutes }) => minutes));
  }

  const slotsIn = (tabs: Tab[]) => {
    const reading = { today: today(), fillMeansBusy: store.fillMeansBusy, serviceMinutes };
    return tabs.flatMap((tab) => layout.slots(tab, reading));
  };

  const titles = async (signal?: AbortSignal) =>
    store.tabs.length > 0 ? store.tabs : (await sheet.titles(signal)).filter((title) => !isSpareTab(title));
  const read = async (dates: string[], signal?: AbortSignal) =>
    sheet.tabs(titlesFor(dates, await titles(signal), today()), signal);

  const freeing = (slots: Slot[], booking?: Booking) =>
    slots.map((slot) => (holds(slot, booking) && !slot.cell.covered ? { ...slot, free: true } : slot));

  /** The booking's slots on one day: its own, or else the first that the owner has moved it to, on whichever tab. */
  async function slotsHolding(booking: Booking, signal: AbortSignal): Promise<Slot[]> {
    const search = async (some: string[]) =>
      slotsIn(await sheet.tabs(some, signal)).filter((slot) => holds(slot, booking));
    const all = await titles(signal);
    const own = titlesFor([booking.date], all, today());
    const others = () =>
      titlesFor(daysFrom(today(), settings.aheadDays + 1), all, today()).filter((title) => !own.includes(title));
    let slots = await search(own);
    if (slots.length === 0) slots = await search(others());
    const dates = slots.map(({ date }) => date).sort();
    const day = dates.includes(booking.date) ? booking.date : dates.find((date) => date >= today());
    return slots.filter(({ date }) => date === day);
  }

  async function put(booking: Booking, signal: AbortSignal, replacing?: Booking): Promise<boolean> {
    const { date, place, with: name = "" } = booking;
    const tabs = await read([date], signal);
    const slots = freeing(slotsIn(tabs), replacing);
    if (slots.some((slot) => holds(slot, booking))) return true;
    const lanes = layout.lanes(slots, [date]).filter((lane) => lane.name === name && lane.place === place);
    if (!lanes.some((lane) => hasRoom(lane, spanOf(booking)))) return false;
    const tab = await layout.write(booking, { tabs: layout.writable(tabs, date, today()), slots }, signal);

    // Somebody may have moved rows between the read and the write. A failed check does not undo a write, though.
    const after = await sheet.tabs([tab], signal).then(slotsIn, () => undefined);
    const isInPlace = (slot: Slot) =>
      holds(slot, booking) && slot.date === date && showTime(slot.from) === booking.time;
    if (after && !after.some(isInPlace))
      throw new Error(`Запись не видна на своём месте: лист «${tab}» меняли в тот же момент.`);
    return true;
  }

  return {
    describesItself: !store.journal,
    async lanes(dates, _signal, replacing) {
      const { slots, open } = await recent.get(`${dates}`, async () => {
        const tabs = await read(dates);
        return { slots: slotsIn(tabs), open: dates.filter((date) => layout.writable(tabs, date, today()).length > 0) };
      });
      return layout.lanes(freeing(slots, replacing), open);
    },
    async remarks(dates) {
      return (await read(dates)).flatMap((tab) =>
        remarksOn(tab, slotsIn([tab]), { journal: store.journal, people: settings.staff.length, today: today() }),
      );
    },
    outside: {
      idempotent: false,
      put: (booking, signal, replacing) => put(booking, signal, replacing).finally(() => recent.clear()),
      async find(booking, signal) {
        const [first] = (await slotsHolding(booking, signal)).sort((a, b) => a.from - b.from);
        return first && { date: first.date, time: showTime(first.from), with: first.name || booking.with };
      },
      async remove(booking, signal) {
        const slots = await slotsHolding(booking, signal);
        if (slots.length > 0) await layout.clear(slots, signal).finally(() => recent.clear());
      },
    },
  };
}
