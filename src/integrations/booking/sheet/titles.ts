import { addDays } from "../../../language/when/calendar.ts";
import { dayIn, nearestDate } from "../../google/labels.ts";

/** The tabs that may speak of these dates. A day with no tab of its own may be on one that is named by its week's first day. */
export function titlesFor(dates: string[], titles: string[], today: string): string[] {
  const tabDates = titles.map((title) => nearestDate(dayIn(title), today) ?? "");
  const latestFirst = tabDates.toSorted().reverse();
  const wanted = dates.map((date) => latestFirst.find((first) => first <= date && first > addDays(date, -7)));
  return titles.filter((title, index) => {
    const { day, month } = dayIn(title);
    return !(day && month) || wanted.includes(tabDates[index]);
  });
}
