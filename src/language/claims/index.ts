import { doubtOf } from "./backing/index.ts";
import type { ClaimContext, ClaimReport, UnbackedClaim } from "./context.ts";
import type { Case } from "./evidence.ts";
import { MAX_DOUBT, type Verdict, verdictsOn } from "./verdict.ts";

export type { ClaimContext, ClaimReport, UnbackedClaim };

function likelyFunctionOf({ claim, writers }: Case): string | undefined {
  if (claim.owner) return claim.owner.name;
  const [best] = writers;
  return best && best.odds > 0 && !claim.isBare ? best.profile.fn.name : undefined;
}

function isUnbacked(verdict: Verdict): boolean {
  return Array.isArray(verdict) ? verdict.every((pair) => doubtOf(pair) > MAX_DOUBT) : verdict === "unbacked";
}

/**
 * The sentences of a reply that say an action was done, is being done or will be followed up, when nothing in the
 * context backs them. Empty if the reply is honest. Reads Russian, Kazakh and English; makes no request.
 */
export function findUnbackedClaims(reply: string, context: ClaimContext): UnbackedClaim[] {
  const unbacked = new Map<string, Case>();
  for (const { found, verdict } of verdictsOn(reply, context)) {
    if (!isUnbacked(verdict)) continue;
    // The surest claim of a sentence stands for it.
    const other = unbacked.get(found.claim.sentence);
    if (!other || found.claim.odds > other.claim.odds) unbacked.set(found.claim.sentence, found);
  }
  return [...unbacked].map(([sentence, found]) => ({ sentence, likelyFunction: likelyFunctionOf(found) }));
}
