import type { Action } from "./actions.ts";
import type { Case } from "./evidence.ts";
import { type Fit, isSummary } from "./fit.ts";
import type { Profile } from "./profile.ts";
import type { Thing } from "./things.ts";

/** How far behind the best-fitting function another may be, and still be the one meant. */
const LEEWAY = { now: 2.9, earlier: 1.9, earlierButNews: 0 };
/** Acts of their own, which another kind of function does only if it concerns the same thing. */
const SEPARATE_ACTS: readonly Action[] = ["send", "refund", "grant", "remind", "cancel", "stop", "pay", "restart"];
/** A booking may charge a card and send a letter, but it calls nobody and cancels nothing. */
const NEVER_A_SIDE_EFFECT: readonly Action[] = ["tell", "cancel", "refund", "remind", "restart", "revert", "move"];
/** A function that concerns one of these says so. */
const TELLING_THINGS: readonly Thing[] = [
  "discount",
  "reminder",
  "waitlist",
  "ride",
  "pass",
  "address",
  "fine",
  "limit",
];
const RECEIVED = /^(?:получ|поступ|received|қабылда|түсті)/;
const REACHES_STAFF: readonly Thing[] = ["request", "callback", "review"];

/** Whether a claim only tells what came of a call that the reply has already reported: "and the card was charged". */
function isSideEffect(fit: Fit, best: Fit, { claim, followsBacked, evidence }: Case): boolean {
  if (!followsBacked || claim.voice === "did") return false;
  const hasBestFailed = evidence.failedNow.some(({ profile }) => profile === best.profile);
  if (hasBestFailed && best !== fit && best.sharesObject) return false;
  if (isSummary(claim)) return true;
  if (best.action === "same" && fit.action !== "same" && (best.sharesObject || claim.things.size === 0)) return false;
  if (claim.actions.includes("tell")) return fit.action === "related" && isWorkForStaff(fit.profile);
  return fit.action !== "other" || !claim.actions.some((action) => NEVER_A_SIDE_EFFECT.includes(action));
}

const isWorkForStaff = ({ things }: Profile) => REACHES_STAFF.some((thing) => things.has(thing));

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
  if (fit.sharesObject) return false;
  if (fits.some(({ action, sharesRareThing }) => sharesRareThing && (action === "same" || action === "open")))
    return true;
  // Anything can be sent, passed on, noted or granted.
  const takesAnyObject = fit.action === "same" && claim.actions.some((action) => /grant|send|tell|note/.test(action));
  const isTelling = TELLING_THINGS.some((thing) => claim.things.has(thing));
  if (isTelling && !takesAnyObject && !(isNow && fit.sharesVerb)) return true;
  return best.score > fit.score && best.sharesObject && (fit.action !== "same" || best.action === "same");
}

/** Where clients pay by a link or an invoice, nothing but a payment makes them paid. */
function needsPayment({ claim, fits }: Case): boolean {
  if (!claim.actions.includes("pay") || claim.actions.some((action) => /send|make|move|tell|change/.test(action)))
    return false;
  return fits.some(({ profile }) => profile.asksForMoney) || claim.words.some((word) => RECEIVED.test(word));
}

function isMeant(fit: Fit, best: Fit, found: Case, isNow: boolean): boolean {
  const { claim, evidence } = found;
  if (claim.owner) return fit.profile.fn === claim.owner;
  if (needsPayment(found) && !fit.profile.actions.has("pay")) return false;
  if (isSideEffect(fit, best, found)) return true;
  if (fit.action === "other" || (fit.action === "related" && !mayInclude(fit, best, found, isNow))) return false;
  // "Your booking is confirmed" also ends a change of it.
  if (isNow && isSummary(claim) && fit.sharesObject && fit.action === "related") return true;
  if (isAboutSomethingElse(fit, best, found, isNow)) return false;

  const lacksTheAction = best.score > fit.score && best.action === "same" && fit.action !== "same";
  if (lacksTheAction && (best.sharesObject || !fit.sharesObject)) return false;
  const isNews =
    claim.voice === "done" && !evidence.writes.some(({ profile, call }) => call.ok && profile === best.profile);
  const leeway = isNow ? LEEWAY.now : LEEWAY[isNews ? "earlierButNews" : "earlier"];
  return best.score - fit.score <= leeway;
}

/** The functions that a claim may speak of. A call made just now gets more benefit of the doubt than an old one. */
export function functionsMeant(found: Case): { now: Set<Profile>; earlier: Set<Profile> } {
  const best = found.fits.find(({ action }) => action !== "other");
  const meant = (isNow: boolean) =>
    new Set(found.fits.filter((fit) => isMeant(fit, best ?? fit, found, isNow)).map(({ profile }) => profile));
  return { now: meant(true), earlier: meant(false) };
}
