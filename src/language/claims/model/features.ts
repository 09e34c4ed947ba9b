// What the network is told of words, clauses and functions. A change here needs new weights.
import type { Fit } from "../fit.ts";
import { meaningOf } from "../lexicon.ts";
import type { Profile } from "../profile.ts";
import { formOf } from "../russian-forms.ts";
import type { Statement } from "../statements.ts";
import { hash } from "./hash.ts";
import type { Features, Vector } from "./ops.ts";
import { FEATURE_COUNT } from "./weights.ts";

const GRAM_SIZES = [3, 4, 5];
const PUNCTUATION = /^[,;:()—.!?]$/;
const TYPICAL_FIT_SCORE = 5;

export function featuresOf(names: string[], count = FEATURE_COUNT): Features {
  return { rows: names.map((name) => hash(name) % count), amounts: names.map(() => 1) };
}

const withoutNumbers = (word: string) => word.replace(/\d+/g, "0");

/** Its character n-grams, its two ends, its kinds in the lexicon and its form. */
export function featuresOfWord(word: string): Features {
  const padded = `<${word}>`;
  const grams = GRAM_SIZES.flatMap((size) =>
    Array.from({ length: padded.length - size + 1 }, (_, at) => padded.slice(at, at + size)),
  );
  const { actions, things } = meaningOf(word);
  const traits = [
    `word ${word}`,
    `start ${padded.slice(0, 6)}`,
    `end ${padded.slice(-3)}`,
    `end ${padded.slice(-4)}`,
    `form ${formOf(word)} ${actions.length > 0}`,
    ...actions.map((action) => `action ${action}`),
    ...things.map((thing) => `thing ${thing}`),
  ];
  const { rows, amounts } = featuresOf([...grams, ...traits]);
  return { rows, amounts: amounts.fill(1 / Math.sqrt(grams.length), 0, grams.length) };
}

/** A clause or a function as the network reads it. */
export interface Text {
  words: string[];
  /** What the grammars and the lexicon made of it. */
  cues: Features;
}

export interface ClauseText extends Text {
  sentenceAt: number;
}

export function textOfStatement({ clause, sentenceAt, assertion, marks }: Statement): ClauseText {
  const { words, end } = clause;
  // A conjunction ends a clause with nothing, and an emoji like a full stop.
  const closing = PUNCTUATION.test(end) ? end : end === "" ? "&" : "¶";
  const { voice, isDoubtful = false, actions = [] } = assertion ?? {};
  const cues = [
    `voice ${voice} ${isDoubtful} ${actions.length > 0}`,
    ...actions.map((action) => `asserts ${action}`),
    ...marks.map((mark) => `marked ${mark}`),
  ];
  return { words: [...words.map(withoutNumbers), closing], cues: featuresOf(cues), sentenceAt };
}

export function textOfFunction({ words, isWrite, isSearch, asksForMoney, actions, things }: Profile): Text {
  const cues = [
    `function ${isWrite ? "writes" : isSearch ? "searches" : "reads"}`,
    ...(asksForMoney ? ["asks for money"] : []),
    ...[...actions].map((action) => `does ${action}`),
    ...[...things].map((thing) => `concerns ${thing}`),
  ];
  return { words: words.length > 0 ? words.map(withoutNumbers) : ["¶"], cues: featuresOf(cues) };
}

export function cuesOfFit({ action, sharesObject, namesObject, sharesRareThing, sharesVerb, score }: Fit): Vector {
  const kinds = [action === "same", action === "related", action === "open"];
  const shared = [sharesObject, namesObject, sharesRareThing, sharesVerb];
  return [...kinds, ...shared, score / TYPICAL_FIT_SCORE].map(Number);
}
