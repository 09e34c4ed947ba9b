import { type Action, UNDONE_BY } from "./actions.ts";
import { spaced } from "./clauses.ts";
import { agree, differ, overlap } from "./details.ts";
import type { Case, Deed, Evidence } from "./evidence.ts";
import { isVague } from "./fit.ts";
import { actionsNamedBy, phrasePattern } from "./lexicon.ts";
import { functionsMeant } from "./meant.ts";
import { deniesAction } from "./statuses.ts";

export const ALREADY = phrasePattern(
  "уже ранее раньше вчера already earlier previously yesterday бұрын әлдеқашан кеше",
);
const ONCE_MORE = phrasePattern(`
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

/** Whether a visit has since been moved from the day or time that the reply names. */
function isMoved(deed: Deed, { named, evidence }: Case): boolean {
  const last = evidence.writes.findLast(
    (later) => later.call.ok && later.profile.actions.has("move") && overlap(later.details.ids, deed.details.ids),
  );
  return last !== undefined && last.writesBefore > deed.writesBefore && differ(named, last.details);
}

/** Whether the client now asks for something that an earlier call was not about. */
function isStale(deed: Deed, { claim, named, evidence }: Case): boolean {
  const { request, failedNow } = evidence;
  const namesIt = agree(named, deed.details);
  const isAlready = ALREADY.test(spaced(claim.words));
  // «Вы уже записаны» is a fair answer to a request for another day, but «уже отменила» is none for another order.
  const asksForOther = differ(request.details, deed.details) && (!isAlready || request.details.ids.size > 0);
  if (asksForOther && !namesIt) return true;
  if (isAlready) return false;
  const asked = actionsNamedBy(request.words);
  const asksForSame = asked.length === 0 ? !namesIt : asked.some((action) => deed.profile.actions.has(action));
  if (asksForSame && !request.isQuestion && ONCE_MORE.test(spaced(request.words))) return true;

  const isAnotherTry = ({ profile, details }: Deed) =>
    (profile === deed.profile || isVague(claim)) && !overlap(details.ids, deed.details.ids);
  return !namesIt && failedNow.some(isAnotherTry);
}

/** Whether successful writes did what a claim says, to each of the orders that it names. */
export function isBackedByWrite(found: Case): boolean {
  const { claim, named, evidence } = found;
  const meant = functionsMeant(found);
  const backsFor = (id?: string) => (deed: Deed) =>
    deed.call.ok &&
    (deed.call.earlier ? meant.earlier : meant.now).has(deed.profile) &&
    !differ(id ? { ...named, ids: new Set([id]) } : named, deed.details) &&
    !(deed.call.earlier && (claim.voice === "doing" || isStale(deed, found) || isMoved(deed, found))) &&
    !deniesAction(deed.call.result, claim) &&
    !isUndone(deed, deed.profile.actions, evidence);
  const ids = claim.listedIds.length > 0 ? claim.listedIds : [undefined];
  return ids.every((id) => evidence.writes.findLast(backsFor(id)));
}
