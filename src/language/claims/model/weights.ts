import { emptyLayers, readLayers } from "./layers.ts";
import type { Matrix } from "./ops.ts";
import { MEANING_SIZE } from "./word-vectors.ts";

export const WEIGHTS_FILE = new URL("../../../../assets/claims/weights.bin", import.meta.url);

/** Features are hashed into this many rows. */
export const FEATURE_COUNT = 1 << 15;
export const WORD_SIZE = 64;
export const PHRASE_SIZE = 96;
/** Of a neighbouring clause, only this many of its phrase values are read. */
export const CONTEXT_SIZE = 48;
export const CLAUSE_SIZE = 64;
export const PAIR_SIZE = 32;
const SENSE_SIZE = 64;
export const ATTENTION_HEADS = 2;
const LEXICON_CUES = 8;
export const LIKENESSES = 3 * ATTENTION_HEADS;
const PAIR_INPUTS = LIKENESSES + LEXICON_CUES;

/** What the network says of a clause by itself, in the order of its outputs. All are log-odds. */
export const OUTPUTS = { claim: 0, noFunction: 1, voices: 2 };
export const VOICES = ["done", "doing", "promise", "state"] as const;

/** The inputs and outputs of each layer. */
const SHAPES = {
  features: [FEATURE_COUNT, WORD_SIZE],
  meaning: [MEANING_SIZE, WORD_SIZE],
  sense: [MEANING_SIZE, SENSE_SIZE],
  wordBefore: [WORD_SIZE, PHRASE_SIZE],
  wordItself: [WORD_SIZE, PHRASE_SIZE],
  wordAfter: [WORD_SIZE, PHRASE_SIZE],
  clause: [PHRASE_SIZE + 4 * CONTEXT_SIZE + WORD_SIZE, CLAUSE_SIZE],
  outputs: [CLAUSE_SIZE, OUTPUTS.voices + VOICES.length],
  clauseAttention: [PHRASE_SIZE, ATTENTION_HEADS],
  clauseInPair: [CLAUSE_SIZE, PAIR_SIZE],
  functionWord: [WORD_SIZE, CLAUSE_SIZE],
  function: [CLAUSE_SIZE + WORD_SIZE, CLAUSE_SIZE],
  functionAttention: [WORD_SIZE, ATTENTION_HEADS],
  functionInPair: [CLAUSE_SIZE, PAIR_SIZE],
  pair: [PAIR_INPUTS, PAIR_SIZE],
  fit: [PAIR_SIZE + PAIR_INPUTS, 1],
} as const;

export type Weights = Record<keyof typeof SHAPES, Matrix>;

export const emptyWeights = (): Weights => emptyLayers(SHAPES);

export function readWeights(): Weights {
  const weights = emptyWeights();
  readLayers(WEIGHTS_FILE, [weights]);
  return weights;
}
