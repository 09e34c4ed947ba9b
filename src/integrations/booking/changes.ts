import { describeError, mayHaveActed, TemporaryFailure } from "../../functions/failures.ts";
import type { CallContext, Finding } from "../../functions/function.ts";
import { minutesOf } from "../../language/when/calendar.ts";
import { LONGEST_REQUEST_MS } from "../google/api.ts";
import { markOf } from "../google/marks.ts";
import { appointmentOf } from "./appointment.ts";
import { ageMs, type Desk, freeLanes, isHeld, openingsIn } from "./availability.ts";
import { deleting, type Entry, entriesOf, newEntry, saving, watchDay } from "./ledger.ts";
import type { Booking, Visit } from "./port.ts";
import { refuse } from "./refusals.ts";
import { someStarts } from "./understand.ts";

/** A new booking, or with `id` the new place of an existing one. */
export type Placing = Visit & { id?: string };

/** The client's own entry for a booking. Nobody else's is ever read, so nobody else's can be changed. */
function current(entries: Entry[], id: string, { now, caller }: CallContext, mark?: string): Entry {
  const own = entries.filter(({ value }) => value.id === id && value.mark !== mark);
  if (own.some(({ value }) => isHeld(value, now))) throw refuse("unsettled", caller.language);
  const entry = own.find(({ value }) => value.status === "booked");
  if (!entry) throw refuse("none", caller.language);
  return entry;
}

/** Takes the time in the bot's own records. Of all who race for it, in any process, one change applies. */
async function hold(desk: Desk, visit: Placing, context: CallContext, old?: Entry): Promise<Entry> {
  const { records, caller, now, signal } = context;
  const mark = markOf(context.idempotencyKey);
  const status = desk.schedule.outside ? "pending" : "booked";
  for (;;) {
    signal.throwIfAborted();
    const claim = await watchDay(records, visit.date);
    const openings = openingsIn(desk.settings, await freeLanes(desk, [visit.date], context, old?.value), visit);
    const lane = openings.find(({ starts }) => starts.includes(minutesOf(visit.time)))?.lane;
    if (!lane) throw refuse("taken", caller.language, "when", someStarts(openings, visit.time));
    const { id = mark, ...details } = visit;
    const entry = newEntry({
      ...details,
      with: lane.name || undefined,
      status,
      id,
      mark,
      place: lane.place,
      madeAt: now.toISOString(),
    });
    const freed = old && status === "booked" ? [deleting(old)] : [];
    if (await records.apply([claim(lane), saving(entry, caller.user), ...freed])) return { ...entry, version: 1 };
  }
}

/** Ends a placing that the outside schedule has taken: the old place is given up, and the hold becomes a booking. */
async function complete({ schedule }: Desk, entry: Entry, context: CallContext): Promise<void> {
  const { id, mark } = entry.value;
  const old = (await entriesOf(context.records, context.caller.user)).filter(
    ({ value }) => value.id === id && value.mark !== mark,
  );
  for (const { value } of old.filter((each) => each.value.status === "booked")) {
    await schedule.outside?.remove(value, context.signal).catch((error) => {
      // Half of the move is done, so no failure here is a refusal.
      throw new TemporaryFailure(describeError(error), { refused: false });
    });
  }
  await context.records.apply([saving(entry, context.caller.user, "booked"), ...old.map(deleting)]);
}

function announce(booking: Booking, { emit, timezone, caller }: CallContext): Visit {
  emit({ type: "fact", name: "appointment", data: appointmentOf(booking, caller.user, timezone, caller.language) });
  return visitOf(booking);
}

/** A booking without what only the bot needs to know of it. */
export function visitOf(booking: Booking): Visit {
  const { id: _id, status: _status, mark: _mark, place: _place, madeAt: _madeAt, ...visit } = booking;
  return visit;
}

/** Books or moves. Under one key it does nothing twice. */
export async function place(desk: Desk, visit: Placing, context: CallContext): Promise<Visit> {
  const { records, caller, signal } = context;
  const mark = markOf(context.idempotencyKey);
  const entries = await entriesOf(records, caller.user);
  const begun = entries.find(({ value }) => value.mark === mark);
  if (begun && begun.value.status !== "pending") return announce(begun.value, context);

  const old = visit.id ? current(entries, visit.id, context, mark) : undefined;
  const entry = begun ?? (await hold(desk, visit, context, old));
  const { outside } = desk.schedule;
  if (!outside) return announce(entry.value, context);
  try {
    if (!(await outside.put(entry.value, signal, old?.value))) throw refuse("taken", caller.language, "when");
  } catch (error) {
    // The time stays held for as long as this attempt or an earlier one may have written it.
    if (!begun && !mayHaveActed(error)) await records.apply([deleting(entry)]);
    throw error;
  }
  await complete(desk, entry, context);
  return announce(entry.value, context);
}

/** Finds out what came of a `place` whose answer was lost, and finishes it or lets its time go. */
export async function lookUpPlacing(desk: Desk, context: CallContext): Promise<Finding> {
  const mark = markOf(context.idempotencyKey);
  const entry = (await entriesOf(context.records, context.caller.user)).find(({ value }) => value.mark === mark);
  if (!entry) return { done: false };
  const booking = entry.value;
  if (booking.status === "pending") {
    const found = await desk.schedule.outside?.find(booking, context.signal);
    if (!found && ageMs(booking, context.now) > LONGEST_REQUEST_MS) {
      await context.records.apply([deleting(entry)]);
      return { done: false };
    }
    if (found?.date !== booking.date || found.time !== booking.time) return undefined;
    await complete(desk, entry, context);
  }
  return { done: true, result: announce(booking, context) };
}

export async function cancel({ schedule }: Desk, id: string, context: CallContext): Promise<void> {
  const entries = await entriesOf(context.records, context.caller.user);
  if (!entries.some(({ value }) => value.id === id && value.status === "cancelled")) {
    const entry = current(entries, id, context);
    await schedule.outside?.remove(entry.value, context.signal);
    await context.records.apply([{ ...saving(entry, context.caller.user, "cancelled"), ifVersion: undefined }]);
  }
  context.emit({ type: "fact", name: "appointment_cancelled", data: { id } });
}
