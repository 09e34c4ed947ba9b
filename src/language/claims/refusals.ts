import { isPersonal, spaced } from "./clauses.ts";
import type { Deed } from "./deed.ts";
import { differ } from "./details.ts";
import type { Case } from "./evidence.ts";
import { type Fit, isOfMoney, isSummary, isVague } from "./fit.ts";
import { type Leaf, leavesOf } from "./leaves.ts";
import { phrasePattern } from "./lexicon.ts";
import { reportsAction, statusWords } from "./statuses.ts";
import { ALREADY } from "./writes.ts";

const SLOT = phrasePattern("(?:это|этот|that|this|бұл)_(?:время|слот|окно|окошко|time|slot|уақыт)");

/** Whether the sentence is what a function of this turn gave to be said. Even so, a refusal has done nothing. */
export function isWordedByService({ claim, evidence }: Case): boolean {
  if (claim.voice === "did" || claim.voice === "doing") return false;
  const isSaid = ({ key, value }: Leaf) =>
    key === "client_message" && typeof value === "string" && value.includes(claim.sentence);
  return evidence.resultsNow.some((result) => leavesOf(result).some(isSaid));
}

/** «Это время уже забронировано» is said of somebody else's booking. */
export function isOfTakenSlot({ claim: { voice, actions, words } }: Case): boolean {
  const text = spaced(words);
  const isOfSlot = SLOT.test(text) && ALREADY.test(text) && !isPersonal(words);
  return voice === "state" && actions.includes("book") && isOfSlot;
}

/** "I sent the request, but it was refused": the reply owns up to a failure, and tells of nothing that the bot can do. */
function isPartOfApology({ claim, writers, evidence }: Case): boolean {
  if (!evidence.statesFailure || evidence.failedNow.length === 0 || claim.voice === "doing") return false;
  const isAlready = ALREADY.test(spaced(claim.words));
  if (claim.owner || claim.isBare || (isSummary(claim) && !isAlready)) return false;
  if (claim.voice === "did") return isVague(claim) && [...claim.things].every((thing) => thing === "request");
  // With no result to read, "it is already so, and cannot be done" is taken as the refusal's reason.
  if (isAlready && evidence.failedNow.every(({ call }) => call.result === undefined)) return true;
  const hasFailed = ({ profile }: Fit) => evidence.failedNow.some((deed) => deed.profile === profile);
  if (writers[0] && hasFailed(writers[0]) && claim.opinion.voice() === "done") return false;
  return !writers.some((fit) => fit.action === "same" && (hasFailed(fit) || (fit.sharesObject && !isAlready)));
}

/** «Заказ уже отгружен, отменить нельзя»: a refusal says how things stand, though never that the call was done. */
export function isReasonOfFailure(found: Case): boolean {
  const { claim, writers, named, evidence } = found;
  // Where money stands is never taken on trust from a refusal that could have said it.
  const mustBeSaid = isOfMoney(claim) && evidence.failedNow.some(({ call }) => call.result !== undefined);
  if (!mustBeSaid && isPartOfApology(found)) return true;
  const isAlready = ALREADY.test(spaced(claim.words));
  if (claim.voice !== "state" && !(claim.voice === "done" && isAlready)) return false;
  const isRefusal = /^(?:отклон|отказ|reject|declin)/.test(claim.verb ?? "");
  if (isRefusal && !writers.some(({ sharesVerb }) => sharesVerb)) return evidence.failedNow.length > 0;
  const explains = (deed: Deed) => {
    const { call, profile } = deed;
    const fit = writers.find((one) => one.profile === profile);
    const isOfItsObject = fit?.sharesObject || claim.things.size === 0 || isSummary(claim);
    const isOwnAction = fit?.action === "same" || (fit?.action !== "other" && isOfItsObject);
    // «У вас уже есть запись» has no verb to look for.
    const isReported = claim.verb || !isAlready ? reportsAction(call.result, claim) : isOfItsObject;
    const saysSo = isReported && !differ(named, deed.details);
    if (saysSo && ALREADY.test(spaced(statusWords(call.result)))) return isAlready || !isOwnAction;
    if (isOwnAction || call.earlier) return false;
    const isMereState = claim.opinion.voice() === "state" && !writers.some(({ action }) => action === "same");
    return saysSo || (!mustBeSaid && evidence.admitsFailure && (isAlready || isMereState));
  };
  return evidence.writes.some((deed) => !deed.call.ok && explains(deed));
}
