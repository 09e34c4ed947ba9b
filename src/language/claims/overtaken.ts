// What later calls do to an earlier call or report.
import { type Action, oppositesOf } from "./actions.ts";
import type { Deed, News } from "./deed.ts";
import { coincide, type Details, differ, overlap } from "./details.ts";
import type { Case, Evidence } from "./evidence.ts";
import { leavesOf } from "./leaves.ts";
import { saysPaid } from "./money.ts";

/** Whether a later write took back what a call did or showed. */
export function isUndone(deed: Deed, actions: Iterable<Action>, { writes }: Evidence): boolean {
  const opposites = oppositesOf(actions);
  for (let at = deed.writesBefore; at < writes.length && opposites.size > 0; at++) {
    const later = writes[at] as Deed;
    if (!later.call.ok || later.profile === deed.profile || !overlap(later.profile.actions, opposites)) continue;
    if (overlap(later.details.ids, deed.details.ids)) return true;
    // Booking anew and then cancelling, in one turn, is how a visit is moved.
    const isSameRecord = overlap(later.profile.things, deed.profile.things) && !differ(later.details, deed.details);
    if (isSameRecord && deed.call.earlier) return true;
  }
  return false;
}

/** A visit that has since been moved has the day and time of the move. */
export function detailsNow(news: News, moves: readonly Deed[]): Details {
  let { details } = news;
  for (const move of moves) {
    const isFromIt = coincide(move.formerDetails, details);
    if (move.writesBefore >= news.writesBefore && move !== news && (isFromIt || overlap(move.details.ids, details.ids)))
      details = move.details;
  }
  return details;
}

/** «Оплата получена» speaks of the latest bill that it could, so an older payment does not make it true. */
export function isBilledAnew({ writesBefore }: News, { claim, named, evidence }: Case): boolean {
  const isItsBill = ({ call, profile, details }: Deed) => call.ok && profile.asksForMoney && !differ(named, details);
  return saysPaid(claim) && evidence.writes.slice(writesBefore).some(isItsBill);
}

/** Whether the client's whole list of such records has just been read, and is empty: staff have removed it. */
export function isGone({ call, profile, writesBefore }: Deed, { reads }: Evidence): boolean {
  const read = reads.at(-1);
  if (!call.earlier || !read || read.call.earlier || read.writesBefore <= writesBefore) return false;
  const isOfItsRecords =
    profile.actions.has("book") && !read.profile.isSearch && overlap(read.profile.namedThings, profile.namedThings);
  return isOfItsRecords && leavesOf(read.call.arguments ?? {}).length + leavesOf(read.call.result).length === 0;
}
