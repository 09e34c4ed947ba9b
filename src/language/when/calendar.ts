import { DAY_MS, MINUTE_MS } from "../../durations.ts";
import { localTime } from "../clock.ts";

// Dates are YYYY-MM-DD and times of day are minutes from midnight, both on a zone's wall clock.
export const DAY_MINUTES = 1440;

const isoDate = (utcMs: number) => new Date(utcMs).toISOString().slice(0, 10);
const twoDigits = (value: number) => String(value).padStart(2, "0");

/** Undefined when there is no such day, like 31 February. A month past 12 is in a later year. */
export function dateOf(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCDate() === day ? isoDate(date.getTime()) : undefined;
}

export const partsOf = (date: string) => date.split("-").map(Number) as [year: number, month: number, day: number];
export const addDays = (date: string, days: number) => isoDate(Date.parse(date) + days * DAY_MS);
export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;
/** 1 for Monday, 7 for Sunday. */
export const weekdayOf = (date: string) => new Date(date).getUTCDay() || 7;

export const showTime = (minutes: number) => `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;

export function minutesOf(time: string): number {
  const [hour = 0, minute = 0] = time.split(":").map(Number);
  return hour * 60 + minute;
}

/** The date on a zone's wall clock. */
export const todayIn = ({ now, timezone }: { now: Date; timezone: string }) => localTime(now.getTime(), timezone).date;

/** How far a zone's clock is ahead of UTC at an instant, in minutes. */
export function offsetAt(at: number, timezone: string): number {
  const { date, time } = localTime(at, timezone);
  return Date.parse(date) / MINUTE_MS + minutesOf(time) - Math.floor(at / MINUTE_MS);
}

/** The instant at which a zone's clock shows this date and time. */
export function instantOf(date: string, minutes: number, timezone: string): number {
  const asUtc = Date.parse(date) + minutes * MINUTE_MS;
  const nearby = asUtc - offsetAt(asUtc, timezone) * MINUTE_MS;
  return asUtc - offsetAt(nearby, timezone) * MINUTE_MS;
}
