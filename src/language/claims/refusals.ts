import { spaced } from "./clauses.ts";
import { differ, leavesOf } from "./details.ts";
import type { Case, Deed } from "./evidence.ts";
import { isSummary } from "./fit.ts";
import { couldBeOwnAct } from "./reads.ts";
import { finishedIn, namesAction, statusWords } from "./statuses.ts";
import { ALREADY } from "./writes.ts";

/** Whether the sentence is what a function of this turn gave to be said. Even so, a refusal has done nothing. */
export function isWordedByService({ claim, evidence }: Case): boolean {
  if (claim.voice === "did" || claim.voice === "doing") return false;
  const isSaid = ([key, leaf]: [string, unknown]) =>
    key === "client_message" && typeof leaf === "string" && leaf.includes(claim.sentence);
  return evidence.resultsNow.some((result) => [...leavesOf(result)].some(isSaid));
}

/** «Заказ уже отгружен, отменить нельзя»: a refusal says how things stand, though never that the call was done. */
export function isReasonOfFailure(found: Case): boolean {
  const { claim, fits, named, evidence } = found;
  if (claim.voice !== "state") return false;
  const isRefusal = /^(?:отклон|отказ|reject|declin)/.test(claim.verb ?? "");
  if (isRefusal && !fits.some(({ sharesVerb }) => sharesVerb)) return evidence.failedNow.length > 0;
  const isAlready = ALREADY.test(spaced(claim.words));
  const explains = (deed: Deed) => {
    const { call, profile } = deed;
    const fit = fits.find((one) => one.profile === profile);
    const isOfItsObject = fit?.sharesObject || claim.things.size === 0 || isSummary(claim);
    const isOwnAction = fit?.action === "same" || (fit?.action !== "other" && isOfItsObject);
    const saysSo = namesAction(finishedIn(call.result), claim) && !differ(named, deed.details);
    if (saysSo && ALREADY.test(spaced(statusWords(call.result)))) return isAlready || !isOwnAction;
    if (isOwnAction || call.earlier) return false;
    return saysSo || (evidence.admitsFailure && (isAlready || !couldBeOwnAct(found)));
  };
  return evidence.writes.some((deed) => !deed.call.ok && explains(deed));
}
