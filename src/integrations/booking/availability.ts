import { MINUTE_MS } from "../../durations.ts";
import type { CallContext } from "../../functions/function.ts";
import { localTime } from "../../language/clock.ts";
import { matchNames } from "../../language/names.ts";
import { addDays, DAY_MINUTES, daysBetween, minutesOf } from "../../language/when/calendar.ts";
import { bookingsOn } from "./ledger.ts";
import type { Booking, Lane, Schedule, Visit } from "./port.ts";
import type { BookingSettings } from "./settings.ts";
import { isListed, namesOf } from "./settings.ts";
import { spanOf, startsFor, without } from "./spans.ts";

/** Longer than the last look-up of a lost write, after which the outside schedule alone tells. */
const PENDING_HOLDS_MS = 20 * MINUTE_MS;
/** Covers the time for which a read of an outside schedule may not show a new booking. */
const FRESH_HOLDS_MS = 30_000;

/** A business's settings, with the schedule that they name. */
export interface Desk {
  settings: BookingSettings;
  schedule: Schedule;
}

export type Wish = Pick<Visit, "date" | "minutes" | "with" | "service" | "guests">;
type Clock = Pick<CallContext, "records" | "now" | "timezone"> & { signal?: AbortSignal };

export const daysFrom = (date: string, count: number) => Array.from({ length: count }, (_, day) => addDays(date, day));
export const ageMs = ({ madeAt }: Booking, now: Date) => now.getTime() - Date.parse(madeAt);

export const isHeld = (booking: Booking, now: Date) =>
  booking.status === "pending" && ageMs(booking, now) < PENDING_HOLDS_MS;

/** An outside schedule has the last word on a booking, once its reads are sure to show it. */
function takesTime(booking: Booking, { outside }: Schedule, now: Date): boolean {
  if (booking.status !== "booked") return isHeld(booking, now);
  return !outside || ageMs(booking, now) < FRESH_HOLDS_MS;
}

/** The settings of the person whom a schedule names in its own way. */
export function personOf({ staff }: BookingSettings, written: string) {
  const exact = staff.find(({ name }) => name === written);
  const [only, other] = exact ? [exact] : matchNames(written, staff, namesOf);
  return other ? undefined : only;
}

/** The schedule's lanes, less the bot's own bookings, days off, and time that is past or too far ahead. */
export async function freeLanes(desk: Desk, dates: string[], clock: Clock, replacing?: Booking): Promise<Lane[]> {
  const { settings, schedule } = desk;
  const { now, timezone, records } = clock;
  const recorded = (await Promise.all(dates.map((date) => bookingsOn(records, date)))).flat();
  const bookings = recorded.filter((booking) => booking.mark !== replacing?.mark && takesTime(booking, schedule, now));
  const earliest = localTime(now.getTime() + settings.noticeMinutes * MINUTE_MS, timezone);

  return (await schedule.lanes(dates, clock.signal, replacing)).map((lane) => {
    const { date, name, place } = lane;
    const daysAhead = daysBetween(earliest.date, date);
    const isOff = settings.daysOff.includes(date) || personOf(settings, name)?.daysOff.includes(date);
    if (isOff || daysAhead > settings.aheadDays) return { ...lane, free: [] };
    // A booking with somebody who has since been renamed or removed still takes its time, from everybody.
    const isStray = (booking: Booking) => !schedule.outside && !isListed(settings, booking.with);
    const own = bookings.filter(
      (booking) =>
        booking.date === date && booking.place === place && ((booking.with ?? "") === name || isStray(booking)),
    );
    const tooSoon = { from: -1, to: minutesOf(earliest.time) - daysAhead * DAY_MINUTES };
    return without(lane, [tooSoon, ...own.map(spanOf)]);
  });
}

const seatsAt = ({ tables }: BookingSettings, written: string) =>
  (tables.find(({ name }) => name === written) ?? matchNames(written, tables, ({ name }) => name)[0])?.seats;

export function offers(settings: BookingSettings, lane: Pick<Lane, "name" | "service">, service?: string): boolean {
  if (!service) return true;
  if (lane.service) {
    const aliases = settings.services.find(({ name }) => name === service)?.aliases ?? [];
    return matchNames(lane.service, [service], () => [service, ...aliases]).length > 0;
  }
  const own = personOf(settings, lane.name)?.services ?? [];
  return own.length === 0 || own.includes(service);
}

export interface Opening {
  lane: Lane;
  starts: number[];
}

/** The lanes that can take a wish, each with its possible starts. The smallest table that fits comes first. */
export function openingsIn(settings: BookingSettings, lanes: Lane[], wish: Omit<Wish, "date">): Opening[] {
  const seats = ({ name }: Lane) => seatsAt(settings, name) ?? 0;
  return lanes
    .filter((lane) => (wish.with ?? lane.name) === lane.name && offers(settings, lane, wish.service))
    .filter((lane) => seats(lane) >= (wish.guests ?? 0))
    .sort((a, b) => a.date.localeCompare(b.date) || seats(a) - seats(b))
    .map((lane) => ({ lane, starts: startsFor(lane, wish.minutes) }))
    .filter(({ starts }) => starts.length > 0);
}

/** The openings of the first day after this one that has any, within a week. */
export async function laterOpenings(desk: Desk, wish: Wish, clock: Clock, replacing?: Booking): Promise<Opening[]> {
  const lanes = await freeLanes(desk, daysFrom(addDays(wish.date, 1), 7), clock, replacing);
  const openings = openingsIn(desk.settings, lanes, wish);
  return openings.filter(({ lane }) => lane.date === openings[0]?.lane.date);
}

export const allStarts = (openings: Opening[]) =>
  [...new Set(openings.flatMap(({ starts }) => starts))].sort((a, b) => a - b);
