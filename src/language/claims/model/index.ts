import { cachedBy } from "../../../cached-by.ts";
import type { Fit } from "../fit.ts";
import { perWord } from "../lexicon.ts";
import type { Profile } from "../profile.ts";
import type { Statement } from "../statements.ts";
import { cuesOfFit, featuresOfWord, textOfFunction, textOfStatement } from "./features.ts";
import { type EncodedClause, embedWord, Network, type Word } from "./network.ts";
import { Ops } from "./ops.ts";
import { OUTPUTS, readWeights, VOICES } from "./weights.ts";
import { vectorOf } from "./word-vectors.ts";

// At about 4 kB each.
const MAX_REMEMBERED_WORDS = 5000;

/** What the network makes of one statement. */
export interface Opinion {
  /** The log-odds that it claims an action. */
  odds: number;
  clause: EncodedClause;
  voice(): (typeof VOICES)[number];
  /** How well each function fits it, in log-odds against an action that no function does. */
  scoresOf(fits: readonly Fit[]): number[];
}

let loaded: Network | undefined;

function trainedNetwork(): Network {
  if (!loaded) {
    const [weights, ops] = [readWeights(), new Ops()];
    const embed = (word: string) => embedWord(weights, ops, featuresOfWord(word), vectorOf(word));
    loaded = new Network(weights, ops, perWord(embed, MAX_REMEMBERED_WORDS));
  }
  return loaded;
}

/** A word as the network knows it. */
export function knownWord(text: string): Required<Omit<Word, "places">> {
  const word = trainedNetwork().wordOf(text);
  return { meaning: word.meaning, learned: word.learned, sense: trainedNetwork().senseOf(word) };
}

const encodedFunction = cachedBy((profile: Profile) => trainedNetwork().encodeFunction(textOfFunction(profile)));

function opinionOn(clause: EncodedClause): Opinion {
  const output = (at: number) => clause.outputs[at] as number;
  return {
    odds: output(OUTPUTS.claim),
    clause,
    voice() {
      const odds = VOICES.map((_, at) => output(OUTPUTS.voices + at));
      return VOICES[odds.indexOf(Math.max(...odds))] ?? "done";
    },
    scoresOf(fits) {
      const match = trainedNetwork().matcherOf(clause);
      const scoreOf = (fit: Fit) => match(encodedFunction(fit.profile), cuesOfFit(fit))[0] as number;
      return fits.map((fit) => scoreOf(fit) - output(OUTPUTS.noFunction));
    },
  };
}

/** Gives the opinion on a statement by its place in the reply. */
export function opinionsOn(statements: readonly Statement[]): (at: number) => Opinion {
  const encode = trainedNetwork().encodeReply(statements.map(textOfStatement));
  return (at) => opinionOn(encode(at));
}
