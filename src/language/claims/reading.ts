import { type Clause, clausesOf } from "./clauses.ts";
import { markNumbers } from "./details.ts";
import { english } from "./english.ts";
import type { Assertion, Grammar } from "./grammar.ts";
import { kazakh } from "./kazakh.ts";
import { withKazakhLetters } from "./kazakh-letters.ts";
import { KAZAKH_TEXT } from "./kazakh-words.ts";
import { russian } from "./russian.ts";

const GRAMMARS: [script: RegExp, Grammar][] = [
  [KAZAKH_TEXT, kazakh],
  [/[а-я]/i, russian],
  [/[a-z]{2}/i, english],
];

/** Text as it is cut into words. */
export const prepared = (text: string) => withKazakhLetters(markNumbers(text));

/** A sentence's clauses, and what the grammars of its languages find each to assert. */
export function readSentence(sentence: string): { clauses: Clause[]; assertions: (Assertion | undefined)[] } {
  const text = prepared(sentence);
  const clauses = clausesOf(text);
  const readings = GRAMMARS.filter(([script]) => script.test(text)).map(([, grammar]) => grammar(clauses));
  return { clauses, assertions: clauses.map((_, at) => readings.find((reading) => reading[at])?.[at]) };
}
