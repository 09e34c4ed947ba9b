import type { Cell, Tab } from "../../google/grid.ts";
import type { Booking, Lane, Span } from "../port.ts";

/** One stretch of one person's time in a sheet. */
export interface Slot extends Span {
  tab: string;
  date: string;
  name: string;
  place: number;
  service?: string;
  free: boolean;
  /** Where the client is written. */
  cell: Cell;
  /** Its other cells that the bot fills in and clears. */
  details: Partial<Record<"phone" | "service" | "price" | "status", Cell>>;
}

export interface Reading {
  today: string;
  fillMeansBusy: boolean;
  /** How long a service takes, for a row that gives only its start. */
  serviceMinutes(service?: string): number;
}

/** One of the two ways to keep a schedule in a sheet: free time is written out, or only bookings are. */
export interface Layout {
  slots(tab: Tab, reading: Reading): Slot[];
  /** Those of these tabs that a booking on this date could be written to. */
  writable(tabs: Tab[], date: string, today: string): Tab[];
  lanes(slots: Slot[], dates: string[]): Lane[];
  /** Gives the title of the tab that it wrote to. */
  write(booking: Booking, seen: { tabs: Tab[]; slots: Slot[] }, signal: AbortSignal): Promise<string>;
  clear(slots: Slot[], signal: AbortSignal): Promise<void>;
}
