import { minutesOf, weekdayOf } from "../../language/when/calendar.ts";
import type { Lane, Span } from "./port.ts";
import { type BookingSettings, WEEKDAYS } from "./settings.ts";
import { joined } from "./spans.ts";

function shiftsOn(date: string, hours: BookingSettings["hours"]): Span[] {
  const today = hours.filter(({ days }) => days.some((day) => WEEKDAYS.indexOf(day) + 1 === weekdayOf(date)));
  return joined(today.map(({ from, to }) => ({ from: minutesOf(from), to: minutesOf(to) })));
}

/** Everybody's working time on these dates, as the settings give it. */
export function workingLanes(settings: BookingSettings, dates: string[]): Lane[] {
  const { staff, tables, stepMinutes } = settings;
  // With neither staff nor tables, the business is one nameless lane.
  const people = [staff, tables].find((list) => list.length > 0) ?? [{ name: "" }];
  const stepsIn = ({ from, to }: Span) =>
    Array.from({ length: Math.ceil((to - from) / stepMinutes) }, (_, step) => from + step * stepMinutes);
  return dates.flatMap((date) =>
    people.map(({ name }, index) => {
      const own = staff[index]?.hours;
      const free = shiftsOn(date, own?.length ? own : settings.hours);
      return { date, name, place: 0, free, starts: free.flatMap(stepsIn) };
    }),
  );
}
