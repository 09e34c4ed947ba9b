import { contentWords, stem, words } from "../../language/words.ts";
import type { Passage } from "./passages.ts";

// The usual BM25 constants.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
const MAX_QUERY_WORDS = 24;
const ROOT_LETTERS = 4;
const MAX_RELATIVES = 8;
const RELATIVE_WEIGHT = 0.6;
// A passage far below the best one only shares a common word with the query.
const LEAST_SHARE_OF_BEST = 0.35;

/** They shape a question and say nothing of its subject. */
const ASKING = new Set(
  words(`и а но не или как что где когда какой какая какое какие каков сколько есть расскажите расскажи про
    қандай қанша қалай қайда қашан бар what which where when how much many about tell have and or`),
);
/** A question about price rarely uses the word that heads the price column. */
const ASKS_PRICE = /^(сто[ия]т|почем|стоимость|цен[аыуе]|тұрады|бағасы|costs?|prices?)$/;
const PRICE_STEMS = ["цена", "стоимость", "бағасы", "price", "cost"].map(stem);
const PRICE_WEIGHT = 1;

interface Term {
  stem: string;
  passages: number[];
  counts: number[];
}

/** «доставк» and «доставля», or Kazakh «жеткізу» and «жеткізесіздер»: forms that the stemmer leaves apart. */
function areRelated(one: string, other: string): boolean {
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  return longer.startsWith(shorter.length > ROOT_LETTERS + 1 ? shorter.slice(0, -1) : shorter);
}

/** Full-text search over stems, ranked by BM25. */
export class SearchIndex {
  readonly passages: Passage[] = [];
  readonly #lengths: number[] = [];
  readonly #byStem = new Map<string, Term>();
  readonly #byRoot = new Map<string, Term[]>();
  /** Stemming is the slow part of indexing, so each word is stemmed once. */
  readonly #byWord = new Map<string, Term>();
  #totalLength = 0;

  add(passage: Passage): void {
    const id = this.passages.push(passage) - 1;
    const found = words(`${passage.heading} ${passage.text}`);
    this.#lengths.push(found.length);
    this.#totalLength += found.length;
    for (const word of found) {
      const { passages, counts } = this.#byWord.get(word) ?? this.#learn(word);
      if (passages.at(-1) === id) counts.push((counts.pop() as number) + 1);
      else {
        passages.push(id);
        counts.push(1);
      }
    }
  }

  search(query: string, limit: number): Passage[] {
    const asked = [...new Set(contentWords(query.normalize("NFC")))].filter((word) => !ASKING.has(word));
    const subjects = asked.filter((word) => !ASKS_PRICE.test(word)).slice(0, MAX_QUERY_WORDS);
    const scores = new Float32Array(this.passages.length);
    for (const [term, weight] of new Map(subjects.flatMap((word) => this.#termsFor(word)))) {
      this.#score(term, weight, scores, false);
    }
    const prices = asked.some((word) => ASKS_PRICE.test(word)) ? PRICE_STEMS : [];
    for (const term of prices.flatMap((one) => this.#byStem.get(one) ?? [])) {
      // «Сколько стоит слон?» must not find whatever else has a price.
      this.#score(term, PRICE_WEIGHT, scores, subjects.length > 0);
    }
    return best(scores, limit).map((id) => this.passages[id] as Passage);
  }

  #learn(word: string): Term {
    const stemmed = /^\d/.test(word) ? word : stem(word);
    let term = this.#byStem.get(stemmed);
    if (!term) {
      term = { stem: stemmed, passages: [], counts: [] };
      this.#byStem.set(stemmed, term);
      if (stemmed.length >= ROOT_LETTERS && !/^\d/.test(word)) {
        const root = stemmed.slice(0, ROOT_LETTERS);
        const relatives = this.#byRoot.get(root);
        if (relatives) relatives.push(term);
        else this.#byRoot.set(root, [term]);
      }
    }
    this.#byWord.set(word, term);
    return term;
  }

  #rarity({ passages }: Term): number {
    return Math.log(1 + (this.passages.length - passages.length + 0.5) / (passages.length + 0.5));
  }

  /** A word's own term and its relatives, with their weights. A rare relative never outweighs the word itself. */
  #termsFor(word: string): [Term, number][] {
    const stemmed = stem(word);
    const own = this.#byStem.get(stemmed);
    const ceiling = own ? this.#rarity(own) : Number.POSITIVE_INFINITY;
    const relatives = (this.#byRoot.get(stemmed.slice(0, ROOT_LETTERS)) ?? [])
      .filter((term) => term !== own && areRelated(term.stem, stemmed))
      .slice(0, MAX_RELATIVES)
      .map((term): [Term, number] => [term, RELATIVE_WEIGHT * Math.min(this.#rarity(term), ceiling)]);
    return own ? [...relatives, [own, ceiling]] : relatives;
  }

  #score({ passages, counts }: Term, weight: number, scores: Float32Array, onlyFound: boolean): void {
    const lengths = this.#lengths;
    const perWord = (SATURATION * LENGTH_WEIGHT * lengths.length) / this.#totalLength;
    for (let index = 0; index < passages.length; index++) {
      const id = passages[index] as number;
      const count = counts[index] as number;
      const score = scores[id] as number;
      if (onlyFound && score === 0) continue;
      const damping = SATURATION * (1 - LENGTH_WEIGHT) + perWord * (lengths[id] as number);
      scores[id] = score + (weight * count) / (count + damping);
    }
  }
}

function best(scores: Float32Array, limit: number): number[] {
  const top: { id: number; score: number }[] = [];
  let threshold = 0;
  for (let id = 0; id < scores.length; id++) {
    const score = scores[id] as number;
    if (score <= threshold) continue;
    top.splice(top.findLastIndex((kept) => kept.score >= score) + 1, 0, { id, score });
    if (top.length > limit) top.pop();
    if (top.length === limit) threshold = top.at(-1)?.score ?? 0;
  }
  const least = (top[0]?.score ?? 0) * LEAST_SHARE_OF_BEST;
  return top.filter(({ score }) => score >= least).map(({ id }) => id);
}
