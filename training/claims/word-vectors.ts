// Rebuilds the word vectors from an OpenAI-compatible server of LaBSE:
// npx tsx training/claims/word-vectors.ts EMBEDDINGS_URL WORD_LIST…
import { readFileSync, writeFileSync } from "node:fs";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { isLatin } from "../../src/language/claims/lexicon.ts";
import { textOfFunction, textOfStatement } from "../../src/language/claims/model/features.ts";
import { hash } from "../../src/language/claims/model/hash.ts";
import { addScaled, dot, type Vector } from "../../src/language/claims/model/ops.ts";
import {
  BYTES_PER_VECTOR,
  MEANING_SIZE,
  STEM_CHARS,
  WORD_VECTORS_FILE,
  ZERO_LEVEL,
} from "../../src/language/claims/model/word-vectors.ts";
import { profileOf } from "../../src/language/claims/profile.ts";
import { statementsOf } from "../../src/language/claims/statements.ts";
import { readFolder } from "./corpus.ts";

const WORDS_PER_REQUEST = 512;
const WORDS_FOR_AXES = 15_000;
/** Levels to a standard deviation, which loses least in four bits. */
const LEVELS_PER_DEVIATION = 3;

const [url = "", ...wordLists] = process.argv.slice(2);

function wordsOfCorpus(): string[] {
  return readFolder("training/claims/studied").flatMap(({ functions, reworded, replies }) => [
    ...[...functions, ...reworded].flatMap((fn) => textOfFunction(profileOf(fn)).words),
    ...replies.flatMap(({ text }) => statementsOf(text).flatMap((statement) => textOfStatement(statement).words)),
  ]);
}

async function embed(words: string[]): Promise<Vector[]> {
  const vectors: Vector[] = [];
  for (let at = 0; at < words.length; at += WORDS_PER_REQUEST) {
    const body = JSON.stringify({
      model: "sentence-transformers/LaBSE",
      input: words.slice(at, at + WORDS_PER_REQUEST),
    });
    const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
    if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
    const { data } = (await response.json()) as { data: { embedding: number[] }[] };
    vectors.push(...data.map(({ embedding }) => embedding));
  }
  return vectors;
}

function meanOf(vectors: Vector[]): Vector {
  const mean = vectors[0].map(() => 0);
  for (const vector of vectors) addScaled(mean, vector, 1 / vectors.length);
  return mean;
}

/** Takes out what all the words of one script have in common. */
function centre(vectors: Vector[]): void {
  const mean = meanOf(vectors);
  for (const vector of vectors) addScaled(vector, mean, -1);
}

/** The principal axes, half whitened so that the first few do not decide every cosine. */
function axesOf(vectors: Vector[]): Vector[] {
  const rows = new Matrix(vectors);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(rows.transpose().mmul(rows), {
    assumeSymmetric: true,
  });
  return realEigenvalues
    .map((variance, at) => eigenvectorMatrix.getColumn(at).map((value) => value / variance ** 0.25))
    .slice(-MEANING_SIZE);
}

function pack(vector: Vector, axes: Vector[]): Uint8Array {
  const values = axes.map((axis) => dot(axis, vector));
  const deviation = Math.sqrt(dot(values, values) / MEANING_SIZE);
  const levelAt = (at: number) =>
    Math.max(0, Math.min(15, Math.round((values[at] / deviation) * LEVELS_PER_DEVIATION + ZERO_LEVEL)));
  return new Uint8Array(BYTES_PER_VECTOR).map((_, at) => levelAt(2 * at) | (levelAt(2 * at + 1) << 4));
}

const ownWords = [...new Set(wordsOfCorpus())];
const words = [
  ...new Set([...ownWords, ...wordLists.flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))]),
];
const vectors = await embed(words);
for (const latin of [true, false]) centre(vectors.filter((_, at) => isLatin(words[at]) === latin));
const step = Math.ceil(ownWords.length / WORDS_FOR_AXES);
const axes = axesOf(vectors.slice(0, ownWords.length).filter((_, at) => at % step === 0));

const byStem = new Map<number, Vector[]>();
for (const [at, word] of words.entries()) {
  const stem = hash(word.slice(0, STEM_CHARS));
  byStem.set(stem, [...(byStem.get(stem) ?? []), vectors[at]]);
}
const stems = Uint32Array.from(byStem.keys()).sort();
const packed = [...stems].map((stem) => pack(meanOf(byStem.get(stem) ?? []), axes));
writeFileSync(WORD_VECTORS_FILE, Buffer.concat([new Uint8Array(stems.buffer), ...packed]));
console.log(`${words.length} words, ${stems.length} stems`);
