import type { Action } from "./actions.ts";
import type { Deed } from "./deed.ts";
import { detailsOfLeaves, differ, overlap } from "./details.ts";
import type { Case } from "./evidence.ts";
import { findClaims } from "./find-claims.ts";
import { isOfMoney, isSummary, isVague } from "./fit.ts";
import { leavesOf } from "./leaves.ts";
import { perWord, thingsIn } from "./lexicon.ts";
import { saysPaid, saysRefunded, showsMoneyMoved } from "./money.ts";
import type { Profile } from "./profile.ts";
import { hasStatus, reportsAction, saysDelivered, statusWords } from "./statuses.ts";
import { isUndone } from "./writes.ts";

const INTRODUCES = /(?<![а-я])(?:вот|нашла?|проверила?)(?![а-я])|міне|\b(?:here|found)\b/i;
const UNDER_WAY = /^(?:shipped|sent|transit|placed|packed|отправлен|отгружен|передан|пути|собран|жолда)/;
/** «Всё забронировано» after a search is a fainter claim than «вы записаны». */
const SURE_CLAIM = 4;
const ALTERING: readonly Action[] = ["cancel", "move", "change"];
const GOOD_FIT = 3;
const MAX_REMEMBERED_REPORTS = 1000;

/** Whether «Готово» only announces what a read has found. */
export function announcesRead({ claim, evidence }: Case): boolean {
  const hasJustRead = evidence.failedNow.length === 0 && evidence.reads.some(({ call }) => !call.earlier);
  return claim.isBare && hasJustRead && INTRODUCES.test(claim.sentence);
}

/** A shop's own statuses are too many to know, but payment, delivery and alterations have words of their own. */
function mayShow({ call: { result }, profile }: Deed, { claim, writers }: Case): boolean {
  const isAct = claim.voice === "did" || (claim.voice === "doing" && claim.isParsed);
  if (result === undefined) return !isAct;
  const isOwnWork = isSummary(claim) || writers.some(({ action }) => action === "same");
  const isOfOffers = profile.isSearch && !hasStatus(result);
  if (isOfOffers && (isAct || (isOwnWork && claim.odds > SURE_CLAIM))) return false;
  if (saysPaid(claim) || saysRefunded(claim)) return showsMoneyMoved(result, claim);
  const statuses = saysDelivered(claim.words) ? statusWords(result) : [];
  if (statuses.some((word) => UNDER_WAY.test(word))) return saysDelivered(statuses);
  const isAlteration = claim.actions.some((action) => ALTERING.includes(action));
  const [best] = writers;
  return !(isAlteration && best?.action === "same" && best.odds > GOOD_FIT) || reportsAction(result, claim);
}

/** The latest call of a read that is of the record which a claim names, could have shown it, and has not been undone. */
export function readBehind(profile: Profile, found: Case): Deed | undefined {
  const { claim, named, evidence } = found;
  if (claim.owner || claim.isBare) return undefined;
  return evidence
    .callsOf(profile)
    .findLast(
      (deed) => !differ(named, deed.details) && mayShow(deed, found) && !isUndone(deed, claim.actions, evidence),
    );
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
    evidence.reports.some((report) => saysSo(report) && !differ(named, detailsOfLeaves(leavesOf(report))))
  );
}
