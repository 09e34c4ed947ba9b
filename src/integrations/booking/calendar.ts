import { MINUTE_MS } from "../../durations.ts";
import { localTime } from "../../language/clock.ts";
import {
  addDays,
  DAY_MINUTES,
  daysBetween,
  instantOf,
  minutesOf,
  offsetAt,
  showTime,
} from "../../language/when/calendar.ts";
import { googleApi } from "../google/api.ts";
import type { IntegrationHost } from "../port.ts";
import { workingLanes } from "./hours.ts";
import type { Booking, Schedule, Span } from "./port.ts";
import { RecentReads } from "./recent-reads.ts";
import type { BookingSettings, CalendarSettings } from "./settings.ts";
import { isListed } from "./settings.ts";
import { hasRoom, spanOf, without } from "./spans.ts";
import { entryText } from "./wording.ts";

type Moment = { date?: string; dateTime?: string };

interface CalendarEvent {
  id: string;
  status?: string;
  transparency?: string;
  start: Moment;
  end: Moment;
  extendedProperties?: { private?: { with?: string } };
}

/** Events are listed, where freeBusy would be lighter: it misses all-day events, and cannot leave out one's own. */
export function calendarSchedule(settings: BookingSettings, store: CalendarSettings, host: IntegrationHost): Schedule {
  const api = googleApi(host.network, store, "calendar.events");
  const { timezone } = host.document;
  const recent = new RecentReads<CalendarEvent[]>(host.now);
  const calendarOf = (name?: string) =>
    settings.staff.find((person) => person.name === name)?.calendarId ?? store.calendarId;
  const eventsPath = (calendar: string) => `/calendars/${encodeURIComponent(calendar)}/events`;
  const pathOf = (booking: Booking) => `${eventsPath(calendarOf(booking.with))}/${booking.mark}`;
  /** The common calendar counts for everybody, so that «Санитарный день» closes the whole business. */
  const calendarsOf = (name?: string) => [...new Set([store.calendarId, calendarOf(name)])];

  function withOffset(at: number): string {
    const { date, time } = localTime(at, timezone);
    const offset = offsetAt(at, timezone);
    return `${date}T${time}:00${offset < 0 ? "-" : "+"}${showTime(Math.abs(offset))}`;
  }

  async function list(calendar: string, dates: string[], signal?: AbortSignal): Promise<CalendarEvent[]> {
    // A day's margin: all-day events are cut by the calendar's zone, which may not be the business's.
    const bound = (date = "", days: number) => withOffset(instantOf(addDays(date, days), 0, timezone));
    const range = {
      timeMin: bound(dates[0], -1),
      timeMax: bound(dates.at(-1), 2),
      singleEvents: "true",
      maxResults: "2500",
    };
    const events: CalendarEvent[] = [];
    let pageToken: string | undefined;
    do {
      const query = Object.entries({ ...range, ...(pageToken && { pageToken }) });
      const { body } = await api<{ items?: CalendarEvent[]; nextPageToken?: string }>({
        path: eventsPath(calendar),
        query,
        signal,
      });
      events.push(...(body.items ?? []));
      pageToken = body.nextPageToken;
    } while (pageToken);
    return events.filter(blocksTime);
  }

  function blocksTime({ status, transparency, start }: CalendarEvent): boolean {
    return (
      status !== "cancelled" && (transparency !== "transparent" || (store.allDayEventsClose && Boolean(start.date)))
    );
  }

  const clockOf = ({ date, dateTime = "" }: Moment) =>
    date ? { date, time: "00:00" } : localTime(Date.parse(dateTime), timezone);

  /** What events take from one person, as a function of the day. The owner's own events take it from everybody. */
  function takenFrom(name: string | undefined, events: CalendarEvent[], replacing?: Booking) {
    const isOthers = (other?: string) => other !== name && isListed(settings, other);
    const clocks = events
      .filter(({ id, extendedProperties }) => id !== replacing?.mark && !isOthers(extendedProperties?.private?.with))
      .map(({ start, end }) => [clockOf(start), clockOf(end)] as const);
    const since = (day: string, { date, time }: { date: string; time: string }) =>
      daysBetween(day, date) * DAY_MINUTES + minutesOf(time);
    return (day: string): Span[] => clocks.map(([start, end]) => ({ from: since(day, start), to: since(day, end) }));
  }

  async function find(booking: Booking, signal: AbortSignal) {
    const { status, body } = await api<CalendarEvent>({ path: pathOf(booking), signal, expect: [404, 410] });
    // A calendar that is no longer shared answers 404 too, and listing it tells which.
    if (status === 404) await list(calendarOf(booking.with), [booking.date], signal);
    if (status !== 200 || body.status === "cancelled") return undefined;
    const { date, time } = clockOf(body.start);
    return { date, time, with: booking.with };
  }

  async function put(booking: Booking, signal: AbortSignal, replacing?: Booking): Promise<boolean> {
    const { date, mark, with: name = "" } = booking;
    const events = (await Promise.all(calendarsOf(name).map((calendar) => list(calendar, [date], signal)))).flat();
    if (events.some(({ id }) => id === mark)) return true;
    const taken = takenFrom(name, events, replacing)(date);
    const lane = workingLanes(settings, [date]).find((each) => each.name === name);
    if (!lane || !hasRoom(without(lane, taken), spanOf(booking))) return false;

    const startsAt = instantOf(date, minutesOf(booking.time), timezone);
    const moment = (at: number) => ({ dateTime: withOffset(at), timeZone: timezone });
    const json = {
      id: mark,
      // The summary is plain text, while a description would be shown as HTML.
      summary: [name, entryText(booking)].filter(Boolean).join(": "),
      start: moment(startsAt),
      end: moment(startsAt + booking.minutes * MINUTE_MS),
      extendedProperties: { private: { booking: booking.id, with: name } },
    };
    const { status } = await api({ method: "POST", path: eventsPath(calendarOf(name)), json, signal, expect: [409] });
    // A deleted event keeps its id, so 409 alone does not show that the event is there.
    return status !== 409 || Boolean(await find(booking, signal));
  }

  return {
    async lanes(dates, _signal, replacing) {
      const lanes = workingLanes(settings, dates);
      const read = (calendar: string) => recent.get(`${calendar} ${dates}`, () => list(calendar, dates));
      const byPerson = await Promise.all(
        [...new Set(lanes.map(({ name }) => name))].map(async (name) => {
          const taken = takenFrom(name, (await Promise.all(calendarsOf(name).map(read))).flat(), replacing);
          return lanes.filter((lane) => lane.name === name).map((lane) => without(lane, taken(lane.date)));
        }),
      );
      return byPerson.flat();
    },
    outside: {
      idempotent: true,
      find,
      put: (booking, signal, replacing) => put(booking, signal, replacing).finally(() => recent.clear()),
      async remove(booking, signal) {
        await api({ method: "DELETE", path: pathOf(booking), signal, expect: [410] }).finally(() => recent.clear());
      },
    },
  };
}
