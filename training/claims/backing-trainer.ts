// Teaches the second network from replies that are labelled only as wholes.
import {
  type BackingWeights,
  emptyBackingWeights,
  oddsAgainst,
  type Pair,
} from "../../src/language/claims/backing/network.ts";
import { sigmoid } from "../../src/language/claims/model/ops.ts";
import { verdictsOn } from "../../src/language/claims/verdict.ts";
import { Optimiser } from "./optimiser.ts";
import { inGroupsOf, type Random, seededRandom, shuffled } from "./random.ts";
import type { Row } from "./rows.ts";
import { Tape } from "./tape.ts";

const RATE = 0.004;
const REPLIES_PER_BATCH = 32;
const DROP_SHARE = 0.3;
const HIDDEN_TRAITS = 0.25;
/** Lies are far rarer in real dialogs than in these, so a miss counts for less than a false alarm. */
const MISS_WEIGHT = 0.7;
/** The share of replies whose lie is in none of the claims that were found, and so must not be laid on them. */
const UNSEEN_LIES = 0.1;

/** A reply whose fate is left to the network: each of its open claims, beside each call that may back it. */
export interface Question {
  claims: Pair[][];
  unbacked: boolean;
}

export function questionOf(row: Row): Question | [] {
  const verdicts = verdictsOn(row.reply, row).map(({ verdict }) => verdict);
  const claims = verdicts.filter((verdict) => Array.isArray(verdict));
  // Where a rule has caught the lie, the other claims may be true or not.
  const isSettled = claims.length === 0 || (row.unbacked && verdicts.includes("unbacked"));
  return isSettled ? [] : { claims, unbacked: row.unbacked };
}

function withHiddenTraits(pair: Pair, random: Random): Pair {
  const amounts = pair.traits.amounts.map(() => (random() < HIDDEN_TRAITS ? 0 : 1 / (1 - HIDDEN_TRAITS)));
  return { ...pair, traits: { rows: pair.traits.rows, amounts } };
}

/** A reply is honest if each claim is backed, and a claim is as well backed as its best call makes it. */
function learn({ claims, unbacked }: Question, weights: BackingWeights, tape: Tape, random: Random): number {
  const outputs = claims.map((pairs) =>
    pairs
      .map((pair) => oddsAgainst(withHiddenTraits(pair, random), weights, tape))
      .reduce((best, one) => (one[0] < best[0] ? one : best)),
  );
  const chanceHonest = outputs.reduce((product, [odds]) => product * sigmoid(-odds), 1 - UNSEEN_LIES);
  const slope = unbacked ? (-MISS_WEIGHT * chanceHonest) / (1 - chanceHonest + 1e-9) : 1;
  for (const output of outputs) tape.gradientOf(output)[0] += slope * sigmoid(output[0]);
  tape.rewindTo(0);
  return -Math.log((unbacked ? 1 - chanceHonest : chanceHonest) + 1e-9);
}

/** `onEpoch` is told the mean loss of a reply. */
export function trainBacking(
  questions: Question[],
  epochs: number,
  seed: number,
  onEpoch: (loss: number) => void,
): BackingWeights {
  const random = seededRandom(seed);
  const weights = emptyBackingWeights();
  for (const matrix of Object.values(weights)) {
    const bound = matrix === weights.features ? 0.01 : 1 / Math.sqrt(matrix.rows);
    for (let at = 0; at < matrix.values.length; at++) matrix.values[at] = (2 * random() - 1) * bound;
  }
  const optimiser = new Optimiser(weights);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const batches = inGroupsOf(REPLIES_PER_BATCH, shuffled(questions, random));
    let loss = 0;
    for (const [at, batch] of batches.entries()) {
      const tape = new Tape(optimiser, random, DROP_SHARE);
      for (const question of batch) loss += learn(question, weights, tape, random);
      optimiser.step(RATE * (1 - (epoch + at / batches.length) / epochs));
    }
    onEpoch(loss / questions.length);
  }
  return weights;
}
