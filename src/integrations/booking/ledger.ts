import type { RecordChange, Records, StoredRecord } from "../../functions/services.ts";
import { instantOf, minutesOf } from "../../language/when/calendar.ts";
import type { Booking, Lane, Placement } from "./port.ts";

const BOOKINGS = "bookings";
/** A version for each person's day. Whoever raises it has seen all of that day's bookings, in whichever process. */
const DAYS = "_booking_days";

export type Entry = StoredRecord<Booking>;

export const startOf = ({ date, time }: Placement, timezone: string) => instantOf(date, minutesOf(time), timezone);

export function newEntry(booking: Booking): Entry {
  return { key: `${booking.date} ${booking.time} ${booking.mark}`, value: booking, version: 0 };
}

export const saving = ({ key, value, version }: Entry, owner: string, status = value.status): RecordChange => ({
  collection: BOOKINGS,
  key,
  value: { ...value, status },
  owner,
  ifVersion: version,
});

export const deleting = ({ key }: Entry): RecordChange => ({ collection: BOOKINGS, key });

export const entriesOf = (records: Records, client: string) => records.list<Booking>(BOOKINGS, { owner: client });

export async function bookingsOn(records: Records, date: string): Promise<Booking[]> {
  return (await records.list<Booking>(BOOKINGS, { prefix: date })).map(({ value }) => value);
}

/** Call it before looking at a day. It gives the change that fails if anybody has booked that lane since. */
export async function watchDay(records: Records, date: string): Promise<(lane: Lane) => RecordChange> {
  const seen = await records.list(DAYS, { prefix: date });
  return ({ name }) => {
    const key = `${date} ${name}`;
    return { collection: DAYS, key, value: {}, ifVersion: seen.find((day) => day.key === key)?.version ?? 0 };
  };
}
