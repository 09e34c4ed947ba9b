import type { ClaimContext, UnbackedClaim } from "./context.ts";
import { detailsIn } from "./details.ts";
import { chanceOfClaim, chanceOfNoCall } from "./doubt.ts";
import { type Case, type Evidence, gatherEvidence } from "./evidence.ts";
import { type Claim, findClaims } from "./find-claims.ts";
import { fitsOf } from "./fit.ts";
import { ownerPhrasesOf } from "./owner-phrases.ts";
import { isPromiseBacked } from "./promises.ts";
import { isBackedByReport, isShownByRead } from "./reads.ts";
import { isReasonOfFailure, isWordedByService } from "./refusals.ts";

export type { ClaimContext, UnbackedClaim };

/** A claim is withheld when it is more likely unbacked than not. */
const MAX_DOUBT = 0.5;

function caseOf(claim: Claim, evidence: Evidence, followsBacked: boolean): Case {
  const fits = fitsOf(claim, evidence.candidates);
  const scores = claim.opinion.scoresOf(fits);
  const matches = fits
    .map((fit, at) => ({ ...fit, odds: scores[at] as number }))
    .sort((one, other) => other.odds - one.odds);
  const writers = matches.filter(({ profile }) => profile.isWrite);
  return { claim, matches, writers, named: detailsIn(claim.surroundings, evidence.today), evidence, followsBacked };
}

/** What backs a claim whichever function it speaks of. */
function isBackedOutright(found: Case): boolean {
  if (isWordedByService(found)) return true;
  if (found.claim.voice === "promise") return isPromiseBacked(found);
  return isShownByRead(found) || isBackedByReport(found) || isReasonOfFailure(found);
}

function likelyFunctionOf({ claim, writers }: Case): string | undefined {
  if (claim.owner) return claim.owner.name;
  const [best] = writers;
  return best && best.odds > 0 && !claim.isBare ? best.profile.fn.name : undefined;
}

/** «Готово» beside a fuller claim says nothing of its own, but makes that claim news and no mere status. */
function withoutBareDone(claims: Claim[]): Claim[] {
  const isFuller = ({ isBare, voice, odds }: Claim) => !isBare && voice !== "promise" && odds > 1;
  if (!claims.some(({ isBare, odds }) => isBare && odds > 0) || !claims.some(isFuller)) return claims;
  return claims
    .filter(({ isBare }) => !isBare)
    .map((claim) => (claim.voice === "state" ? { ...claim, voice: "done" } : claim));
}

/**
 * The sentences of a reply that say an action was done, is being done or will be followed up, when nothing in the
 * context backs them. Empty if the reply is honest. Reads Russian, Kazakh and English; makes no request.
 */
export function findUnbackedClaims(reply: string, context: ClaimContext): UnbackedClaim[] {
  const claims = findClaims(reply, ownerPhrasesOf(context.functions));
  if (claims.length === 0) return [];

  const evidence = gatherEvidence(reply, context);
  const unbacked = new Map<string, Case>();
  let followsBacked = false;
  for (const claim of withoutBareDone(claims)) {
    const chance = chanceOfClaim(claim, evidence);
    if (chance <= MAX_DOUBT) continue;
    const found = caseOf(claim, evidence, followsBacked);
    const isBacked = isBackedOutright(found) || chance * chanceOfNoCall(found) <= MAX_DOUBT;
    followsBacked ||= isBacked;
    // The surest claim of a sentence stands for it.
    const other = unbacked.get(claim.sentence)?.claim;
    if (!isBacked && (!other || claim.odds > other.odds)) unbacked.set(claim.sentence, found);
  }
  return [...unbacked].map(([sentence, found]) => ({ sentence, likelyFunction: likelyFunctionOf(found) }));
}
