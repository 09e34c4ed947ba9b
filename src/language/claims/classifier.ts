import type { Clause } from "./clauses.ts";
import { visitFeatures } from "./features.ts";
import { WEIGHTS } from "./weights.gen.ts";

/** A weight is stored in one byte, as this many steps to a unit. */
export const WEIGHT_STEPS = 32;

const weights = new Int8Array(Buffer.from(WEIGHTS, "base64"));

/** The log-odds that a clause claims an action, by a linear model: a second opinion beside the grammars. */
export function oddsOfClaim(clauses: readonly Clause[], at: number): number {
  let sum = 0;
  visitFeatures(clauses, at, (feature, value) => {
    sum += (weights[feature] ?? 0) * value;
  });
  return sum / WEIGHT_STEPS;
}
