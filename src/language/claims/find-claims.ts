import { splitSentences } from "../sentences.ts";
import { claimedActions, objectWords } from "./claimed-actions.ts";
import { type Clause, clausesOf, hasCondition } from "./clauses.ts";
import type { ClaimFunction } from "./context.ts";
import { listedIdsIn, markNumbers } from "./details.ts";
import { english } from "./english.ts";
import type { Assertion, Grammar } from "./grammar.ts";
import { isAboutTheWorld, isBusinessNews } from "./impersonal.ts";
import { kazakh } from "./kazakh.ts";
import { thingsIn } from "./lexicon.ts";
import { type OwnerPhrase, ownerOfPhraseIn } from "./owner-phrases.ts";
import { russian } from "./russian.ts";
import type { Thing } from "./things.ts";

export interface Claim extends Assertion {
  sentence: string;
  /** The words of its clause. */
  words: readonly string[];
  /** Those of them that say what was acted on, and the things that they name. */
  object: readonly string[];
  things: ReadonlySet<Thing>;
  /** Its clause, and those around it that claim nothing themselves. */
  surroundings: readonly string[];
  /** «Заказы 1244 и 1245» needs a call for each. */
  listedIds: readonly string[];
  /** It only leads up to an answer: «Готово, вот свободное время». */
  introduces: boolean;
  /** The function to which the owner gave this phrase. */
  owner?: ClaimFunction;
}

const MAX_SURROUNDING_CLAUSES = 3;
const MAX_DETAIL_WORDS = 4;
const MAX_HEADING_CHARS = 200;
const GRAMMARS: [script: RegExp, Grammar][] = [
  // Some Kazakh verbs are spelt with Russian letters alone.
  [
    /[әғқңөұүһі]|дайын|(?<![а-я])(?:жаз|жас|жо[йлс]|жылж|ауыс|аудар|брон[дь]|раста|хабар|орнат|орында|болдыр|тапсыр|алын|таста)[а-я]*(?:[дт]ым?|мын)(?![а-я])|(?:[азлй]д|[тшп]т|ырд)ым(?![а-я])/i,
    kazakh,
  ],
  [/[а-я]/i, russian],
  [/[a-z]{2}/i, english],
];
// The reply waits for the client, so what it is "doing" or promises has not begun.
const ASKS_FOR_INPUT =
  /(?<![а-я])(?:назовите|укажите|подскажите|уточните|пришлите|подтвердите|подтверждаете|оставьте|выберите|скажите|продиктуйте|напишите (?:ваш|свой|номер|адрес)|верно\?|правильно\?)|жазыңыз|айтыңыз|жіберіңіз|растаңыз|қалдырыңыз|дұрыс па|\b(?:please (?:confirm|provide|send|share|tell)|is that ok|(?:shall|should) i|(?:correct|right|ok|okay|good|confirm)\?)/i;
const DEPENDS_ON_EVENT = /(?<![а-я])(?:после|при|обычно|всегда|перед)(?![а-я])|әдетте|\b(?:after|usually|before)\b/i;
// «К сожалению, столик забронирован» says that somebody else has it.
const REGRET = /к сожалению|увы|извините|өкінішке|кешіріңіз|sorry|unfortunately|afraid/i;
const INTRODUCES = /(?<![а-я])(?:вот|нашла?|проверила?)(?![а-я])|міне|\b(?:here|found)\b/i;
const REFERS_BACK = / (?:он|она|оно|они|его|ее|их|оны) /;
const LIST_ITEM = /^\s*(?:[-*•–—]|\d+[.)])\s/;
const TICKED_ITEM = /^\s*(?:[-*•]\s*)?(?:\[[xх]\]|[✅✔☑])[^:]*$/iu;
const OPENS_UNASSERTED_LIST =
  /(?:если|когда|услови|случа|провер[ьи]те|подтвердите|егер|\b(?:if|when|unless|conditions?|criteria|policy|rules|confirm|will|would|must)\b)[^:]*:[*\s]*$/i;
const OPENS_DONE_LIST = /^\W*(?:что )?(?:сделано|выполнено|готово|орындалды|дайын|done|completed)[*\s]*:[*\s]*$/i;

function surroundingsOf(clauses: Clause[], assertions: (Assertion | undefined)[], at: number): string[] {
  const isPlain = (index: number) => {
    const clause = clauses[index];
    if (!clause || Math.abs(index - at) > MAX_SURROUNDING_CLAUSES) return false;
    return !clause.isUnasserted && !assertions[index] && !/ (?:а|но|не|but|not|бірақ) /.test(clause.text);
  };
  let [from, to] = [at, at + 1];
  while (isPlain(from - 1)) from--;
  // A longer clause after it has its own subject: «отменила, деньги придут до 20 января».
  while (isPlain(to) && (clauses[to] as Clause).words.length <= MAX_DETAIL_WORDS) to++;
  return clauses.slice(from, to).flatMap((clause) => clause.words);
}

interface Reading {
  phrases: readonly OwnerPhrase[];
  awaitsClient(): boolean;
  /** The sentence is an item under "Done:", where a noun is enough: «перезапуск шлюза». */
  isTicked: boolean;
}

function claimsInSentence(sentence: string, { phrases, awaitsClient, isTicked }: Reading): Claim[] {
  const clauses = clausesOf(markNumbers(sentence));
  const readings = GRAMMARS.filter(([script]) => script.test(sentence)).map(([, grammar]) => grammar(clauses));
  const owners = clauses.map((clause) => ownerOfPhraseIn(clause, phrases));
  const assertions = clauses.map((_, at): Assertion | undefined =>
    owners[at] ? { voice: "done", actions: [] } : readings.find((reading) => reading[at])?.[at],
  );
  if (isTicked && !assertions.some(Boolean)) assertions[0] = { voice: "did", actions: ["make"] };
  if (!assertions.some(Boolean)) return [];

  const isTentative = clauses.some(hasCondition) || DEPENDS_ON_EVENT.test(sentence);
  const isQuestion = clauses.some(({ end }) => end === "?");
  const regretAt = clauses.findIndex(({ text }) => REGRET.test(text));
  const whole = { sentence: sentence.trim(), introduces: INTRODUCES.test(sentence) };
  return clauses.flatMap((clause, at) => {
    const assertion = assertions[at];
    if (!assertion || clause.isUnasserted) return [];
    const { voice } = assertion;
    if (clause.isConsequence && voice !== "did") return [];
    if ((voice === "doing" || voice === "promise") && (isTentative || awaitsClient())) return [];
    if (
      (voice === "doing" && isQuestion) ||
      (voice === "state" && regretAt >= 0 && regretAt <= at && assertion.actions.includes("book"))
    )
      return [];

    const own = objectWords(assertion, clause);
    // «Бонусы ваши, они зачислены».
    const object =
      REFERS_BACK.test(clause.text) && thingsIn(own).size === 0 ? [...(clauses[at - 1]?.words ?? []), ...own] : own;
    if (isBusinessNews(assertion, object)) return [];
    const surroundings = surroundingsOf(clauses, assertions, at);
    return {
      ...assertion,
      ...whole,
      isDoubtful: assertion.isDoubtful || isAboutTheWorld(assertion, object),
      actions: claimedActions(assertion, object),
      words: clause.words,
      object,
      things: thingsIn(object),
      surroundings,
      listedIds: listedIdsIn(surroundings),
      owner: owners[at],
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
  let heading = "";
  return splitSentences(reply).flatMap((sentence) => {
    const isItem = heading !== "" && (LIST_ITEM.test(sentence) || TICKED_ITEM.test(sentence));
    if (!isItem) heading = /:[*\s]*$/.test(sentence.slice(-8)) ? sentence.slice(-MAX_HEADING_CHARS) : "";
    else if (OPENS_UNASSERTED_LIST.test(heading)) return [];
    const isTicked = isItem && OPENS_DONE_LIST.test(heading) && !/[:\d]/.test(sentence.replace(LIST_ITEM, ""));
    return claimsInSentence(sentence, { phrases, awaitsClient, isTicked });
  });
}
