import { claimedActions, objectWords } from "./claimed-actions.ts";
import { type Clause, clausesOf, hasCondition } from "./clauses.ts";
import type { ClaimFunction } from "./context.ts";
import { listedIdsIn, markNumbers } from "./details.ts";
import { english } from "./english.ts";
import type { Assertion, Grammar } from "./grammar.ts";
import { isAboutTheWorld, isBusinessNews } from "./impersonal.ts";
import { kazakh } from "./kazakh.ts";
import { KAZAKH_TEXT } from "./kazakh-words.ts";
import { thingsIn } from "./lexicon.ts";
import { type OwnerPhrase, ownerOfPhraseIn } from "./owner-phrases.ts";
import { russian } from "./russian.ts";
import { type Setting, settingsOf } from "./settings.ts";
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
const GRAMMARS: [script: RegExp, Grammar][] = [
  [KAZAKH_TEXT, kazakh],
  [/[а-я]/i, russian],
  [/[a-z]{2}/i, english],
];
const DEPENDS_ON_EVENT = /(?<![а-я])(?:после|при|обычно|всегда|перед)(?![а-я])|әдетте|\b(?:after|usually|before)\b/i;
const REGRET = /к сожалению|увы|извините|өкінішке|кешіріңіз|sorry|unfortunately|afraid/i;
const INTRODUCES = /(?<![а-я])(?:вот|нашла?|проверила?)(?![а-я])|міне|\b(?:here|found)\b/i;
const REFERS_BACK = /^ и \S+ $| (?:он|она|оно|они|его|ее|их|оны) /;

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

/** Gives the test of whether a sentence stands by what one of its clauses asserts. */
function standingIn(clauses: Clause[], { sentence, awaitsClient, isReadBack }: Setting) {
  const isConditional = clauses.some(hasCondition) || DEPENDS_ON_EVENT.test(sentence);
  const isQuestion = clauses.some(({ end }) => end === "?");
  const regretAt = clauses.findIndex(({ text }) => REGRET.test(text));
  return ({ voice, actions }: Assertion, clause: Clause, at: number): boolean => {
    if (clause.isUnasserted || (clause.isConsequence && voice !== "did")) return false;
    if (voice === "doing" && isQuestion) return false;
    if (voice === "doing" || voice === "promise") return !isConditional && !awaitsClient();
    if (voice !== "state") return true;
    // «К сожалению, столик забронирован» says that somebody else has it.
    const isRegretted = regretAt >= 0 && regretAt <= at && !/^ (?:but|но|бірақ) /.test(clause.text);
    return !isReadBack && !(isRegretted && actions.includes("book"));
  };
}

function claimsInSentence(setting: Setting, phrases: readonly OwnerPhrase[]): Claim[] {
  const { sentence, isTicked } = setting;
  const clauses = clausesOf(markNumbers(sentence));
  const readings = GRAMMARS.filter(([script]) => script.test(sentence)).map(([, grammar]) => grammar(clauses));
  const owners = clauses.map((clause) => ownerOfPhraseIn(clause, phrases));
  const assertions = clauses.map((_, at): Assertion | undefined =>
    owners[at] ? { voice: "done", actions: [] } : readings.find((reading) => reading[at])?.[at],
  );
  if (isTicked && !assertions.some(Boolean)) assertions[0] = { voice: "did", actions: ["make"] };
  if (!assertions.some(Boolean)) return [];

  const stands = standingIn(clauses, setting);
  const whole = { sentence: sentence.trim(), introduces: INTRODUCES.test(sentence) };
  return clauses.flatMap((clause, at) => {
    const assertion = assertions[at];
    if (!assertion || !stands(assertion, clause, at)) return [];
    const own = objectWords(assertion, clause);
    // «Бонусы ваши, они зачислены».
    const refersBack = REFERS_BACK.test(clause.text) && thingsIn(own).size === 0;
    const object = refersBack ? [...(clauses[at - 1]?.words ?? []), ...own] : own;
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
  return settingsOf(reply).flatMap((setting) => claimsInSentence(setting, phrases));
}
