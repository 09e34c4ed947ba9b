import { type Clause, isPersonal } from "./clauses.ts";
import { type Assertion, type Grammar, idiomIn, type Voice } from "./grammar.ts";
import { compoundActions, FRESH_NEWS, GENERAL, IDIOMS, INNOCENT_VERB, NOT_A_VERB, PROMISE } from "./kazakh-words.ts";
import { meaningOf, perWord, thingsIn, wordSet } from "./lexicon.ts";

const OWN_PAST = /..[дт][ыі][мқк]$|[ғгқк][ае]н(?:мын|мін|быз|біз)$/;
const PASSIVE_PAST = /..(?:[ыі]л|[ае]л|[ае]н|[ыі]н)(?:ды|ді|ған|ген|ыпты|іпті|дыңыз|діңіз|ғансыз|генсіз)$/;
const UNDER_WAY = /^жатыр(?:мын|мыз)$|у[дт][ае](?:мын|мін)$/;
const OWN_FUTURE = /[аей](?:мын|мін)$/;
const NEGATIVE = /[мбп][ае](?:[дт][ыі]|[ғг][ае]н|й)(?:[мқк]|мын|мін|ңыз|ңіз)?$/;
// «Болдырмау», "to cancel", is itself a negative in form.
const CANCELLED = /^болдыр(?:ыл)?ма(?:ды[мқ]?|ған)$/;
const PASSIVE_WITH_AUXILIARY = /[ыіае][лн][ыі]п (?:қойды|кетті|тұр) $/;
const AUXILIARY = /^(?:қой|бер|жібер|таста|ал|шық|қал|жатыр|кет|ет|жаса|қоя)/;
const DENIAL_OR_QUESTION = wordSet("жоқ жоқпын жоқпыз емес ма ме ба бе па пе еді едім болса болады болар шығар");
const TRAILING = wordSet("ғой қой екен болатын сізге сізді тұр енді");

const voiceOf = perWord((word): Voice | undefined => {
  if (CANCELLED.test(word)) return /[мқ]$/.test(word) ? "did" : "state";
  if (NEGATIVE.test(word) || NOT_A_VERB.has(word)) return undefined;
  if (OWN_PAST.test(word)) return "did";
  if (PASSIVE_PAST.test(word) || /^(?:өзгерді|ауысты|қайтты|тоқтады|жаңарды)$/.test(word)) return "state";
  return UNDER_WAY.test(word) || OWN_FUTURE.test(word) ? "doing" : undefined;
});

/** The action is in the word before an auxiliary: «жазып қойдым», «отмена жасадым». */
function mainVerb(words: string[], at: number): string {
  const verb = words[at] as string;
  const before = words[at - 1];
  if (!before || !AUXILIARY.test(verb)) return verb;
  // «Ауыстыра алдым» is "I managed to move it".
  const isManaged = verb.startsWith("алды") && /[аей]$/.test(before) && meaningOf(before).actions.length > 0;
  const isBorrowed = /^(?:ет|жаса|қыл)/.test(verb) && /(?:ть|ти)$/.test(before);
  return before.endsWith("п") || isManaged || isBorrowed ? before : verb;
}

/** Where the verb is: last, or anywhere if it is in the first person. Any other describes a noun. */
function placeOfVerb(words: string[]): number {
  const last = words.findLastIndex((word) => !TRAILING.has(word));
  const own = words.findLastIndex((word) => OWN_PAST.test(word) && meaningOf(word).actions.length > 0);
  return voiceOf(words[last] ?? "") || own < 0 ? last : own;
}

function assertionIn({ words, text }: Clause): Assertion | undefined {
  const at = placeOfVerb(words);
  const finite = words[at] ?? "";
  const voice = PASSIVE_WITH_AUXILIARY.test(text) ? "state" : voiceOf(finite);
  if (!voice || words.includes("сәтсіз") || DENIAL_OR_QUESTION.has(words[at + 1] ?? "")) return undefined;
  // «Жаздыңыз» is the client's own act, but «жазылдыңыз» is being booked.
  if (/ң[ыі]з$/.test(finite) && !/^(?:жазыл|тіркел|қосыл|енгізіл|ауыстырыл)/.test(finite)) return undefined;

  // «Жазып жібердім» has its action one word back, and «оформить етіп қойдым» two.
  const main = mainVerb(words, at);
  const verb = main === finite ? main : mainVerb(words, at - 1);
  const actions = compoundActions(text) ?? meaningOf(verb).actions;
  const namesClient = isPersonal(words);
  if ((actions.length === 0 && INNOCENT_VERB.test(verb)) || (GENERAL.test(text) && !namesClient)) return undefined;
  const hasObject = namesClient || thingsIn(words.slice(0, at)).size > 0;
  // A bare «қабылдадым» is "got it".
  if (verb.startsWith("қабылда") && !hasObject) return undefined;

  const isUnknown = actions.length === 0;
  if (voice === "did") return { voice, actions, verb, isDoubtful: isUnknown && !hasObject && !finite.endsWith("м") };
  if (voice === "doing") {
    const isNow = UNDER_WAY.test(finite) || words.includes("қазір") || thingsIn(words).has("staff");
    return isNow && !isUnknown ? { voice, actions, verb } : undefined;
  }
  // «-ған» describes how things are, where «-ды» tells of an event.
  const describes = /[ғгқк][ае]н$/.test(finite);
  return {
    voice: FRESH_NEWS.test(text) ? "done" : voice,
    actions: isUnknown && !describes ? ["make"] : actions,
    verb,
    isDoubtful: !namesClient && (isUnknown || describes),
  };
}

function setPhraseIn(clause: Clause): Assertion | undefined {
  if (DENIAL_OR_QUESTION.has(clause.words.at(-1) as string)) return undefined;
  return PROMISE.test(clause.text) ? { voice: "promise", actions: [] } : idiomIn(clause, IDIOMS);
}

/** In «рәсімдеп, шотты жібердім» the first verb takes its tense and person from the second. */
function converbIn({ words, text }: Clause, next?: Assertion): Assertion | undefined {
  if (!words.at(-1)?.endsWith("п") || !next || next.voice === "promise") return undefined;
  const verb = mainVerb(words, words.length - 1);
  const actions = compoundActions(text) ?? meaningOf(verb).actions;
  return actions.length > 0 && /[аеыі]п$|ть$/.test(verb) ? { ...next, actions, verb } : undefined;
}

/** Reads the suffixes of a clause's last verb: person, tense, voice and negation. */
export const kazakh: Grammar = (clauses) => {
  const assertions = clauses.map((clause) => assertionIn(clause) ?? setPhraseIn(clause));
  return assertions.map((found, at) => found ?? converbIn(clauses[at] as Clause, assertions[at + 1]));
};
