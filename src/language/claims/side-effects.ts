import type { Action } from "./actions.ts";
import { leavesOf } from "./details.ts";
import type { Case, Deed } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";
import { type Fit, isSummary } from "./fit.ts";
import { thingsIn } from "./lexicon.ts";
import type { Profile } from "./profile.ts";
import { wordsOfName } from "./profile.ts";
import type { Thing } from "./things.ts";

/** A booking may charge a card and send a letter, but it calls nobody and cancels nothing. */
export const NEVER_A_SIDE_EFFECT: readonly Action[] = [
  "tell",
  "cancel",
  "refund",
  "remind",
  "restart",
  "revert",
  "move",
];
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
const COME_WITH_ANY_ACT: readonly Thing[] = ["message", "money", "refund", "card", "booking", "order", "ticket"];
const REACHES_STAFF: readonly Thing[] = ["request", "callback", "review"];

const BONUS = /^(?:скидк|бонус|балл|жеңілді|discount|bonus)/;

const tellsOfDiscount = ({ call }: Deed) =>
  [...leavesOf([call.arguments, call.result])].some(
    ([key, leaf]) => leaf && thingsIn(wordsOfName(key)).has("discount"),
  );

export const namesTellingThing = ({ things }: Claim) => TELLING_THINGS.some((thing) => things.has(thing));

/** Whether a claim only tells what came of a call that the reply has already reported: "and the card was charged". */
export function isSideEffect(fit: Fit, best: Fit, { claim, fits, followsBacked, evidence }: Case): boolean {
  if (!followsBacked) return false;
  const isOfMoney = claim.actions.some((action) => action === "pay" || action === "refund");
  if (isOfMoney && claim.object.some((word) => /^(?:difference|разниц)/.test(word))) return true;
  if (claim.voice === "did") return false;
  const hasBestFailed = evidence.failedNow.some(({ profile }) => profile === best.profile);
  if (hasBestFailed && best !== fit && best.sharesObject) return false;
  // «Визит перенесён, напоминание включено»: there is a function for that.
  const isOfAnother = ({ action, sharesRareThing }: Fit) =>
    sharesRareThing && (action !== "other" || namesTellingThing(claim));
  if (!fit.sharesRareThing && !isOfMoney && !claim.things.has("message") && fits.some(isOfAnother)) return false;
  if (claim.object.some((word) => BONUS.test(word)) && !fit.sharesRareThing)
    return evidence.writes.some(tellsOfDiscount);
  if (isSummary(claim)) return true;
  const comesAlong = !best.sharesObject && COME_WITH_ANY_ACT.some((thing) => claim.things.has(thing));
  if (best.action === "same" && fit.action !== "same" && !comesAlong) return false;
  if (claim.actions.includes("tell")) return fit.action === "related" && isWorkForStaff(fit.profile);
  return fit.action !== "other" || !claim.actions.some((action) => NEVER_A_SIDE_EFFECT.includes(action));
}

export const isWorkForStaff = ({ things }: Profile) => REACHES_STAFF.some((thing) => things.has(thing));
