// Which words of a claim are found in a call, and which words of the call the claim has.
import { cachedBy } from "../../../cached-by.ts";
import type { Deed } from "../deed.ts";
import type { Case } from "../evidence.ts";
import { meaningOf, rootOf } from "../lexicon.ts";
import { knownWord } from "../model/index.ts";
import { dot, type Vector } from "../model/ops.ts";
import type { Profile } from "../profile.ts";
import { ROLES } from "./contents.ts";
import type { MatchedWord } from "./network.ts";
import { PLACES, placeOfNumbers } from "./numbers.ts";

type Known = ReturnType<typeof knownWord> & { text: string };

const known = (text: string): Known => ({ ...knownWord(text), text });
const knownWords = (words: readonly string[]) => words.filter((word) => !/\d/.test(word)).map(known);
const wordsOfFunction = cachedBy(({ words }: Profile) => knownWords(words));

function areOfAKind(one: string, other: string): boolean {
  const [{ actions, things }, others] = [meaningOf(one), meaningOf(other)];
  return (
    rootOf(one) === rootOf(other) ||
    actions.some((action) => others.actions.includes(action)) ||
    things.some((thing) => others.things.includes(thing))
  );
}

/** How near the nearest of some words is: by meaning, by sense, and by root or the lexicon. */
function nearness(word: Known, others: readonly Known[]): Vector {
  let [byMeaning, bySense] = [0, 0];
  for (const other of others) {
    byMeaning = Math.max(byMeaning, dot(word.meaning, other.meaning));
    bySense = Math.max(bySense, dot(word.sense, other.sense));
  }
  return [byMeaning, bySense, Number(others.some(({ text }) => areOfAKind(word.text, text)))];
}

export function matchWords(deed: Deed, found: Case): { claimWords: MatchedWord[]; callWords: MatchedWord[] } {
  const { claim, evidence } = found;
  const ofCall = deed.contents.words.map(({ text, role }) => ({ ...known(text), role }));
  const sides = [
    wordsOfFunction(deed.profile),
    ofCall.filter(({ role }) => role === "argument" || role === "argumentKey"),
    ofCall.filter(({ role }) => role === "value" || role === "key"),
    ofCall.filter(({ role }) => role === "unset"),
    knownWords(evidence.request.opening),
  ];
  const claimWords = claim.words.map((text, at) => {
    const place = placeOfNumbers(text, deed, evidence);
    const word = known(place ? "0" : text);
    const cues = [...sides.flatMap((side) => nearness(word, place ? [] : side)), Number(text === claim.verb)];
    return {
      reading: (claim.opinion.clause.phrases[at] as Vector).map((value) => Math.max(0, value)),
      cues: [...cues, ...PLACES.map((one) => Number(one === place))],
    };
  });
  const ofClaim = knownWords(claim.words);
  const ofVerb = knownWords(claim.verb ? [claim.verb] : []);
  const callWords = ofCall.map((word) => ({
    reading: word.learned,
    cues: [...nearness(word, ofClaim), ...nearness(word, ofVerb), ...ROLES.map((role) => Number(role === word.role))],
  }));
  return { claimWords, callWords };
}
