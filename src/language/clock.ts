import { MINUTE_MS } from "../durations.ts";

const clocks = new Map<string, { format: Intl.DateTimeFormat; minute: number; reading: LocalTime }>();

export interface LocalTime {
  /** YYYY-MM-DD */
  date: string;
  /** HH:MM */
  time: string;
  weekday: string;
}

/** The wall clock in a zone. The last reading is kept, because `Intl` is slow and every turn asks. */
export function localTime(at: number, timeZone: string): LocalTime {
  const minute = Math.floor(at / MINUTE_MS);
  const known = clocks.get(timeZone);
  if (known?.minute === minute) return known.reading;

  const format =
    known?.format ??
    new Intl.DateTimeFormat("en-GB", {
      timeZone,
      weekday: "short",
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
    });
  const part = Object.fromEntries(format.formatToParts(at).map(({ type, value }) => [type, value]));
  const reading = {
    date: `${part.year}-${part.month}-${part.day}`,
    time: `${part.hour}:${part.minute}`,
    weekday: `${part.weekday}`,
  };
  clocks.set(timeZone, { format, minute, reading });
  return reading;
}
