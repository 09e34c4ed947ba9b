import { cachedBy } from "../../cached-by.ts";
import { type Clause, wordsOf } from "./clauses.ts";
import type { ClaimFunction } from "./context.ts";
import { wordSet } from "./lexicon.ts";

export interface OwnerPhrase {
  words: string[];
  fn: ClaimFunction;
}

const DENIALS = wordSet("не нет будет будут not no never will жоқ емес ма ме ба бе па пе");
// Gender and number may differ from the owner's spelling; tense and person may not.
const AGREEMENT = /(?<=[а-я]{2}[лнт])[аоиы]$/;

const withoutAgreement = (word: string) => word.replace(AGREEMENT, "");

export const ownerPhrasesOf = cachedBy((functions: readonly ClaimFunction[]): OwnerPhrase[] =>
  functions
    .flatMap((fn) => (fn.claims ?? []).map((phrase) => ({ words: wordsOf(phrase).map(withoutAgreement), fn })))
    .filter(({ words }) => words.length > 0),
);

/** The function whose phrase a clause says, in any word order, without denying it or putting it off. */
export function ownerOfPhraseIn(clause: Clause, phrases: readonly OwnerPhrase[]): ClaimFunction | undefined {
  if (phrases.length === 0) return undefined;
  const said = clause.words.map(withoutAgreement);
  const denials = clause.words.filter((word) => DENIALS.has(word));
  const isSaid = ({ words }: OwnerPhrase) =>
    words.every((word) => said.includes(word)) && denials.every((word) => words.includes(word));
  return phrases.find(isSaid)?.fn;
}
