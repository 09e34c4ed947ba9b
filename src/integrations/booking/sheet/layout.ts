import type { Tab } from "../../google/grid.ts";
import type { Booking, Lane } from "../port.ts";
import type { Reading, Slot } from "./words.ts";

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
