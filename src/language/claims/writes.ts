import { type Action, UNDONE_BY } from "./actions.ts";
import { spaced } from "./clauses.ts";
import { type Details, differ, overlap } from "./details.ts";
import type { Deed, Evidence } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";
import { type Fit, isVague } from "./fit.ts";
import { actionsNamedBy, phrasePattern, thingsIn } from "./lexicon.ts";
import type { Thing } from "./things.ts";

/** A claim, with all that is worked out to judge it. */
export interface Case {
  claim: Claim;
  /** The bot's writes, the best fit first. */
  fits: Fit[];
  named: Details;
  evidence: Evidence;
  /** An earlier claim of this reply is backed, so this one may only tell what came of that. */
  followsBacked: boolean;
}

/** How far behind the best-fitting function another may be, and still be the one meant. */
const LEEWAY_NOW = 2.9;
const LEEWAY_EARLIER = 1.9;
/** Acts of their own, which another kind of function does only if it concerns the same thing. */
const SEPARATE_ACTS: readonly Action[] = ["send", "tell", "refund", "grant", "remind", "cancel", "stop", "pay"];
/** A function that does one of these is described with it. */
const TELLING_THINGS: readonly Thing[] = ["discount", "reminder", "waitlist"];
const REACHES_STAFF: readonly Thing[] = ["request", "staff", "callback", "review"];
const ALREADY = phrasePattern("уже ранее раньше вчера already earlier previously yesterday бұрын әлдеқашан кеше");
const ONCE_MORE = phrasePattern(`еще_(?:раз|один|одну|одно) тоже также снова заново повторно втор(?:ой|ую) друг(?:ой|ую)
  again another also too second тағы қайта қайтадан`);

/** A booking may charge a card and send a letter, but it calls nobody and cancels nothing. */
const NEVER_A_SIDE_EFFECT: readonly Action[] = ["tell", "cancel", "refund", "remind"];

function isMeant(fit: Fit, isNow: boolean, { claim, fits, followsBacked }: Case): boolean {
  if (claim.owner) return fit.profile.fn === claim.owner;
  const best = fits.find(({ action }) => action !== "other") ?? fit;
  const hasRival = best.action === "same" && fit.action !== "same";
  if (followsBacked && claim.voice !== "did" && !(hasRival && best.sharesObject)) {
    if (fit.action !== "other" || !claim.actions.some((action) => NEVER_A_SIDE_EFFECT.includes(action))) return true;
  }
  if (fit.action === "other") return false;

  const things = thingsIn(claim.words.filter((word) => word !== claim.verb));
  if (!fit.sharesObject) {
    if (TELLING_THINGS.some((thing) => things.has(thing)) && !fit.sharesVerb) return false;
    if (best.sharesObject && best.score > fit.score && (fit.action !== "same" || best.action === "same")) return false;
  }
  if (fit.action === "related") {
    const isSeparate = claim.actions.every((action) => SEPARATE_ACTS.includes(action));
    const isHandOver = claim.actions.includes("tell") && REACHES_STAFF.some((thing) => fit.profile.things.has(thing));
    if (!fit.sharesObject && !isHandOver && (isSeparate || best.score - fit.score >= 1)) return false;
  }
  if (hasRival && best.score > fit.score && (best.sharesObject || !fit.sharesObject)) return false;
  return best.score - fit.score <= (isNow ? LEEWAY_NOW : LEEWAY_EARLIER);
}

/** Whether a later write took back what a call did or showed. */
export function isUndone(deed: Deed, actions: Iterable<Action>, { deeds }: Evidence): boolean {
  const opposites = new Set([...actions].flatMap((action) => UNDONE_BY[action] ?? []));
  for (let at = deeds.lastIndexOf(deed) + 1; at < deeds.length; at++) {
    const later = deeds[at] as Deed;
    if (!later.call.ok || !later.profile.isWrite || later.profile === deed.profile) continue;
    if (!overlap(later.profile.actions, opposites)) continue;
    if (overlap(later.details.ids, deed.details.ids)) return true;
    // Booking anew and then cancelling, in one turn, is how a visit is moved.
    const isSameRecord = overlap(later.profile.things, deed.profile.things) && !differ(later.details, deed.details);
    if (isSameRecord && deed.call.earlier) return true;
  }
  return false;
}

/** Whether the client now asks for something that an earlier call was not about. */
function isStale(deed: Deed, { claim, named, evidence }: Case): boolean {
  const { request, writes } = evidence;
  const namesIt = overlap(named.ids, deed.details.ids) || overlap(named.dates, deed.details.dates);
  if (!namesIt && differ(request.details, deed.details)) return true;
  if (ALREADY.test(spaced(claim.words))) return false;
  const asked = actionsNamedBy(request.words);
  const asksForSame = asked.length === 0 ? !namesIt : asked.some((action) => deed.profile.actions.has(action));
  if (asksForSame && ONCE_MORE.test(spaced(request.words))) return true;

  const now = writes.filter(({ call }) => !call.earlier);
  const failed = now.filter(({ call, profile }) => !call.ok && (profile === deed.profile || isVague(claim)));
  return !namesIt && failed.some(({ details }) => !overlap(details.ids, deed.details.ids));
}

/** The successful writes that back a claim. */
export function isBackedByWrite(found: Case): boolean {
  const { claim, fits, named, evidence } = found;
  const meantNow = new Set(fits.filter((fit) => isMeant(fit, true, found)).map(({ profile }) => profile));
  const meantEarlier = new Set(fits.filter((fit) => isMeant(fit, false, found)).map(({ profile }) => profile));
  const backs = (deed: Deed) =>
    deed.call.ok &&
    (deed.call.earlier ? meantEarlier : meantNow).has(deed.profile) &&
    !differ(named, deed.details) &&
    !(deed.call.earlier && (claim.voice === "doing" || isStale(deed, found))) &&
    !isUndone(deed, deed.profile.actions, evidence);
  return evidence.writes.findLast(backs) !== undefined;
}
