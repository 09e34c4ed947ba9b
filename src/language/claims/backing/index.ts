import { Ops, sigmoid } from "../model/ops.ts";
import { type BackingWeights, oddsAgainst, type Pair, readBackingWeights } from "./network.ts";

/** To overrule a plain case, the network must be this much surer, in log-odds. */
const BENEFIT_OF_PLAIN = 3;

const ops = new Ops();
let weights: BackingWeights | undefined;

/** The chance that the words claim something which this call does not back. */
export function doubtOf(pair: Pair): number {
  weights ??= readBackingWeights();
  const [odds = 0] = oddsAgainst(pair, weights, ops);
  return sigmoid(pair.isPlain ? odds - BENEFIT_OF_PLAIN : odds);
}
