import { splitSentences } from "../sentences.ts";
import type { Action } from "./actions.ts";
import { type Clause, clausesOf, hasCondition } from "./clauses.ts";
import type { ClaimFunction } from "./context.ts";
import { markNumbers } from "./details.ts";
import { english } from "./english.ts";
import type { Assertion, Grammar } from "./grammar.ts";
import { kazakh } from "./kazakh.ts";
import { actionsNamedBy, meaningOf } from "./lexicon.ts";
import { type OwnerPhrase, ownerOfPhraseIn } from "./owner-phrases.ts";
import { russian } from "./russian.ts";

export interface Claim extends Assertion {
  sentence: string;
  /** The words of its clause. */
  words: readonly string[];
  /** The words that go with it: its clause, and those around it that claim nothing themselves. */
  surroundings: readonly string[];
  /** The function to which the owner gave this phrase. */
  owner?: ClaimFunction;
}

const MAX_SURROUNDING_CLAUSES = 3;
const GRAMMARS: [script: RegExp, Grammar][] = [
  [/[әғқңөұүһі]|(?:[дт]ым|[лн]ды|дайын|ады)(?![а-я])/i, kazakh],
  [/[а-я]/i, russian],
  [/[a-z]{2}/i, english],
];
// The reply waits for the client, so what it is "doing" or promises has not begun.
const ASKS_FOR_INPUT =
  /(?<![а-я])(?:назовите|укажите|подскажите|уточните|пришлите|подтвердите|подтверждаете|оставьте|выберите|скажите|продиктуйте|верно\?|правильно\?)|(?:жазыңыз|айтыңыз|жіберіңіз|растаңыз|қалдырыңыз|дұрыс па)|\b(?:please (?:confirm|provide|send|share|tell)|correct\?|right\?|is that ok)/i;
const DEPENDS_ON_EVENT = /(?<![а-я])(?:после|при|обычно|всегда|перед)(?![а-я])|әдетте|\b(?:after|usually|before)\b/i;

/** A verb like «оформила» or "confirmed" leaves it to the nouns to say what was done. */
function actionsOf({ actions, verb }: Assertion, { words }: Clause): readonly Action[] {
  if (!actions.includes("make") && actions[0] !== "confirm") return actions;
  const nouns = words.filter((word) => word !== verb && (meaningOf(word).things.length > 0 || isActionNoun(word)));
  const named = actionsNamedBy(nouns).filter((action) => action !== "send" && action !== "confirm");
  return named.length > 0 ? [...named, ...actions.filter((action) => action !== "make")] : actions;
}

const isActionNoun = (word: string) =>
  /(?:tion|ment|ing|change|upgrade|update)s?$|(?:ни[еяю]|к[аиу]|мен[ау]?|нос|з[уае]|ов|у)$/.test(word);

function surroundingsOf(clauses: Clause[], assertions: (Assertion | undefined)[], at: number): string[] {
  const isPlain = (index: number) =>
    Math.abs(index - at) <= MAX_SURROUNDING_CLAUSES && clauses[index]?.isUnasserted === false && !assertions[index];
  let [from, to] = [at, at + 1];
  while (isPlain(from - 1)) from--;
  while (isPlain(to)) to++;
  return clauses.slice(from, to).flatMap((clause) => clause.words);
}

function claimsInSentence(sentence: string, phrases: readonly OwnerPhrase[], awaitsClient: () => boolean): Claim[] {
  const clauses = clausesOf(markNumbers(sentence));
  const readings = GRAMMARS.filter(([script]) => script.test(sentence)).map(([, grammar]) => grammar(clauses));
  const assertions = clauses.map((_, at) => readings.find((reading) => reading[at])?.[at]);
  let isTentative: boolean | undefined;

  return clauses.flatMap((clause, at) => {
    if (clause.isUnasserted) return [];
    const owner = ownerOfPhraseIn(clause, phrases);
    const assertion: Assertion | undefined = owner ? { voice: "done", actions: [] } : assertions[at];
    if (!assertion || (clause.isConsequence && assertion.voice !== "did")) return [];
    if (assertion.voice === "doing" || assertion.voice === "promise") {
      isTentative ??= clauses.some(hasCondition) || DEPENDS_ON_EVENT.test(sentence) || awaitsClient();
      if (isTentative) return [];
    }
    const surroundings = surroundingsOf(clauses, assertions, at);
    const actions = actionsOf(assertion, clause);
    return { ...assertion, actions, sentence: sentence.trim(), words: clause.words, surroundings, owner };
  });
}

/** Every assertion in a reply that something was done, is being done or will be followed up. */
export function findClaims(reply: string, phrases: readonly OwnerPhrase[] = []): Claim[] {
  let asks: boolean | undefined;
  const awaitsClient = () => {
    asks ??= ASKS_FOR_INPUT.test(reply);
    return asks;
  };
  return splitSentences(reply).flatMap((sentence) => claimsInSentence(sentence, phrases, awaitsClient));
}
