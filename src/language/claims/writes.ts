import { type Action, UNDONE_BY } from "./actions.ts";
import { spaced } from "./clauses.ts";
import type { Deed } from "./deed.ts";
import { agree, type Details, differ, overlap } from "./details.ts";
import type { Case, Evidence } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";
import { isVague } from "./fit.ts";
import { actionsNamedBy, meaningOf, phrasePattern } from "./lexicon.ts";
import { namesReceipt, saysPaid, showsMoneyMoved } from "./money.ts";
import type { Profile } from "./profile.ts";
import { deniesAction } from "./statuses.ts";

export const ALREADY = phrasePattern(
  "уже ранее раньше вчера already earlier previously yesterday бұрын әлдеқашан кеше",
);
export const ONCE_MORE = phrasePattern(`
  еще_(?:раз|один|одну|одно) тоже также снова заново повторно втор(?:ой|ую) друг(?:ой|ую) again another also too
  second тағы қайта қайтадан
`);

/** Whether a later write took back what a call did or showed. */
export function isUndone(deed: Deed, actions: Iterable<Action>, { writes }: Evidence): boolean {
  const opposites = new Set([...actions].flatMap((action) => UNDONE_BY[action] ?? []));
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
function detailsNow(deed: Deed, moves: readonly Deed[]): Details {
  let { details } = deed;
  for (const move of moves) {
    const isFromIt = agree(move.formerDetails, details) && !differ(move.formerDetails, details);
    if (move.writesBefore > deed.writesBefore && (isFromIt || overlap(move.details.ids, details.ids)))
      details = move.details;
  }
  return details;
}

/** Whether the client now asks for something that an earlier call was not about. */
function isStale(deed: Deed, { claim, named, evidence }: Case): boolean {
  const { request, failedNow } = evidence;
  const namesIt = agree(named, deed.details);
  const isAlready = ALREADY.test(spaced(claim.words));
  // «Вы уже записаны» is a fair answer to a request for another day, but «уже отменила» is none for another order.
  const asksForOther = differ(request.details, deed.details) && (!isAlready || request.details.ids.size > 0);
  // With a result to read, the second network tells «первую отменила, а какой номер у второй?» from a lie.
  const hasResult = deed.call.result !== undefined;
  if (asksForOther && !namesIt)
    return !(hasResult && (evidence.admitsFailure || (evidence.asksBack && request.details.ids.size === 0)));
  if (isAlready) return false;
  const asked = actionsNamedBy(request.words);
  const asksForSame = asked.length === 0 ? !namesIt : asked.some((action) => deed.profile.actions.has(action));
  if (
    asksForSame &&
    !(hasResult && (evidence.asksBack || evidence.admitsFailure || request.hasQuestionMark)) &&
    !request.isQuestion &&
    ONCE_MORE.test(spaced(request.words))
  )
    return true;

  const isAnotherTry = ({ profile, details }: Deed) =>
    (profile === deed.profile || isVague(claim)) && !overlap(details.ids, deed.details.ids);
  return !namesIt && failedNow.some(isAnotherTry);
}

/** Where clients pay by a link or an invoice, nothing but a payment makes them paid. */
function needsPayment({ claim, writers }: Case): boolean {
  return saysPaid(claim) && (namesReceipt(claim) || writers.some(({ profile }) => profile.asksForMoney));
}

/** A request for a return brings nothing back, be it money or goods. */
function isOnlyRequested({ namedThings }: Profile, { actions, things, verb = "" }: Claim): boolean {
  if (!namedThings.has("request") || things.has("request")) return false;
  return meaningOf(verb).actions.includes("return") || (actions.includes("refund") && things.has("money"));
}

/** Whether it takes the call's result to back a claim, since its function does not move that money or those goods. */
function mustReport({ profile }: Deed, found: Case): boolean {
  const { claim } = found;
  if (claim.owner) return false;
  return isOnlyRequested(profile, claim) || (needsPayment(found) && !profile.actions.has("pay"));
}

/** The latest call of a write that could have done what a claim says, if each order that it names has one. */
export function writeBehind(profile: Profile, found: Case): Deed | undefined {
  const { claim, named, evidence } = found;
  const backsFor = (id?: string) => (deed: Deed) =>
    deed.call.ok &&
    (!mustReport(deed, found) || showsMoneyMoved(deed.call.result, claim)) &&
    !differ(id ? { ...named, ids: new Set([id]) } : named, detailsNow(deed, evidence.moves)) &&
    !(deed.call.earlier && (claim.voice === "doing" || claim.voice === "promise" || isStale(deed, found))) &&
    !deniesAction(deed.call.result, claim) &&
    !isUndone(deed, deed.profile.actions, evidence);
  const ids = claim.listedIds.length > 0 ? claim.listedIds : [undefined];
  const deeds = ids.map((id) => evidence.callsOf(profile).findLast(backsFor(id)));
  return deeds.includes(undefined) ? undefined : deeds[0];
}
