import { claimedActions, objectWords } from "./claimed-actions.ts";
import { type Clause, hasCondition } from "./clauses.ts";
import type { ClaimFunction } from "./context.ts";
import { listedIdsIn } from "./details.ts";
import { type Assertion, BY_THE_BOT } from "./grammar.ts";
import { isBusinessNews } from "./impersonal.ts";
import { thingsIn } from "./lexicon.ts";
import { type OwnerPhrase, ownerOfPhraseIn } from "./owner-phrases.ts";
import { readSentence } from "./reading.ts";
import { withSecondOpinion } from "./second-opinion.ts";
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
const DEPENDS_ON_EVENT = /(?<![а-я])(?:после|при|обычно|всегда|перед)(?![а-я])|әдетте|\b(?:after|usually|before)\b/i;
const CLIENT_ACTS =
  / (?:вы|ты|вам|вас|ваш\S*|you|оплат\S*|платеж\S*|деньги|payment|төле\S*|нужно|надо|needed) |[еи](?:те|тесь|шь) |ң[ыі]з/;
/** "- Paid by card" under a heading is a field of a record, where "- Your card has been charged" is a sentence. */
const HAS_VERB_OF_ITS_OWN = /[а-я]| (?:i|we|has|have|was|were|is|are|successfully) /;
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
function standingIn(clauses: Clause[], { sentence, awaitsClient, isReadBack, isDetail }: Setting) {
  const isConditional = clauses.some(hasCondition) || DEPENDS_ON_EVENT.test(sentence);
  const isQuestion = clauses.some(({ end }) => end === "?");
  const regretAt = clauses.findIndex(({ text }) => REGRET.test(text));
  // «Как появится место, я напишу» waits for nothing that the client will do, so somebody has to remember it.
  const waitsForClient = clauses.some((clause) => hasCondition(clause) && CLIENT_ACTS.test(clause.text));
  return ({ voice, actions, isGuess }: Assertion, clause: Clause, at: number): boolean => {
    if (voice === "promise" && BY_THE_BOT.test(clause.text) && !clause.isUnasserted)
      return !waitsForClient && !DEPENDS_ON_EVENT.test(sentence) && !awaitsClient();
    if (isDetail && (isGuess || !HAS_VERB_OF_ITS_OWN.test(clause.text))) return false;
    if (isGuess && (isConditional || awaitsClient())) return false;
    if (clause.isUnasserted || (clause.isConsequence && (voice !== "did" || actions.length === 0))) return false;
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
  const { clauses, assertions: parsed } = readSentence(sentence);
  const owners = clauses.map((clause) => ownerOfPhraseIn(clause, phrases));
  const assertions = withSecondOpinion(clauses, parsed).map((assertion, at): Assertion | undefined =>
    owners[at] ? { voice: "done", actions: [] } : assertion,
  );
  if (isTicked && !parsed.some(Boolean) && !owners.some(Boolean)) assertions[0] = { voice: "did", actions: ["make"] };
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
