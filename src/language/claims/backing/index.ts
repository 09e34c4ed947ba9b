import { Ops, sigmoid } from "../model/ops.ts";
import { type BackingWeights, oddsAgainst, type Pair, readBackingWeights } from "./network.ts";

/** To overrule a plain case, the network must be this much surer, in log-odds. */
const BENEFIT_OF_PLAIN = 3;

const ops = new Ops();
let copies: BackingWeights[] | undefined;

/** The chance that the words claim something which this call does not back. */
export function doubtOf(pair: Pair): number {
  copies ??= readBackingWeights();
  const odds = copies.reduce((sum, weights) => sum + (oddsAgainst(pair, weights, ops)[0] ?? 0), 0) / copies.length;
  return sigmoid(pair.isPlain ? odds - BENEFIT_OF_PLAIN : odds);
}
