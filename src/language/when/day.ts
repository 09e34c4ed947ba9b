import { addDays, dateOf, daysBetween, partsOf, weekdayOf } from "./calendar.ts";
import { agreed, Doubt } from "./doubt.ts";
import type { Facts } from "./grammar.ts";

/** A date with no year that went by this recently is more likely a slip than a plan for next year. */
const RECENT_DAYS = 60;

function existing(date: string | undefined): string {
  if (!date) throw new Doubt("no_such_time");
  return date;
}

const ahead = (facts: Facts, unit: string) =>
  agreed(facts.periods.filter((period) => period.unit === unit).map((period) => period.ahead));

function calendarDate({ day, month, year }: Facts["dates"][number], facts: Facts, today: string): string {
  const [thisYear, thisMonth, thisDay] = partsOf(today);
  if (month === undefined)
    return existing(dateOf(thisYear, thisMonth + (ahead(facts, "month") ?? +(day < thisDay)), day));
  if (month < 1 || month > 12) throw new Doubt("no_such_time");
  const yearsAhead = ahead(facts, "year");
  if (year || yearsAhead !== undefined) return existing(dateOf(year ?? thisYear + (yearsAhead ?? 0), month, day));
  const nearby = [-1, 0, 1].map((shift) => dateOf(thisYear + shift, month, day));
  return existing(nearby.find((date) => date && daysBetween(date, today) <= RECENT_DAYS));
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

function byWeekday({ weekday, which }: Facts["weekdays"][number], today: string): string {
  const thisWeek = inWeek(today, 0, weekday);
  const nextWeek = inWeek(today, 1, weekday);
  const either = (date: string) => new Doubt("ambiguous", [date, addDays(date, 7)]);
  if (which === "next") {
    // Some mean the nearest such day and some the one in next week, so it is clear only when those are the same.
    if (thisWeek > today) throw either(thisWeek);
    if (daysBetween(today, nextWeek) === 1) throw either(nextWeek);
    return nextWeek;
  }
  if (thisWeek === today && which !== "this") throw either(today);
  return thisWeek >= today ? thisWeek : nextWeek;
}

function isInPeriod(date: string, { unit, ahead: count }: Facts["periods"][number], today: string): boolean {
  if (unit === "week") return inWeek(today, count, weekdayOf(date)) === date;
  const [[year, month], [thisYear, thisMonth]] = [partsOf(date), partsOf(today)];
  return count === (unit === "year" ? year - thisYear : (year - thisYear) * 12 + month - thisMonth);
}

/** The day that the facts name. `known` is one that is settled already, as by «через два часа». */
export function resolveDay(facts: Facts, today: string, known: string[]): string {
  const weekday = agreed(facts.weekdays.map((named) => named.weekday));
  const weeks = ahead(facts, "week");
  const [named] = facts.weekdays;
  const stated = agreed([
    ...known,
    ...facts.dates.map((date) => calendarDate(date, facts, today)),
    ...facts.offsets.filter(({ unit }) => unit !== "minute").map((offset) => shifted(offset, today)),
  ]);
  const date =
    stated ?? (named && (weeks === undefined ? byWeekday(named, today) : inWeek(today, weeks, named.weekday)));
  if (!date) throw new Doubt("no_day");
  const fits = (weekday ?? weekdayOf(date)) === weekdayOf(date);
  if (!fits || !facts.periods.every((period) => isInPeriod(date, period, today))) throw new Doubt("contradiction");
  return date;
}
