// What the second network is told of a claim and a call. A change here needs new weights.
import type { Deed } from "../deed.ts";
import type { Case, Match } from "../evidence.ts";
import { cuesOfFit, featuresOf } from "../model/features.ts";
import { isPlainlyDone } from "../plain-cases.ts";
import { type Pair, TRAIT_COUNT } from "./network.ts";
import { traitsOfAct, traitsOfDialog, traitsOfNumbers } from "./traits.ts";
import { matchWords } from "./words.ts";

const TYPICAL_ODDS = 8;
const FAINT_ODDS = 2;

export function pairOf(deed: Deed, match: Match, found: Case): Pair {
  const { claim, writers, evidence, followsBacked } = found;
  const { profile, call } = deed;
  const rival = writers.find((writer) => !evidence.callsOf(writer.profile).some((made) => made.call.ok));
  // A call that another claim of the reply tells of is less likely to be behind this one too.
  const others = found.neighbours().filter((other) => other.claim.odds > 0);
  const oddsOfOthers = others.map(({ matches }) => matches.find((other) => other.profile === profile)?.odds ?? 0);
  const traits = [
    ...traitsOfAct(deed, match, found, rival),
    ...traitsOfNumbers(deed, found),
    ...traitsOfDialog(deed, found),
    `writes ${profile.isWrite} follows ${followsBacked} among ${Math.min(others.length, 2)}`,
  ];
  const odds = [
    claim.odds,
    2 * Math.min(claim.odds, FAINT_ODDS),
    match.odds,
    Math.max(0, rival?.odds ?? 0),
    rival ? Math.max(0, rival.odds - match.odds) : 0,
    Math.max(match.odds, ...oddsOfOthers) - match.odds,
  ];
  const flags = [profile.isWrite, call.earlier === true, followsBacked, claim.voice === "did"];
  return {
    ...matchWords(deed, found),
    summary: claim.opinion.clause.summary,
    traits: featuresOf([...new Set(traits)], TRAIT_COUNT),
    cues: [...odds.map((value) => value / TYPICAL_ODDS), ...cuesOfFit(match), ...flags.map(Number)],
    isPlain: isPlainlyDone(deed, match, found),
  };
}
