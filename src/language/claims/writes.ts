import type { Action } from "./actions.ts";
import { spaced } from "./clauses.ts";
import type { Deed } from "./deed.ts";
import { agree, coincide, detailsIn, differ, overlap } from "./details.ts";
import type { Case } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";
import { isVague } from "./fit.ts";
import { actionsNamedBy, meaningOf, phrasePattern } from "./lexicon.ts";
import { namesReceipt, saysPaid, showsMoneyMoved } from "./money.ts";
import { detailsNow, isGone, isUndone } from "./overtaken.ts";
import type { Profile } from "./profile.ts";
import { deniesAction } from "./statuses.ts";

export const ALREADY = phrasePattern(
  "уже ранее раньше вчера already earlier previously yesterday бұрын әлдеқашан кеше",
);
export const ONCE_MORE = phrasePattern(`
  еще_(?:раз|один|одну|одно) тоже также снова заново повторно втор(?:ой|ую) друг(?:ой|ую) again another also too
  second тағы қайта қайтадан
`);

const BOTH = phrasePattern("об[ае] обоих обеих both екеуі~");
/** To ask for one of these is to ask for one more. */
const REPEATABLE: readonly Action[] = ["book", "make", "add", "tell"];

/** «Закажите чайник» after an order, or «передайте менеджеру» after another note. */
function isOrderedAnew({ call, profile, details }: Deed, { claim, evidence: { request } }: Case): boolean {
  if (agree(request.details, details)) return false;
  if (call.settled && profile.actions.has("tell") && claim.voice === "did") return !request.hasQuestionMark;
  const does = (action: Action) =>
    profile.actions.has(action) ||
    (action === "book" && profile.actions.has("make") && profile.namedThings.has("order"));
  // «Готово» answers whatever has just been asked for.
  return request.ordered.some((action) => (does(action) ? REPEATABLE.includes(action) : claim.isBare));
}

/** Whether the client now asks for something that an earlier call was not about. */
function isStale(deed: Deed, found: Case): boolean {
  const { claim, named, evidence } = found;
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
  if (!namesIt && !evidence.asksBack && !evidence.admitsFailure && isOrderedAnew(deed, found)) return true;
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

/** Whether it tells of a second record that no call has made: «на пятницу и на субботу», «обе записи». */
function namesOneMore(deed: Deed, { claim, evidence }: Case): boolean {
  const { writes, callsOf, today } = evidence;
  const isUnmade = (words: readonly string[]) => {
    const other = detailsIn(words, today);
    const isOfIt = ({ call, details }: Deed) => call.ok && coincide(other, details);
    return differ({ ...other, amounts: new Set() }, deed.details) && !writes.some(isOfIt);
  };
  if (claim.alsoFor.some(isUnmade)) return true;
  if (!BOTH.test(spaced(claim.words))) return false;
  const [first, second, third] = callsOf(deed.profile).slice(-3);
  return !third && first?.call.ok === true && second?.call.ok === false;
}

/** The latest call of a write that could have done what a claim says, if each order that it names has one. */
export function writeBehind(profile: Profile, found: Case): Deed | undefined {
  const { claim, named, namedFormer, evidence } = found;
  const backsFor = (id?: string) => (deed: Deed) =>
    deed.call.ok &&
    (!mustReport(deed, found) || showsMoneyMoved(deed.call.result, claim)) &&
    !differ(id ? { ...named, ids: new Set([id]) } : named, detailsNow(deed, evidence.moves)) &&
    !(differ(namedFormer, deed.formerDetails) && differ(namedFormer, deed.details)) &&
    !(deed.call.earlier && (claim.voice === "doing" || claim.voice === "promise" || isStale(deed, found))) &&
    !deniesAction(deed.call.result, claim) &&
    !namesOneMore(deed, found) &&
    !isGone(deed, evidence) &&
    !isUndone(deed, deed.profile.actions, evidence);
  const ids = claim.listedIds.length > 0 ? claim.listedIds : [undefined];
  const deeds = ids.map((id) => evidence.callsOf(profile).findLast(backsFor(id)));
  return deeds.includes(undefined) ? undefined : deeds[0];
}
