import type { Language } from "../../language/language.ts";
import type { Appointment, IntegrationHost } from "../port.ts";
import type { Desk } from "./availability.ts";
import { deleting, entriesOf, newEntry, saving, startOf } from "./ledger.ts";
import type { Booking } from "./port.ts";
import { showMoment, showSubject } from "./wording.ts";

const RECHECK_TIMEOUT_MS = 20_000;

/** A booking as the reminders know it. */
export function appointmentOf(booking: Booking, client: string, timezone: string, language: Language): Appointment {
  const text = [showMoment(booking, language), showSubject(booking, language)].filter(Boolean).join(", ");
  return { id: booking.id, client, startsAt: startOf(booking, timezone), text };
}

/** Looks for a booking in the outside schedule, and records its new place if the owner has moved it. */
export async function recheck(
  { schedule }: Desk,
  host: IntegrationHost,
  { id, client }: Appointment,
  language: Language,
) {
  if (!schedule.outside || typeof client !== "string") return undefined;
  const entries = await entriesOf(host.records, client);
  const entry = entries.find(({ value }) => value.id === id && value.status === "booked");
  if (!entry) return undefined;
  const placement = await schedule.outside.find(entry.value, AbortSignal.timeout(RECHECK_TIMEOUT_MS));
  if (!placement) return null;
  const moved = newEntry({ ...entry.value, ...placement });
  if (moved.key !== entry.key) {
    await host.records.apply([{ ...deleting(entry), ifVersion: entry.version }, saving(moved, client)]);
  }
  return appointmentOf(moved.value, client, host.document.timezone, language);
}
