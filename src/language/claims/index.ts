import type { ClaimContext, UnbackedClaim } from "./context.ts";
import { detailsIn } from "./details.ts";
import { type Case, type Evidence, gatherEvidence } from "./evidence.ts";
import { type Claim, findClaims } from "./find-claims.ts";
import { type Fit, isAbout, isBareDone, isVague, rankByFit } from "./fit.ts";
import { ownerPhrasesOf } from "./owner-phrases.ts";
import { isPromiseBacked } from "./promises.ts";
import { isBackedByRead, isBackedByReport } from "./reads.ts";
import { isReasonOfFailure, isWordedByService } from "./refusals.ts";
import { isBackedByWrite } from "./writes.ts";

export type { ClaimContext, UnbackedClaim };

/** Words that may be innocent are a claim if a function does just that, or if they pass over a failed call. */
function isConfirmed(claim: Claim, fits: Fit[], { failedNow, admitsFailure }: Evidence): boolean {
  const isMatch = (fit: Fit) =>
    isAbout(claim, fit) && (!admitsFailure || failedNow.length === 0 || fit.action === "same");
  return (failedNow.length > 0 && !admitsFailure) || fits.some(isMatch);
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

/** «Подготовила и отправила», "marked it and passed it on": one act told in two verbs. */
function prepares(first: Claim | undefined, second: Claim): boolean {
  if (first?.sentence !== second.sentence || !/^(?:и|and)$/.test(second.words[0] as string)) return false;
  const isMinor = first.actions.every((action) => action === "make" || action === "note");
  return isMinor && first.voice === "did" && (first.things.size === 0 || second.things.size === 0);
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
  let followsBacked = false;

  for (const claim of withoutBareDone(claims)) {
    const fits = rankByFit(claim, evidence.writers, evidence.topic);
    if (claim.isDoubtful && (followsBacked || !isConfirmed(claim, fits, evidence))) continue;
    const found: Case = { claim, fits, named: detailsIn(claim.surroundings, evidence.today), evidence, followsBacked };
    if (!isBacked(found)) {
      unbacked.push(found);
      continue;
    }
    followsBacked = true;
    if (prepares(unbacked.at(-1)?.claim, claim)) unbacked.pop();
  }
  return unbacked
    .filter(({ claim }, at) => claim.sentence !== unbacked[at - 1]?.claim.sentence)
    .map((found) => ({ sentence: found.claim.sentence, likelyFunction: likelyFunctionOf(found) }));
}
