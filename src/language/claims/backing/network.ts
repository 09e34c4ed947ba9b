// A second small network, which reads a claim beside one call's arguments and result.
import { emptyLayers, readLayers } from "../model/layers.ts";
import type { Features, Matrix, Ops, Vector } from "../model/ops.ts";
import { CLAUSE_SIZE, PHRASE_SIZE, WORD_SIZE } from "../model/weights.ts";

export const BACKING_FILE = new URL("../../../../assets/claims/backing.bin", import.meta.url);

/** Each is trained from its own seed. One alone decides close cases by chance. */
export const COPIES = 3;
export const TRAIT_COUNT = 1 << 13;
const TRAIT_SIZE = 24;
const CLAIM_WORD_CUES = 21;
const CALL_WORD_CUES = 11;
const PAIR_CUES = 18;
const POOL_SIZE = 32;
const HIDDEN_SIZE = 48;

const SHAPES = {
  features: [TRAIT_COUNT, TRAIT_SIZE],
  claimWord: [PHRASE_SIZE + CLAIM_WORD_CUES, POOL_SIZE],
  callWord: [WORD_SIZE + CALL_WORD_CUES, POOL_SIZE],
  hidden: [2 * POOL_SIZE + CLAUSE_SIZE + TRAIT_SIZE + PAIR_CUES, HIDDEN_SIZE],
  output: [HIDDEN_SIZE + PAIR_CUES, 1],
} as const;

export type BackingWeights = Record<keyof typeof SHAPES, Matrix>;

export const emptyBackingWeights = (): BackingWeights => emptyLayers(SHAPES);

export function readBackingWeights(): BackingWeights[] {
  const copies = Array.from({ length: COPIES }, emptyBackingWeights);
  readLayers(BACKING_FILE, copies);
  return copies;
}

/** A word as the first network read it, and how well it is found on the other side. */
export interface MatchedWord {
  reading: Vector;
  cues: Vector;
}

/** A claim and a call. */
export interface Pair {
  claimWords: MatchedWord[];
  callWords: MatchedWord[];
  summary: Vector;
  traits: Features;
  cues: Vector;
  /** The rules find that the call backs it. */
  isPlain: boolean;
}

/** The log-odds, as a vector of one, that the call leaves a claim unbacked. */
export function oddsAgainst(pair: Pair, weights: BackingWeights, ops: Ops): Vector {
  const pooled = (words: MatchedWord[], layer: Matrix) =>
    ops.max(
      words.map(({ reading, cues }) => ops.layer(layer, ops.dropOut(reading), cues)),
      POOL_SIZE,
    );
  const learned = [
    pooled(pair.claimWords, weights.claimWord),
    pooled(pair.callWords, weights.callWord),
    pair.summary,
    ops.lookUp(weights.features, pair.traits),
  ].map((part) => ops.dropOut(part));
  const hidden = ops.max([ops.layer(weights.hidden, ...learned, pair.cues)]);
  return ops.layer(weights.output, hidden, pair.cues);
}
