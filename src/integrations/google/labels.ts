import { LRUCache } from "lru-cache";
import { addDays, DAY_MINUTES, dateOf, daysBetween, partsOf, weekdayOf } from "../../language/when/calendar.ts";
import { likeliestFacts } from "../../language/when/readings.ts";
import { tokenize } from "../../language/when/tokens.ts";
import type { Cell } from "./grid.ts";

const SERIAL_ZERO = "1899-12-30";
/** An hour, with its minutes and its half of the day if they are written: «14», «14.30», «2 pm», «14 ч». */
const TIME = /(\d{1,2})(?:[:.-](\d\d)(?::00)?)?\s*(?:([ap])m|ч\.?)?/.source;
const TIMES = new RegExp(`^(?:с\\s*)?${TIME}(?:\\s*(?:[-–—]|до)\\s*${TIME})?$`, "i");
const MAX_LABEL_CHARS = 80;

export interface TimeLabel {
  from: number;
  to?: number;
}

function minutes(hour?: string, minute = "0", half?: string): number {
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return Number(minute) < 60 ? hours * 60 + Number(minute) : Number.NaN;
}

/** «14:00», «14.00», «14-00», «14», «14:00-15:30», «с 14 до 15» or a real time. «10.05» passes, and may be a date. */
export function timeIn({ text, number, format }: Cell): TimeLabel | undefined {
  if (format === "DATE" || !text) return undefined;
  if (format && number !== undefined) return { from: Math.round((number % 1) * DAY_MINUTES) };
  const [, first, second] = /^(\d{1,2})-(\d\d)$/.exec(text)?.map(Number) ?? [];
  // «14-15» is two hours, where «14-30» is one time.
  if (first && second && second > first && second <= first + 2) return { from: first * 60, to: second * 60 };
  const [, hour, minute, half, endHour, endMinute, endHalf] = TIMES.exec(text) ?? [];
  const from = minutes(hour, minute, half);
  const to = endHour ? minutes(endHour, endMinute, endHalf) || DAY_MINUTES : undefined;
  return from < DAY_MINUTES && (to === undefined || (to > from && to <= DAY_MINUTES)) ? { from, to } : undefined;
}

/** What a label says of the calendar: «пт 15 января», «15», «Пн», «Январь 2027». */
export interface DayLabel {
  day?: number;
  month?: number;
  year?: number;
  weekday?: number;
}

/** What joins a range to its first day: the dash in «11.01-17.01», and «–17» in «11–17 января». */
const RANGE_TAIL = /(?<=\.\d\d)-|(?<=^\d\d?| \d\d?)\s*[-–—]\s*\d\d?(?= \p{L})/u;
/** A day's number, with at most a word on each side: «15», «пт, 15», «15 (пт)». */
const BARE_DAY = /^(?:\p{L}+[., ]+)?(\d\d?)(?:[., (]+\p{L}+[.)]?)?$/u;

function readDay(text: string, strict: boolean): DayLabel {
  const tokens = tokenize(strict ? text : text.replace(RANGE_TAIL, " "));
  const { dates, weekdays, rest } = likeliestFacts(tokens);
  const weekday = weekdays[0]?.weekday;
  if (dates[0] && (!strict || (dates.length === 1 && !rest))) return { ...dates[0], weekday };
  const [, day] = BARE_DAY.exec(text) ?? [];
  if (day && (weekday || day === text)) return { day: Number(day), weekday };
  const [, month, year] = /month(\d+)(?: (20\d\d))?/.exec(rest) ?? [];
  if (month) return { month: Number(month), year: year ? Number(year) : undefined };
  // «Анна (пн, ср)» is a person.
  return tokens.every(({ meaning }) => meaning !== undefined) ? { weekday } : {};
}

// A sheet is read many times a day, and its labels hardly change.
const knownDays = new LRUCache<string, DayLabel>({ max: 5000 });

/** With `strict` off, the first date of a longer text is taken: «Неделя 11.01–17.01». */
export function dayIn(text: string, strict = true): DayLabel {
  if (!text || text.length > MAX_LABEL_CHARS) return {};
  const key = `${strict} ${text}`;
  const label = knownDays.get(key) ?? readDay(text, strict);
  knownDays.set(key, label);
  return label;
}

/** The date nearest to today that fits. A weekday that does not fit shows a label from another year. */
export function nearestDate({ day, month, year, weekday }: DayLabel, today: string): string | undefined {
  if (!day || !month || month > 12) return undefined;
  const [thisYear] = partsOf(today);
  const dates = (year ? [year] : [thisYear - 1, thisYear, thisYear + 1]).flatMap(
    (each) => dateOf(each, month, day) ?? [],
  );
  const [nearest] = dates.sort((a, b) => Math.abs(daysBetween(today, a)) - Math.abs(daysBetween(today, b)));
  return nearest && (weekday ?? weekdayOf(nearest)) === weekdayOf(nearest) ? nearest : undefined;
}

export function dateIn({ text, number, format }: Cell, today: string): string | undefined {
  const isSerial = format && format !== "TIME" && number !== undefined;
  return isSerial ? addDays(SERIAL_ZERO, Math.floor(number)) : nearestDate(dayIn(text), today);
}
