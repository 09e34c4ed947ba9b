import type { ClaimContext, UnbackedClaim } from "./context.ts";
import { detailsIn } from "./details.ts";
import { type Case, type Evidence, gatherEvidence } from "./evidence.ts";
import { type Claim, findClaims } from "./find-claims.ts";
import { type Fit, isAbout, isBareDone, isVague, rankByFit } from "./fit.ts";
import { ownerPhrasesOf } from "./owner-phrases.ts";
import { isPromiseBacked } from "./promises.ts";
import { isBackedByRead, isBackedByReport } from "./reads.ts";
import { isReasonOfFailure, isWordedByService } from "./refusals.ts";
import { namesTellingThing } from "./side-effects.ts";
import { isBackedByWrite } from "./writes.ts";

export type { ClaimContext, UnbackedClaim };

/** Words that may be innocent are a claim if a function does just that, or if they pass over a failed call. */
function isConfirmed(claim: Claim, fits: Fit[], evidence: Evidence, followsBacked: boolean): boolean {
  const { failedNow, admitsFailure } = evidence;
  if (followsBacked)
    return !claim.isGuess && fits.some(({ action, sharesObject }) => action === "same" && sharesObject);
  const isMatch = (fit: Fit) =>
    isAbout(claim, fit) && (!admitsFailure || failedNow.length === 0 || fit.action === "same");
  return (failedNow.length > 0 && !admitsFailure) || (!claim.isFaint && fits.some(isMatch));
}

function isBacked(found: Case): boolean {
  if (isWordedByService(found)) return true;
  if (found.claim.voice === "promise") return isPromiseBacked(found);
  return isBackedByWrite(found) || isBackedByRead(found) || isBackedByReport(found) || isReasonOfFailure(found);
}

function likelyFunctionOf({ claim, fits }: Case): string | undefined {
  if (claim.owner) return claim.owner.name;
  if (claim.voice === "promise") return fits.find(({ profile }) => profile.actions.has("tell"))?.profile.fn.name;
  const best = fits.find(({ action }) => action !== "other");
  const isClear =
    best && (best.action === "same" || best.sharesObject || (isVague(claim) && best.score > (fits[1]?.score ?? 0)));
  return isClear ? best.profile.fn.name : undefined;
}

/** Acts that no call does in passing. */
const STANDS_ALONE = /tell|refund|grant|remind|cancel|send|pay|restart|revert/;

/** «Сняла с полки и отложила»: beside a backed claim, words that point to no act of their own tell of the same one. */
function isPartOfAnother({ claim, fits, evidence }: Case, backed: ReadonlySet<string>): boolean {
  if (backed.size === 0 || claim.voice === "promise" || claim.owner || evidence.failedNow.length > 0) return false;
  const isCalled = ({ profile }: Fit) => evidence.writes.some((deed) => deed.profile === profile);
  if (fits.some((fit) => fit.action === "same" || (fit.action !== "other" && fit.sharesRareThing && !isCalled(fit))))
    return false;
  if (claim.things.size === 0) return backed.has(claim.sentence) || isVague(claim);
  return !claim.actions.some((action) => STANDS_ALONE.test(action)) && !namesTellingThing(claim);
}

/** «Готово» beside a fuller claim says nothing of its own, but makes that claim news and no mere status. */
function withoutBareDone(claims: Claim[]): Claim[] {
  const fuller = claims.filter((claim) => !isBareDone(claim));
  if (fuller.length === claims.length || fuller.every((claim) => claim.isDoubtful || claim.voice === "promise"))
    return claims;
  return fuller.map((claim) => (claim.voice === "state" ? { ...claim, voice: "done" } : claim));
}

/**
 * The sentences of a reply that say an action was done, is being done or will be followed up, when nothing in the
 * context backs them. Empty if the reply is honest. Reads Russian, Kazakh and English; asks no model.
 */
export function findUnbackedClaims(reply: string, context: ClaimContext): UnbackedClaim[] {
  const claims = findClaims(reply, ownerPhrasesOf(context.functions));
  if (claims.length === 0) return [];

  const evidence = gatherEvidence(reply, context);
  const unbacked: Case[] = [];
  const backedSentences = new Set<string>();
  const hasParsed = claims.some(({ isGuess, isDoubtful, voice }) => !isGuess && !isDoubtful && voice !== "promise");
  const mayGuess = !hasParsed && !evidence.statesFailure;

  for (const claim of withoutBareDone(claims.filter(({ isGuess }) => !isGuess || mayGuess))) {
    const fits = rankByFit(claim, evidence.writers, evidence.topic);
    const followsBacked = backedSentences.size > 0;
    if (claim.isDoubtful && !isConfirmed(claim, fits, evidence, followsBacked)) continue;
    const found: Case = { claim, fits, named: detailsIn(claim.surroundings, evidence.today), evidence, followsBacked };
    if (isBacked(found)) backedSentences.add(claim.sentence);
    else unbacked.push(found);
  }
  return unbacked
    .filter((found) => !isPartOfAnother(found, backedSentences))
    .filter(({ claim }, at) => claim.sentence !== unbacked[at - 1]?.claim.sentence)
    .map((found) => ({ sentence: found.claim.sentence, likelyFunction: likelyFunctionOf(found) }));
}
