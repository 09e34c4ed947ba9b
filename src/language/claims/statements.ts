import { claimedActions, objectWords } from "./claimed-actions.ts";
import { type Clause, hasCondition } from "./clauses.ts";
import type { Assertion } from "./grammar.ts";
import { actionsNamedBy, meaningOf, thingsIn } from "./lexicon.ts";
import { readSentence } from "./reading.ts";
import { type Mark, settingsOf } from "./settings.ts";
import type { Thing } from "./things.ts";

/** A clause of a reply, with what the grammars make of it. */
export interface Statement {
  sentence: string;
  sentenceAt: number;
  clause: Clause;
  assertion?: Assertion;
  /** A grammar found an assertion somewhere in its sentence. */
  isSentenceParsed: boolean;
  /** What stands around it that bears on whether it is meant. */
  marks: Mark[];
}

/** What is said to be done, and to what. */
export interface Act extends Assertion {
  /** The words of its clause. */
  words: readonly string[];
  /** Those of them that say what was acted on, and the things that they name. */
  object: readonly string[];
  things: ReadonlySet<Thing>;
}

const REFERS_BACK = /^ и \S+ $| (?:он|она|оно|они|его|ее|их|оны) /;

export function statementsOf(reply: string): Statement[] {
  return settingsOf(reply).flatMap(({ sentence, marks: ofSetting }, sentenceAt) => {
    const { clauses, assertions } = readSentence(sentence);
    const isSentenceParsed = assertions.some(Boolean);
    const ofSentence = [...ofSetting];
    if (clauses.some(hasCondition)) ofSentence.push("besideCondition");
    if (clauses.some(({ end }) => end === "?")) ofSentence.push("besideQuestion");
    return clauses.map((clause, at) => {
      const marks = [...ofSentence];
      if (clause.isUnasserted) marks.push("unasserted");
      if (clause.isConsequence) marks.push("consequence");
      return { sentence, sentenceAt, clause, assertion: assertions[at], isSentenceParsed, marks };
    });
  });
}

/** Where the grammars found no verb, whatever the words name is taken for the act. */
function impliedBy({ words }: Clause): Assertion {
  return { voice: "state", actions: actionsNamedBy(words.filter((word) => meaningOf(word).things.length === 0)) };
}

/** The act of a statement, supposing that it claims one. */
export function actAt(statements: readonly Statement[], at: number): Act {
  const { clause, sentenceAt, assertion = impliedBy(clause) } = statements[at] as Statement;
  const own = objectWords(assertion, clause);
  const previous = statements[at - 1];
  // «Бонусы ваши, они зачислены».
  const refersBack = previous?.sentenceAt === sentenceAt && REFERS_BACK.test(clause.text) && thingsIn(own).size === 0;
  const object = refersBack ? [...previous.clause.words, ...own] : own;
  const actions = claimedActions(assertion, object);
  return { ...assertion, actions, words: clause.words, object, things: thingsIn(object) };
}
