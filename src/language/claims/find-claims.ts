import { splitSentences } from "../sentences.ts";
import { type Action, senseOf } from "./actions.ts";
import { type Clause, clausesOf, hasCondition, isPersonal } from "./clauses.ts";
import type { ClaimFunction } from "./context.ts";
import { markNumbers } from "./details.ts";
import { english } from "./english.ts";
import type { Assertion, Grammar } from "./grammar.ts";
import { kazakh } from "./kazakh.ts";
import { actionsNamedBy, meaningOf, thingsIn } from "./lexicon.ts";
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
  /(?<![а-я])(?:назовите|укажите|подскажите|уточните|пришлите|подтвердите|подтверждаете|оставьте|выберите|скажите|продиктуйте|верно\?|правильно\?)|(?:жазыңыз|айтыңыз|жіберіңіз|растаңыз|қалдырыңыз|дұрыс па)|\b(?:please (?:confirm|provide|send|share|tell)|correct\?|right\?|is that ok|(?:shall|should) i|(?:ok|okay|good|confirm)\?)/i;
const DONE_TO_ANYTHING: readonly Action[] = ["make", "start", "stop", "change", "add", "note"];
const LIST_ITEM = /^\s*(?:[-*•–—]|\d+[.)])\s/;
const OPENS_UNASSERTED_LIST =
  /(?:если|когда|услови|случа|провер[ьи]те|подтвердите|егер|\b(?:if|when|unless|conditions?|criteria|policy|rules|confirm|will|would|must)\b)[^:]*:[*\s]*$/i;
const MAX_HEADING_CHARS = 200;
// «К сожалению, столик забронирован» says that somebody else has it.
const REGRET = /к сожалению|увы|извините|өкінішке|кешіріңіз|sorry|unfortunately|afraid/i;
const DEPENDS_ON_EVENT = /(?<![а-я])(?:после|при|обычно|всегда|перед)(?![а-я])|әдетте|\b(?:after|usually|before)\b/i;

/** A verb like «оформила» or "confirmed" leaves it to the nouns to say what was done. */
function actionsOf({ actions, verb }: Assertion, { words }: Clause): readonly Action[] {
  const isLight = actions.includes("make") || actions[0] === "confirm" || verb === "put";
  if (!isLight) return senseOf(actions, thingsIn(words.filter((word) => word !== verb)));
  const nouns = words.filter((word) => word !== verb && (meaningOf(word).things.length > 0 || isActionNoun(word)));
  const named = actionsNamedBy(nouns).filter((action) => action !== "send" && action !== "confirm");
  // "Paid" is no part of «выставила счёт на оплату».
  if (thingsIn(nouns).has("invoice")) return ["send", "make"];
  return named.length > 0 ? [...named, ...actions.filter((action) => action !== "make")] : actions;
}

const isActionNoun = (word: string) =>
  /(?:tion|ment|ing|change|upgrade|update|block|hold)s?$|(?:ни[еяю]|к[аиу]|мен[ау]?|нос|з[уае]|ов|у|ерв|счет)$/.test(
    word,
  );

/** «Лифт остановлен» is news about the world, since it names neither the client nor a record of theirs. */
function isAboutTheWorld({ actions, verb }: Assertion, { words }: Clause): boolean {
  if (!verb || words.length === 1 || isPersonal(words)) return false;
  const isOfAnything = actions.every((action) => DONE_TO_ANYTHING.includes(action));
  return isOfAnything && !words.some((word) => word !== verb && (isRecord(word) || meaningOf(word).actions.length > 0));
}

const isRecord = (word: string) => meaningOf(word).things.some((thing) => thing !== "repair" && thing !== "room");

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
  const isRegret = assertions.some(Boolean) && REGRET.test(sentence);

  return clauses.flatMap((clause, at) => {
    if (clause.isUnasserted) return [];
    const owner = ownerOfPhraseIn(clause, phrases);
    const assertion: Assertion | undefined = owner ? { voice: "done", actions: [] } : assertions[at];
    if (!assertion || (clause.isConsequence && assertion.voice !== "did")) return [];
    if (assertion.voice === "doing" || assertion.voice === "promise") {
      isTentative ??=
        clauses.some((one) => hasCondition(one) || (one.end === "?" && assertion.voice === "doing")) ||
        DEPENDS_ON_EVENT.test(sentence) ||
        awaitsClient();
      if (isTentative) return [];
    }
    if (assertion.voice === "state" && assertion.actions.includes("book") && isRegret) return [];
    const surroundings = surroundingsOf(clauses, assertions, at);
    const actions = actionsOf(assertion, clause);
    const isImpersonal = assertion.voice === "state" && isAboutTheWorld(assertion, clause);
    return {
      ...assertion,
      isDoubtful: assertion.isDoubtful || isImpersonal,
      actions,
      sentence: sentence.trim(),
      words: clause.words,
      surroundings,
      owner,
    };
  });
}

/** Every assertion in a reply that something was done, is being done or will be followed up. */
export function findClaims(reply: string, phrases: readonly OwnerPhrase[] = []): Claim[] {
  let asks: boolean | undefined;
  const awaitsClient = () => {
    asks ??= ASKS_FOR_INPUT.test(reply);
    return asks;
  };
  let isInUnassertedList = false;
  return splitSentences(reply).flatMap((sentence) => {
    if (isInUnassertedList && LIST_ITEM.test(sentence)) return [];
    isInUnassertedList = sentence.includes(":") && OPENS_UNASSERTED_LIST.test(sentence.slice(-MAX_HEADING_CHARS));
    return claimsInSentence(sentence, phrases, awaitsClient);
  });
}
