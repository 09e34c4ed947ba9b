import { addDays, dateOf, daysBetween, partsOf, weekdayOf } from "./calendar.ts";
import { agreed, Doubt } from "./doubt.ts";
import type { Facts } from "./grammar.ts";

/** A date with no year that went by this recently is more likely a slip than a plan for next year. */
const RECENT_DAYS = 60;
/** The same across New Year: by mid-January, «25 декабря» is the coming one. */
const RECENT_DAYS_OF_OTHER_YEAR = 7;

const DIRECTIONS: Record<string, Outlook["direction"]> = { last: -1, next: 1, coming: 1 };

/** Where a day is looked for from. */
export interface Outlook {
  today: string;
  /** 1 for the coming such day, and -1 for the latest. */
  direction: 1 | -1;
  /** Whether the phrase's time of day has gone by on a date. */
  isOver(date: string): boolean;
}

function existing(date: string | undefined): string {
  if (!date) throw new Doubt("no_such_time");
  return date;
}

const ahead = (facts: Facts, unit: string) =>
  agreed(facts.periods.filter((period) => period.unit === unit).map((period) => period.ahead));

function calendarDate({ day, month, year }: Facts["dates"][number], facts: Facts, outlook: Outlook): string {
  const { today, direction } = outlook;
  const [thisYear, thisMonth, thisDay] = partsOf(today);
  if (month === undefined) {
    const monthsAhead = ahead(facts, "month") ?? ((day - thisDay) * direction < 0 ? direction : 0);
    return existing(dateOf(thisYear, thisMonth + monthsAhead, day));
  }
  if (month < 1 || month > 12) throw new Doubt("no_such_time");
  const yearsAhead = ahead(facts, "year");
  if (year || yearsAhead !== undefined) return existing(dateOf(year ?? thisYear + (yearsAhead ?? 0), month, day));
  const isWithinReach = (date: string) => {
    const days = daysBetween(today, date) * direction;
    const recent = partsOf(date)[0] === thisYear ? RECENT_DAYS : RECENT_DAYS_OF_OTHER_YEAR;
    return days >= -recent && days <= 365;
  };
  const nearby = [-direction, 0, direction].flatMap((shift) => dateOf(thisYear + shift, month, day) ?? []);
  return existing(nearby.find(isWithinReach));
}

function shifted({ unit, count }: Facts["offsets"][number], today: string): string {
  const [year, month, day] = partsOf(today);
  if (unit === "day") return addDays(today, count);
  const date = dateOf(year, month + count, day);
  if (!date) throw new Doubt("no_day");
  return date;
}

const inWeek = (today: string, weeks: number, weekday: number) =>
  addDays(today, weeks * 7 + weekday - weekdayOf(today));

function byWeekday({ weekday, which }: Facts["weekdays"][number], outlook: Outlook): string {
  const { today } = outlook;
  const direction = DIRECTIONS[which ?? ""] ?? outlook.direction;
  const thisWeek = inWeek(today, 0, weekday);
  const otherWeek = inWeek(today, direction, weekday);
  const daysTo = (date: string) => daysBetween(today, date) * direction;
  const either = (date: string) => new Doubt("ambiguous", [date, addDays(date, 7 * direction)]);
  if (which === "next" || which === "last") {
    // Some mean the nearest such day and some the one in next week, so it is clear only when those are the same.
    if (daysTo(thisWeek) > 0) throw either(thisWeek);
    if (daysTo(otherWeek) === 1) throw either(otherWeek);
    return otherWeek;
  }
  if (thisWeek === today && which !== "this") {
    if (outlook.isOver(today)) return otherWeek;
    throw either(today);
  }
  return daysTo(thisWeek) >= 0 ? thisWeek : otherWeek;
}

function isInPeriod(date: string, { unit, ahead: count }: Facts["periods"][number], today: string): boolean {
  if (unit === "week") return inWeek(today, count, weekdayOf(date)) === date;
  const [[year, month], [thisYear, thisMonth]] = [partsOf(date), partsOf(today)];
  return count === (unit === "year" ? year - thisYear : (year - thisYear) * 12 + month - thisMonth);
}

/** The day that the facts name. `known` is one that is settled already, as by «через два часа». */
export function resolveDay(facts: Facts, outlook: Outlook, known: string[]): string {
  const { today } = outlook;
  const weekday = agreed(facts.weekdays.map((named) => named.weekday));
  const weeks = ahead(facts, "week");
  const [named] = facts.weekdays;
  const stated = agreed([
    ...known,
    ...facts.dates.map((date) => calendarDate(date, facts, outlook)),
    ...facts.offsets.filter(({ unit }) => unit !== "minute").map((offset) => shifted(offset, today)),
  ]);
  const date =
    stated ?? (named && (weeks === undefined ? byWeekday(named, outlook) : inWeek(today, weeks, named.weekday)));
  if (!date) throw new Doubt("no_day");
  const fits = (weekday ?? weekdayOf(date)) === weekdayOf(date);
  if (!fits || !facts.periods.every((period) => isInPeriod(date, period, today))) throw new Doubt("contradiction");
  return date;
}
