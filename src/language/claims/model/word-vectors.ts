// What words mean, as vectors that are alike across Russian, Kazakh and English. They are distilled from LaBSE.
import { readFileSync } from "node:fs";
import { rootOf } from "../lexicon.ts";
import { hash } from "./hash.ts";
import { unit, type Vector, zeros } from "./ops.ts";

/** The hashes of the stems as uint32, in rising order, then each stem's vector at four bits a value. */
export const WORD_VECTORS_FILE = new URL("../../../../assets/claims/word-vectors.bin", import.meta.url);
export const MEANING_SIZE = 128;
export const BYTES_PER_VECTOR = MEANING_SIZE / 2;
/** Four bits stand for -7.5 to 7.5. */
export const ZERO_LEVEL = 7.5;
/** Words that begin with the same letters share a vector. */
export const STEM_CHARS = 8;
const MIN_STEM_CHARS = 4;

let table: { stems: Uint32Array; vectors: Uint8Array } | undefined;

function readTable() {
  const file = readFileSync(WORD_VECTORS_FILE);
  const count = file.length / (4 + BYTES_PER_VECTOR);
  return { stems: new Uint32Array(file.buffer, file.byteOffset, count), vectors: file.subarray(4 * count) };
}

function storedVector(stem: string): Uint8Array | undefined {
  table ??= readTable();
  const { stems, vectors } = table;
  const key = hash(stem);
  let [from, to] = [0, stems.length];
  while (from < to) {
    const middle = (from + to) >>> 1;
    if ((stems[middle] as number) < key) from = middle + 1;
    else to = middle;
  }
  return stems[from] === key ? vectors.subarray(from * BYTES_PER_VECTOR, (from + 1) * BYTES_PER_VECTOR) : undefined;
}

/** That of the word's longest known beginning. An unknown word gets noise, and so is like its own forms alone. */
function packedVector(word: string): Uint8Array {
  const shortest = Math.min(word.length, MIN_STEM_CHARS);
  for (let chars = Math.min(word.length, STEM_CHARS); chars >= shortest; chars--) {
    const stored = storedVector(word.slice(0, chars));
    if (stored) return stored;
  }
  return new Uint8Array(BYTES_PER_VECTOR).map((_, at) => hash(`${at}${rootOf(word)}`));
}

export function vectorOf(word: string): Vector {
  const packed = packedVector(word);
  const vector = zeros(MEANING_SIZE);
  for (let at = 0; at < BYTES_PER_VECTOR; at++) {
    vector[2 * at] = ((packed[at] as number) & 15) - ZERO_LEVEL;
    vector[2 * at + 1] = ((packed[at] as number) >> 4) - ZERO_LEVEL;
  }
  return unit(vector);
}
