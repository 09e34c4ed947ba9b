// When the word of staff, a notice or a verified fact backs a claim.
import { oppositesOf } from "./actions.ts";
import { spaced } from "./clauses.ts";
import type { Deed, News } from "./deed.ts";
import { agree, detailsOfLeaves, differ, overlap } from "./details.ts";
import type { Case } from "./evidence.ts";
import { findClaims } from "./find-claims.ts";
import { isOfMoney, isVague } from "./fit.ts";
import { leavesOf } from "./leaves.ts";
import { perWord, thingsIn } from "./lexicon.ts";
import { detailsNow, isBilledAnew } from "./overtaken.ts";
import { reportsAction, statusWords } from "./statuses.ts";
import { ALREADY } from "./writes.ts";

const MAX_REMEMBERED_TEXTS = 1000;

const actionsClaimedIn = perWord(
  (text) => findClaims(text).flatMap(({ voice, odds, actions }) => (voice !== "promise" && odds > 0 ? [actions] : [])),
  MAX_REMEMBERED_TEXTS,
);

/** A fact is about the things that it names, and a payment is about whatever was paid for. */
function isInFact(fact: unknown, { claim }: Case): boolean {
  const isOfItsThing = isOfMoney(claim) || overlap(claim.things, thingsIn(statusWords(fact)));
  return claim.voice !== "did" && isOfItsThing && reportsAction(fact, claim);
}

function isInText(text: string, { claim }: Case): boolean {
  const isSame = (actions: readonly string[]) => isVague(claim) || claim.actions.some((one) => actions.includes(one));
  if (actionsClaimedIn(text).some(isSame)) return true;
  return !text.includes("?") && reportsAction(text.split(/[.,;:\n]/), claim);
}

/** Whether a later write took it back, or was tried for the same end and so speaks for itself. */
function isOvertaken(report: News, { claim, writers, named, evidence }: Case): boolean {
  const opposites = oppositesOf(claim.actions);
  const overtakes = ({ call, profile, details }: Deed) => {
    const fit = writers.find((one) => one.profile === profile);
    if (claim.things.size > 0 && !fit?.sharesObject) return false;
    if (call.ok && overlap(profile.actions, opposites)) return !differ(details, report.details);
    return (fit?.action === "same" || isVague(claim)) && !differ(named, details);
  };
  return evidence.writes.slice(report.writesBefore).some(overtakes);
}

/** Whether the client now asks for something that the report was not about. */
function isStale({ details }: News, { claim, named, evidence: { request } }: Case): boolean {
  if (agree(named, details) || agree(request.details, details)) return false;
  if (request.details.ids.size > 0 && differ(request.details, details)) return true;
  if (ALREADY.test(spaced(claim.words)) || isOfMoney(claim)) return false;
  return request.ordered.some((action) => isVague(claim) || claim.actions.includes(action));
}

export function isBackedByReport(found: Case): boolean {
  const { claim, named, evidence } = found;
  if (claim.voice === "doing") return false;
  return evidence.reports.some(({ content, writesBefore }) => {
    if (!(typeof content === "string" ? isInText(content, found) : isInFact(content, found))) return false;
    const report = { writesBefore, details: detailsOfLeaves(leavesOf(content)) };
    return (
      !differ(named, detailsNow(report, evidence.moves)) &&
      !isOvertaken(report, found) &&
      !isBilledAnew(report, found) &&
      !isStale(report, found)
    );
  });
}
