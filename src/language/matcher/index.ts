import { LRUCache } from "lru-cache";
import { contentWords, words } from "../words.ts";
import { likeness, type Term, termOf, transliterated } from "./lexicon.ts";
import { synonymsOf } from "./synonyms.ts";

const MAX_TERMS = 60;
const SYNONYM_LIKENESS = 0.8;
// An unknown word is often an argument, such as a name, so it counts against a match only a little.
const UNKNOWN_WEIGHT = 0.45;
const GRAMMAR_WEIGHT = 0.35;
// A score is mostly how much of the message an intent explains, and partly how much of one phrase the message echoes.
const ECHO_SHARE = 0.3;
const MAX_GAP_WORDS = 3;
const WHOLE_PHRASE = 0.8;
const PARTICLES = new Set(
  words(
    "а и но ну вот так бы ок ok okay yes просто только just only уж его ее их он она оно они да де та те осы бұл it this that and s d m t ll ve re",
  ),
);
const GRAMMAR = new Set(
  words(`что как какой какая какие какое какую каких каком какого где когда сколько кто почему чем есть не нет будет был все еще уже или если
    могу можете қандай қалай қайда қашан қанша бар үшін келеді what how where when which who why much have has be not all`).map(
    (word) => termOf(word).word,
  ),
);

export interface Intent<T> {
  value: T;
  /** Its description and the things that people say for it. */
  phrases: readonly string[];
}

export interface Match<T> {
  value: T;
  /** From 0 to 1. */
  score: number;
}

/** The words by which a text is matched, each once. */
export function termsOf(text: string): Term[] {
  const meaningful = contentWords(text).filter((word) => !PARTICLES.has(word) && !/^\d/.test(word));
  return [...new Set(meaningful)].slice(0, MAX_TERMS).map(termOf);
}

/** A question word or an auxiliary, which says little of the subject. */
export const isGrammar = (term: Term) => GRAMMAR.has(term.word);

/** Whether a phrase marks the place of a value: «сколько стоит …». */
export const leavesGap = (phrase: string) => /…|\.{3}/.test(phrase);

interface Phrase {
  stems: string[];
  isOpen: boolean;
}

/** How much each known stem is like one word of a message. */
type Reading = ReadonlyMap<string, number>;

/** Ranks intents by the words that a message shares with their phrases. A word that few intents use counts most. */
export class Matcher<T> {
  readonly #intents: { value: T; phrases: Phrase[]; counts: Map<string, number> }[];
  readonly #known = new Map<string, Term>();
  readonly #weights = new Map<string, number>();
  readonly #readings = new LRUCache<string, Reading>({ max: 2000 });

  constructor(intents: readonly Intent<T>[]) {
    this.#intents = intents.map(({ value, phrases }) => {
      const read = phrases.flatMap((text) => {
        const terms = termsOf(text);
        for (const term of terms) this.#known.set(term.word, term);
        return terms.length > 0 ? { stems: [...new Set(terms.map(({ stem }) => stem))], isOpen: leavesGap(text) } : [];
      });
      const counts = new Map<string, number>();
      for (const stem of read.flatMap(({ stems }) => stems)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
      return { value, phrases: read, counts };
    });
    for (const term of this.#known.values()) {
      const users = this.#intents.filter(({ counts }) => counts.has(term.stem)).length;
      const rarity = Math.log(1 + intents.length / users) / Math.log(1 + intents.length);
      this.#weights.set(term.stem, isGrammar(term) ? rarity * GRAMMAR_WEIGHT : rarity);
    }
  }

  #read(term: Term): Reading {
    const cached = this.#readings.get(term.word);
    if (cached) return cached;
    const reading = new Map<string, number>();
    const note = (stem: string, alike: number) => alike > (reading.get(stem) ?? 0) && reading.set(stem, alike);
    for (const known of this.#known.values()) note(known.stem, likeness(term, known));
    for (const { stem } of synonymsOf(term)) if (this.#weights.has(stem)) note(stem, SYNONYM_LIKENESS);
    if (reading.size === 0 && /^[a-z]+$/.test(term.word)) {
      const russian = transliterated(term);
      if (this.#weights.has(russian.stem)) note(russian.stem, SYNONYM_LIKENESS);
    }
    this.#readings.set(term.word, reading);
    return reading;
  }

  #weightOf(stem: string): number {
    return this.#weights.get(stem) ?? 0;
  }

  /** A word weighs as much as the known word that it is most like. */
  #weigh(term: Term, reading: Reading): number {
    const [closest] = [...reading].sort((a, b) => b[1] - a[1]);
    if (closest) return this.#weightOf(closest[0]);
    return isGrammar(term) ? UNKNOWN_WEIGHT * GRAMMAR_WEIGHT : UNKNOWN_WEIGHT;
  }

  /** The intents that share a word with the text, best first. */
  rank(text: string): Match<T>[] {
    const said = termsOf(text).map((term) => {
      const reading = this.#read(term);
      return { reading, weight: this.#weigh(term, reading), isGrammar: isGrammar(term) };
    });
    const known = sum(said.map(({ reading, weight }) => (reading.size > 0 ? weight : 0)));
    // A long story around a request is hardly more foreign than a short one.
    const unknown = Math.log1p(sum(said.map(({ weight }) => weight)) - known);
    const fitsGap = said.filter(({ reading }) => reading.size === 0).length <= MAX_GAP_WORDS;
    const heard = new Map<string, number>();
    for (const { reading } of said) {
      for (const [stem, alike] of reading) heard.set(stem, Math.max(alike, heard.get(stem) ?? 0));
    }

    const matches = this.#intents.flatMap(({ value, phrases, counts }) => {
      const explains = ({ reading, weight }: (typeof said)[number]) =>
        weight * Math.max(0, ...[...reading].map(([stem, alike]) => alike * typicality(counts.get(stem))));
      const explained = sum(said.map(explains));
      if (explained === 0) return [];
      const shares = phrases.map(({ stems }) => this.#shareHeard(stems, heard));
      const echoed = Math.max(...shares);
      // «Какая погода» shares only grammar with «какая цена».
      if (echoed < WHOLE_PHRASE && said.every((word) => word.isGrammar || explains(word) === 0)) return [];
      const fillsGap = phrases.some(({ isOpen }, index) => isOpen && Number(shares[index]) >= WHOLE_PHRASE);
      const total = fillsGap && fitsGap ? known : known + unknown;
      return { value, score: (explained / total) ** (1 - ECHO_SHARE) * echoed ** ECHO_SHARE };
    });
    return matches.sort((a, b) => b.score - a.score);
  }

  #shareHeard(phrase: string[], heard: Reading): number {
    const found = sum(phrase.map((stem) => this.#weightOf(stem) * (heard.get(stem) ?? 0)));
    return found / sum(phrase.map((stem) => this.#weightOf(stem)));
  }
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** A word in several of an intent's phrases belongs to it more surely than a word in one. */
const typicality = (phrases = 0) => (phrases === 0 ? 0 : 1 - 0.25 / phrases);
