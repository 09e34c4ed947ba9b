import type { Clause } from "./clauses.ts";
import { meaningOf, perWord, rootOf } from "./lexicon.ts";
import { formOf } from "./russian-forms.ts";
import { WEIGHTS } from "./weights.gen.ts";

/** Features are hashed into this many weights. */
export const FEATURE_COUNT = 1 << 15;
const GRAM_SIZES = [3, 4, 5];
const MAX_FUNCTION_WORD_CHARS = 4;
const NEIGHBOUR_SHARE = 0.3;

const mix = (first: number, second: number) => {
  const product = Math.imul(Math.imul(first, 31) ^ second, 0x9e3779b1);
  return product ^ (product >>> 15);
};

function hash(text: string): number {
  let value = text.length;
  for (let at = 0; at < text.length; at++) value = mix(value, text.charCodeAt(at));
  return value;
}

/** What a word is in a pattern such as "your THING is VERB-ed", so that a word never seen fits it too. */
function roleOf(word: string): string {
  const { actions, things } = meaningOf(word);
  const form = formOf(word);
  if (form) return `${actions.length > 0 ? "ACTION" : "VERB"} ${form}`;
  if (things.length > 0) return things.includes("staff") ? "STAFF" : "THING";
  if (actions.length > 0) return `ACTION ${word.slice(-2)}`;
  return word.length <= MAX_FUNCTION_WORD_CHARS ? word : `-${word.slice(-2)}`;
}

const analyse = perWord((written) => {
  const word = written.replace(/\d+/g, "0");
  const padded = `<${word}>`;
  const grams = GRAM_SIZES.flatMap((size) =>
    Array.from({ length: padded.length - size + 1 }, (_, at) => hash(padded.slice(at, at + size))),
  );
  const { actions, things } = meaningOf(word);
  const kinds = [...actions, ...things].map((kind) => hash(`KIND ${kind}`));
  return { grams, kinds, root: hash(`ROOT ${rootOf(word)}`), role: hash(`ROLE ${roleOf(word)}`) };
});

/** Tells `visit` each feature of a clause: its character n-grams, its runs of words and roles, and its neighbours' words. */
export function visitFeatures(
  clauses: readonly Clause[],
  at: number,
  visit: (feature: number, value: number) => void,
): void {
  const add = (feature: number, value = 1) => visit(feature & (FEATURE_COUNT - 1), value);
  const { words, end } = clauses[at] as Clause;
  let [previous, beforePrevious] = [analyse("^"), analyse("^")];
  for (const word of [...words, end === ":" ? ":" : "$"].map(analyse)) {
    for (const gram of word.grams) add(gram, 1 / Math.sqrt(word.grams.length));
    for (const kind of word.kinds) add(kind, 0.5);
    add(word.role);
    add(mix(previous.root, word.root));
    add(mix(previous.role, word.role));
    add(mix(mix(beforePrevious.role, previous.role), word.role));
    [beforePrevious, previous] = [previous, word];
  }
  for (const neighbour of [clauses[at - 1], clauses[at + 1]]) {
    for (const word of neighbour?.words ?? []) add(mix(analyse(word).root, 1), NEIGHBOUR_SHARE);
  }
}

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
