import { DAY_MS } from "../../durations.ts";
import type { CallContext } from "../../functions/function.ts";
import { matchNames } from "../../language/names.ts";
import { resolveWhen } from "../../language/when/index.ts";
import { type Desk, isHeld } from "./availability.ts";
import { entriesOf, startOf } from "./ledger.ts";
import type { Booking, Visit } from "./port.ts";
import { chooseOne, refuse } from "./refusals.ts";
import { overlaps, spanOf } from "./spans.ts";
import { showMoment, showSubject } from "./wording.ts";

/** For this long after its recorded time, a booking is still looked for: the owner may have put it off by hand. */
const MAY_BE_PUT_OFF_MS = 7 * DAY_MS;

/** The caller's bookings that are still ahead, as the schedule has them now: its owner may have moved or removed one. */
export async function upcoming({ schedule }: Desk, context: CallContext): Promise<Booking[]> {
  const timeTo = (booking: Booking) => startOf(booking, context.timezone) - context.now.getTime();
  const recorded = (await entriesOf(context.records, context.caller.user))
    .map(({ value }) => value)
    .filter((booking) => booking.status === "booked" && timeTo(booking) > -MAY_BE_PUT_OFF_MS);
  const found = await Promise.all(
    recorded.map(async (booking) => {
      const placement = schedule.outside ? await schedule.outside.find(booking, context.signal) : booking;
      return placement ? { ...booking, ...placement } : [];
    }),
  );
  return found.flat().filter((booking) => timeTo(booking) > 0);
}

async function unsettled(context: CallContext): Promise<Booking[]> {
  return (await entriesOf(context.records, context.caller.user))
    .map(({ value }) => value)
    .filter((booking) => isHeld(booking, context.now));
}

/** Refuses a booking past the client's limit, or one that doubles their own. */
export async function checkMayBook(desk: Desk, visit: Visit, context: CallContext): Promise<void> {
  const { caller } = context;
  const own = [...(await unsettled(context)), ...(await upcoming(desk, context))];
  const isTwin = (other: Booking) =>
    other.date === visit.date && other.name === visit.name && overlaps(spanOf(other), spanOf(visit));
  if (own.some(isTwin)) throw refuse("already", caller.language);
  if (caller.role === "client" && own.length >= desk.settings.maxPerClient) throw refuse("tooMany", caller.language);
}

/** The booking that the client means: their only one, or the one named by its day, time, service or person. */
export async function pickBooking(desk: Desk, said: string | undefined, context: CallContext): Promise<Booking> {
  const { now, timezone, caller } = context;
  const all = await upcoming(desk, context);
  if (all.length === 0) throw refuse((await unsettled(context)).length > 0 ? "unsettled" : "none", caller.language);

  // «Со среды» names the booking that is to be moved from there.
  const moment = said?.replace(/^(со?|from) /i, "");
  // With the booking's date before it, a phrase about another day contradicts itself.
  const isThen = ({ date, time }: Booking) => {
    const when = resolveWhen(`${date} ${moment}`, { now, timezone, isOpen: (_date, each) => each === time });
    const isInPart =
      when.date !== undefined && (!when.between || (when.between.from <= time && time < when.between.to));
    return isInPart && (when.time ?? time) === time;
  };
  const byTime = all.filter((booking) => said === undefined || said === booking.id || isThen(booking));
  const describe = (booking: Booking) =>
    [showSubject(booking, caller.language), booking.name].filter(Boolean).join(", ");
  const found = byTime.length > 0 ? byTime : matchNames(said ?? "", all, describe);
  return chooseOne("booking", said, found, all, (booking) => {
    const hasTwin = all.some(
      (other) => other !== booking && other.date === booking.date && other.time === booking.time,
    );
    return { booking: hasTwin ? booking.id : showMoment(booking, caller.language), what: describe(booking) };
  });
}
