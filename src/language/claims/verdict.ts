// What the rules make of each claim of a reply, and what they leave to the second network.
import type { Pair } from "./backing/network.ts";
import { pairOf } from "./backing/pair.ts";
import { casesOf } from "./cases.ts";
import type { ClaimContext } from "./context.ts";
import type { Deed } from "./deed.ts";
import { chanceOfClaim, chanceOfNoCall } from "./doubt.ts";
import type { Case, Match } from "./evidence.ts";
import { freesFormerTime } from "./former-time.ts";
import { isPlainlyOther, isPlainlyShown } from "./plain-cases.ts";
import { isPromiseBacked } from "./promises.ts";
import { announcesRead, readBehind } from "./reads.ts";
import { isOfTakenSlot, isReasonOfFailure, isWordedByService } from "./refusals.ts";
import { isBackedByReport } from "./reports.ts";
import { writeBehind } from "./writes.ts";

/** A claim is withheld when it is more likely unbacked than not. */
export const MAX_DOUBT = 0.5;
/** A long dialog has called many functions, of which only the best fits can matter. */
const MAX_CANDIDATES = 4;

/** Pairs stand for an open verdict: the claim passes if one of these calls backs it. */
export type Verdict = "passes" | "unbacked" | Pair[];

/** What backs a claim whichever function it speaks of. */
function isBackedOutright(found: Case): boolean {
  if (isWordedByService(found)) return true;
  if (found.claim.voice === "promise") return isPromiseBacked(found);
  return [announcesRead, isBackedByReport, isReasonOfFailure, isOfTakenSlot, freesFormerTime].some((rule) =>
    rule(found),
  );
}

/** The calls with results that the rules let back a claim. */
function candidatesFor(found: Case): [Deed, Match][] {
  const candidates: [Deed, Match][] = [];
  if (found.claim.owner || found.claim.voice === "promise") return candidates;
  for (const match of found.matches) {
    const deed = (match.profile.isWrite ? writeBehind : readBehind)(match.profile, found);
    if (deed?.call.result !== undefined && !isPlainlyOther(deed, match, found)) candidates.push([deed, match]);
    if (candidates.length === MAX_CANDIDATES) break;
  }
  return candidates;
}

function verdictOn(found: Case, chance: number): Verdict {
  if (isBackedOutright(found)) return "passes";
  const ofNoCall = chanceOfNoCall(found);
  const isDoubted = chance * ofNoCall > MAX_DOUBT;
  // A faint claim is still read beside the results, unless a call with none already explains it.
  const candidates = isDoubted || ofNoCall === 1 ? candidatesFor(found) : [];
  if (candidates.length === 0) return isDoubted ? "unbacked" : "passes";
  if (candidates.some(([deed, match]) => isPlainlyShown(deed, match, found))) return "passes";
  return candidates.map(([deed, match]) => pairOf(deed, match, found));
}

export function verdictsOn(reply: string, context: ClaimContext): { found: Case; verdict: Verdict }[] {
  let followsBacked = false;
  return casesOf(reply, context).map((found) => {
    found.followsBacked = followsBacked;
    const chance = chanceOfClaim(found.claim, found.evidence);
    const verdict = verdictOn(found, chance);
    followsBacked ||= verdict !== "unbacked" && chance > MAX_DOUBT;
    return { found, verdict };
  });
}
