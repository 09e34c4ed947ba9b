// A small convolutional network that says which clauses claim something, and which function each speaks of.
import type { ClauseText, Text } from "./features.ts";
import { dot, type Features, type Ops, type Vector } from "./ops.ts";
import { ATTENTION_HEADS, CONTEXT_SIZE, type Weights } from "./weights.ts";

const CONTEXT_CLAUSES = 4;

export interface Word {
  meaning: Vector;
  learned: Vector;
  /** Its meaning as far as that tells one action or object from another. */
  sense?: Vector;
  /** Its part in a phrase of three words, by its place there. Kept, so that reading a phrase takes only two sums. */
  places?: { before: Vector; itself: Vector; after: Vector };
}

export interface EncodedClause {
  words: Word[];
  phrases: Vector[];
  summary: Vector;
  /** In the order of `OUTPUTS`. */
  outputs: Vector;
}

/** The words of a clause or a function, to be compared with the other's. */
interface Wording {
  senses: Vector[];
  /** Each head picks its own words, and has their shares and their blended sense. */
  heads: { shares: Vector; gist: Vector }[];
}

export interface EncodedFunction {
  wording: Wording;
  inPair: Vector;
}

export function embedWord(weights: Weights, ops: Ops, features: Features, meaning: Vector): Word {
  return { meaning, learned: ops.sum([ops.lookUp(weights.features, features), ops.layer(weights.meaning, meaning)]) };
}

export class Network {
  readonly #weights: Weights;
  readonly #ops: Ops;
  readonly wordOf: (word: string) => Word;

  constructor(weights: Weights, ops: Ops, wordOf: (word: string) => Word) {
    this.#weights = weights;
    this.#ops = ops;
    this.wordOf = wordOf;
  }

  #placesOf(word: Word) {
    const [weights, ops] = [this.#weights, this.#ops];
    word.places ??= {
      before: ops.layer(weights.wordBefore, ops.dropOut(word.learned)),
      itself: ops.layer(weights.wordItself, ops.dropOut(word.learned)),
      after: ops.layer(weights.wordAfter, ops.dropOut(word.learned)),
    };
    return word.places;
  }

  /** The phrase around each word. */
  #phrasesOf(words: readonly Word[]): Vector[] {
    const places = words.map((word) => this.#placesOf(word));
    return places.map(({ itself }, at) => {
      const parts = [itself, places[at - 1]?.before, places[at + 1]?.after].filter((part) => part !== undefined);
      return this.#ops.sum(parts);
    });
  }

  /** Gives a reader of its clauses. Each is read with those before and after it, in its own sentence and in others. */
  encodeReply(clauses: readonly ClauseText[]): (at: number) => EncodedClause {
    const [weights, ops] = [this.#weights, this.#ops];
    const words = clauses.map((clause) => clause.words.map(this.wordOf));
    const allPhrases = this.#phrasesOf(words.flat());
    let wordAt = 0;
    const phrases = words.map(({ length }) => {
      wordAt += length;
      return allPhrases.slice(wordAt - length, wordAt);
    });
    const pooled = phrases.map((own) => ops.max(own));

    return (at) => {
      const { sentenceAt, cues } = clauses[at] as ClauseText;
      const sides: Vector[][] = [[], [], [], []];
      for (let other = at - CONTEXT_CLAUSES; other <= at + CONTEXT_CLAUSES; other++) {
        const clause = clauses[other];
        if (!clause || other === at) continue;
        const side = (other < at ? 0 : 1) + (clause.sentenceAt === sentenceAt ? 0 : 2);
        sides[side]?.push(pooled[other] as Vector);
      }
      const context = sides.map((side) => ops.dropOut(ops.max(side, CONTEXT_SIZE)));
      const inputs = [ops.dropOut(pooled[at] as Vector), ...context, ops.lookUp(weights.features, cues)];
      const summary = ops.dropOut(ops.max([ops.layer(weights.clause, ...inputs)]));
      const outputs = ops.layer(weights.outputs, summary);
      return { words: words[at] as Word[], phrases: phrases[at] as Vector[], summary, outputs };
    };
  }

  encodeFunction(text: Text): EncodedFunction {
    const [weights, ops] = [this.#weights, this.#ops];
    const words = text.words.map(this.wordOf);
    const read = words.map(({ learned }) => ops.layer(weights.functionWord, ops.dropOut(learned)));
    const inputs = [ops.max(read), ops.lookUp(weights.features, text.cues)];
    const summary = ops.dropOut(ops.max([ops.layer(weights.function, ...inputs)]));
    const attention = words.map(({ learned }) => ops.layer(weights.functionAttention, learned));
    return { wording: this.#wordingOf(words, attention), inPair: ops.layer(weights.functionInPair, summary) };
  }

  senseOf(word: Word): Vector {
    word.sense ??= this.#ops.unit(this.#ops.layer(this.#weights.sense, word.meaning));
    return word.sense;
  }

  #wordingOf(words: readonly Word[], attention: readonly Vector[]): Wording {
    const ops = this.#ops;
    const senses = words.map((word) => this.senseOf(word));
    const heads = Array.from({ length: ATTENTION_HEADS }, (_, head) => {
      const shares = ops.shares(attention, head);
      return { shares, gist: ops.unit(ops.blend(shares, senses)) };
    });
    return { senses, heads };
  }

  /** How well the words of each are found in the other, and how alike the two are as wholes. */
  #likenessOf(one: Wording, other: Wording): Vector[] {
    const ops = this.#ops;
    const cosines = one.senses.map((sense) => other.senses.map((otherSense) => dot(sense, otherSense)));
    const transposed = other.senses.map((_, at) => cosines.map((row) => row[at] as number));
    const ofOne = ops.closest(one.senses, other.senses, cosines);
    const ofOther = ops.closest(other.senses, one.senses, transposed);
    return one.heads.flatMap(({ shares, gist }, at) => {
      const otherHead = other.heads[at] as Wording["heads"][number];
      return [ops.dot(shares, ofOne), ops.dot(otherHead.shares, ofOther), ops.dot(gist, otherHead.gist)];
    });
  }

  /** Gives the score of a clause with a function, on the scale of its `noFunction` output. */
  matcherOf({ words, phrases, summary }: EncodedClause): (fn: EncodedFunction, lexiconCues: Vector) => Vector {
    const [weights, ops] = [this.#weights, this.#ops];
    const attention = phrases.map((phrase) => ops.layer(weights.clauseAttention, ops.max([phrase])));
    const wording = this.#wordingOf(words, attention);
    const inPair = ops.layer(weights.clauseInPair, summary);
    return (fn, lexiconCues) => {
      const inputs = [...this.#likenessOf(wording, fn.wording), lexiconCues];
      const pair = ops.max([ops.sum([ops.layer(weights.pair, ...inputs), inPair, fn.inPair])]);
      return ops.layer(weights.fit, pair, ...inputs);
    };
  }
}
