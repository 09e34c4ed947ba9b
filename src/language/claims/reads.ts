import { agree, detailsOfValue, differ, leavesOf, overlap } from "./details.ts";
import type { Case, Deed } from "./evidence.ts";
import { type Claim, findClaims } from "./find-claims.ts";
import { isOfMoney, isVague } from "./fit.ts";
import { perWord, thingsIn } from "./lexicon.ts";
import type { Profile } from "./profile.ts";
import { finishedIn, namesAction, reportsAction, statusWords } from "./statuses.ts";
import { isUndone } from "./writes.ts";

const GONE = /cancel|отмен|аннул|жойыл/;
const INTRODUCES = /(?<![а-я])(?:вот|нашла?|проверила?)(?![а-я])|міне|\b(?:here|found)\b/i;
/** A shop's own statuses are too many to know, but these always have a word of their own. */
const NAMED_IN_STATUS = /cancel|refund|pay|move/;
const DELIVERED = /^(?:доставлен|вручен|delivered|жеткізілді|жеткізілген)/;
const ENDED = /^(?:получен|выполнен|завершен|выдан|received|completed|done|fulfilled|closed)/;
const MAX_REMEMBERED_REPORTS = 1000;

/** It says only that there is an order or a booking. */
export const isOfExistence = (claim: Claim) =>
  isVague(claim) || claim.actions.some((action) => action === "book" || action === "confirm");

const saysDelivered = ({ words }: Claim) => words.some((word) => DELIVERED.test(word));

/** The latest of some reads that is of the record which the claim names, shows it so, and has not been undone. */
function latestShowing(reads: readonly Deed[], shows: typeof resultSays, found: Case): Deed | undefined {
  const { claim, named, evidence } = found;
  return reads.findLast(
    (deed) => !differ(named, deed.details) && shows(deed, found) && !isUndone(deed, claim.actions, evidence),
  );
}

function resultSays({ call, profile }: Deed, { claim, named }: Case): boolean {
  if (profile.isSearch) return false;
  if (saysDelivered(claim)) return statusWords(call.result).some((word) => DELIVERED.test(word) || ENDED.test(word));
  const finished = finishedIn(call.result);
  const isListed = profile.things.has("booking") && claim.actions.includes("book") && claim.voice === "state";
  if (isListed && agree(named, detailsOfValue(call.result)) && !GONE.test(finished.join(" "))) return true;
  const isCaptured = claim.actions.includes("pay") && finished.some((word) => /^(?:succeeded|captured)$/.test(word));
  return isCaptured || namesAction(finished, claim);
}

/** Whether a result that does not have the claim's words may still mean the same, as "in_transit" does «отправлен». */
function resultAllows({ call, profile }: Deed, { claim, writers }: Case): boolean {
  if (call.result === undefined) return true;
  const isEmpty = ![...leavesOf(call.result)].some(([, leaf]) => leaf && leaf !== true);
  const isNews = claim.isParsed && claim.voice !== "state" && claim.opinion.voice() !== "state";
  if (isNews || claim.actions.some((action) => NAMED_IN_STATUS.test(action))) return false;
  if (profile.isSearch) return true;
  if (isEmpty || saysDelivered(claim)) return false;
  if (!claim.isParsed) return true;
  if (isOfExistence(claim)) return !GONE.test(finishedIn(call.result).join(" "));
  return !writers.some(({ action, sharesObject }) => action === "same" && (sharesObject || claim.things.size === 0));
}

/** Whether a read reported the state in so many words, or «Готово» only announces what one found. */
export function isShownByRead(found: Case): boolean {
  const { claim, evidence } = found;
  if (!claim.isBare) return latestShowing(evidence.reads, resultSays, found) !== undefined;
  const hasJustRead = evidence.failedNow.length === 0 && evidence.reads.some(({ call }) => !call.earlier);
  return hasJustRead && INTRODUCES.test(claim.sentence);
}

/** The latest call of a read that could have shown what a claim says. None shows that the bot has acted. */
export function readBehind(profile: Profile, found: Case): Deed | undefined {
  const { claim, evidence } = found;
  if (claim.owner || claim.isBare || claim.voice === "did" || (claim.voice === "doing" && claim.isParsed))
    return undefined;
  return latestShowing(evidence.callsOf(profile), resultAllows, found);
}

/** A fact is about the things that it names, and a payment is about whatever was paid for. */
function isOfClaimedThing(fact: unknown, { claim }: Case): boolean {
  return isOfMoney(claim) || overlap(claim.things, thingsIn(statusWords(fact)));
}

const actionsClaimedIn = perWord(
  (report) =>
    findClaims(report).flatMap(({ voice, odds, actions }) => (voice !== "promise" && odds > 0 ? [actions] : [])),
  MAX_REMEMBERED_REPORTS,
);

/** Whether a member of staff, a notice or a verified fact has said the same. */
export function isBackedByReport(found: Case): boolean {
  const { claim, named, evidence } = found;
  const saysSo = (report: unknown) => {
    if (typeof report !== "string")
      return claim.voice !== "did" && isOfClaimedThing(report, found) && reportsAction(report, claim);
    if (
      actionsClaimedIn(report).some((actions) => isVague(claim) || actions.some((one) => claim.actions.includes(one)))
    )
      return true;
    return !report.includes("?") && reportsAction(report.split(/[.,;:\n]/), claim);
  };
  return (
    claim.voice !== "doing" &&
    evidence.reports.some((report) => saysSo(report) && !differ(named, detailsOfValue(report)))
  );
}
