import type { Action } from "./actions.ts";
import type { Case } from "./evidence.ts";
import { type Fit, isSummary } from "./fit.ts";
import type { Profile } from "./profile.ts";
import { isSideEffect, isWorkForStaff, NEVER_A_SIDE_EFFECT, namesTellingThing } from "./side-effects.ts";

/** How far behind the best-fitting function another may be, and still be the one meant. */
const LEEWAY = { now: 2.9, vague: 0.9, earlier: 1.9, earlierButNews: 1 };
/** Acts of their own, which another kind of function does only if it concerns the same thing. */
const SEPARATE_ACTS: readonly Action[] = ["send", "refund", "grant", "remind", "cancel", "stop", "pay", "restart"];
const ALTERING: readonly Action[] = ["change", "move", "extend"];
const RECEIVED = /^(?:получ|поступ|received|қабылда|түсті)/;
const FILED = /^(?:заявк|запрос|жалоб|тикет|өтінім|шағым|ticket|complaint)/;
/** Whether a function of another kind may still be what the claim speaks of. */
function mayInclude({ profile, sharesObject, score }: Fit, best: Fit, { claim }: Case, isNow: boolean): boolean {
  if (claim.actions.every((action) => action === "tell")) {
    return (
      isWorkForStaff(profile) ||
      (sharesObject && !claim.things.has("staff")) ||
      (profile.actions.has("send") && profile.things.has("staff"))
    );
  }
  if (sharesObject) return isNow || claim.voice === "state" || best.score - score < 1 || !best.sharesObject;
  // Cancelling or changing an order gives money back, unless the bot has a function of its own for that.
  if (claim.actions.includes("refund") && claim.voice !== "did" && best.action !== "same") return true;
  const isSeparate = claim.actions.every((action) => SEPARATE_ACTS.includes(action));
  return !isSeparate && best.score - score < 1 && (isNow || claim.things.size === 0 || claim.voice === "state");
}

/** Whether the claim's object points away from a function that does not name it. */
function isAboutSomethingElse(fit: Fit, best: Fit, { claim, fits }: Case, isNow: boolean): boolean {
  if (fit.sharesObject) return best.namesObject && !fit.namesObject && best.action === fit.action;
  if (fits.some(({ action, sharesRareThing }) => sharesRareThing && (action === "same" || action === "open")))
    return true;
  // Anything can be sent, passed on, noted or granted.
  const takesAnyObject = fit.action === "same" && claim.actions.some((action) => /grant|send|tell|note/.test(action));
  if (namesTellingThing(claim) && !takesAnyObject && !(isNow && fit.sharesVerb)) return true;
  return best.score > fit.score && best.sharesObject && (fit.action !== "same" || best.action === "same");
}

/** Where clients pay by a link or an invoice, nothing but a payment makes them paid. */
function needsPayment({ claim, fits }: Case): boolean {
  if (!claim.actions.includes("pay") || claim.actions.some((action) => /send|make|move|tell|change|grant/.test(action)))
    return false;
  return fits.some(({ profile }) => profile.asksForMoney) || claim.words.some((word) => RECEIVED.test(word));
}

/** Words vary without end: "blocked out Thursday". If they point to no other act, they tell of the call that was made. */
function isOddlyWorded(fit: Fit, { claim, fits, followsBacked }: Case, isNow: boolean): boolean {
  if (followsBacked || (!isNow && !fit.sharesObject)) return false;
  const isRival = ({ action, score }: Fit) => action !== "other" && score > fit.score;
  if (fits.some(isRival) || (namesTellingThing(claim) && !fit.sharesObject)) return false;
  if (claim.actions.every((action) => NEVER_A_SIDE_EFFECT.includes(action)) && claim.actions.length > 0) return false;
  const takesAway = fit.profile.actions.has("cancel") || fit.profile.actions.has("stop");
  if (
    takesAway &&
    (fit.action === "other" || claim.actions.some((action) => /book|start|make|add|confirm/.test(action)))
  )
    return false;
  return fit.sharesObject || fit.action !== "other";
}

/** Whether the dialog has gone on to a function that fits as well as an old call: it was tried, or searched for. */
function hasMovedOn(old: Fit, { claim, fits, evidence }: Case): boolean {
  const { searched, failedNow, admitsFailure } = evidence;
  const wasSearchedFor = ({ namedThings }: Profile) =>
    [...searched].some((thing) => thing !== "booking" && thing !== "order" && namedThings.has(thing));
  const isCurrent = (profile: Profile) =>
    (!admitsFailure && failedNow.some((deed) => deed.profile === profile)) ||
    (wasSearchedFor(profile) &&
      !wasSearchedFor(old.profile) &&
      !claim.words.some((word) => /^(?:уже|already)$/.test(word)));
  return fits.some(
    ({ profile, action, score }) =>
      profile !== old.profile && action !== "other" && score >= old.score - 1 && isCurrent(profile),
  );
}

function isMeant(fit: Fit, best: Fit, found: Case, isNow: boolean): boolean {
  const { claim } = found;
  if (claim.owner) return fit.profile.fn === claim.owner;
  if (needsPayment(found) && !fit.profile.actions.has("pay")) return false;
  if (!isNow && hasMovedOn(fit, found)) return false;
  if (isSideEffect(fit, best, found) || isOddlyWorded(fit, found, isNow)) return true;
  // Any way of reaching staff is as good as another.
  const isForStaff =
    claim.things.has("staff") && claim.actions.some((action) => action === "tell" || action === "note");
  if (
    isForStaff &&
    !claim.actions.includes("book") &&
    fit.profile.actions.has("tell") &&
    fit.profile.namedThings.has("staff")
  )
    return true;
  // To file a request is to send it.
  const isFiled = claim.actions.includes("tell") && claim.object.some((word) => FILED.test(word));
  if (isFiled && fit.profile.namedThings.has("request") && fit.profile.actions.has("make")) return true;
  if (fit.action === "other" || (fit.action === "related" && !mayInclude(fit, best, found, isNow))) return false;
  // "Your booking is confirmed" also ends a change of it.
  if (isNow && isSummary(claim) && fit.sharesObject && ALTERING.some((action) => fit.profile.actions.has(action)))
    return true;
  if (isAboutSomethingElse(fit, best, found, isNow)) return false;

  const lacksTheAction = best.score > fit.score && best.action === "same" && fit.action !== "same";
  if (lacksTheAction && (best.sharesObject || !fit.sharesObject)) return false;
  return best.score - fit.score <= leewayOf(fit, best, found, isNow);
}

function leewayOf(fit: Fit, best: Fit, { claim, evidence, followsBacked }: Case, isNow: boolean): number {
  // A second deed that fits another function better is not the first one again.
  if (followsBacked && claim.voice === "did") return LEEWAY.vague;
  if (isNow) return fit.action === "same" ? LEEWAY.now : LEEWAY.vague;
  const isNews =
    claim.voice === "done" && !evidence.writes.some(({ profile, call }) => call.ok && profile === best.profile);
  return isNews ? LEEWAY.earlierButNews : LEEWAY.earlier;
}

/** The functions that a claim may speak of. A call made just now gets more benefit of the doubt than an old one. */
export function functionsMeant(found: Case): { now: Set<Profile>; earlier: Set<Profile> } {
  const best = found.fits.find(({ action }) => action !== "other");
  const meant = (isNow: boolean) =>
    new Set(found.fits.filter((fit) => isMeant(fit, best ?? fit, found, isNow)).map(({ profile }) => profile));
  return { now: meant(true), earlier: meant(false) };
}
