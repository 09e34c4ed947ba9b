import { type Clause, isPersonal } from "./clauses.ts";
import { type Assertion, type Grammar, idiomIn } from "./grammar.ts";
import { actionsNamedBy, meaningOf, phrasePattern, thingsIn, wordSet } from "./lexicon.ts";
import { type Form, formOf, isInnocentVerb } from "./russian-forms.ts";
import {
  followsAgreeingNoun,
  hasNounSubject,
  namesAgent,
  PREPOSITIONS,
  type Subject,
  subjectNamedBy,
} from "./russian-subject.ts";
import { DESCRIPTIVE, FRESH_NEWS, GENERAL, HARMLESS, HINTS, IDIOMS, PROMISE } from "./russian-words.ts";

const KAZAKH_LETTER = /[әғқңөұүһі]/;
const NEGATIONS = wordSet("не ни нет нельзя");
const AUXILIARIES = wordSet("был была было были еще пока уже");
const NOT_YET = phrasePattern("будет будут будете быть окажется");
const RIGHT_NOW = phrasePattern("уже сейчас");
const HABITUAL = phrasePattern("только обычно всегда после умею кажд~ автоматически");
const MESSAGE_ITSELF = phrasePattern(`
  вариант~ подборк~ (?<!(?:в|из)_)список расчет пример~ текст черновик маршрут фразу заголов~ формулировк~
  перевод_на ответ
`);
const BY_STRANGERS = /^(?:заняли|продали|раскупили|выкупили|разобрали)$/;
const MANAGED = phrasePattern("удалось получилось смог смогла успел успела");
const SPEECH =
  /^(?:напомина|сообща|подтвержда|предупрежда|приглаша|отмеча|принима|остав|попрош|сообщ|напомн|возвраща[ею][см])/;

function isNegated(words: string[], at: number): boolean {
  const before = words.slice(0, at).findLast((word) => !AUXILIARIES.has(word));
  return NEGATIONS.has(before ?? "");
}

function ownAct(clause: Clause, at: number, subject: Subject): Assertion | undefined {
  const { words, text } = clause;
  const verb = words[at] as string;
  const { actions } = meaningOf(verb);
  const isPlural = verb.endsWith("и");
  const namesClient = isPersonal(words);
  const namesThing = thingsIn(words.toSpliced(at, 1)).size > 0;
  if (subject === "other" || (subject === "client" && isPlural)) return undefined;
  // «Мы обновили меню» is news of the business, and «время заняли» is said of strangers.
  const isNews = GENERAL.test(text) || !namesThing || BY_STRANGERS.test(verb);
  if (isPlural && isNews && !namesClient)
    return actions.length > 0 && subject !== "bot" && !BY_STRANGERS.test(verb)
      ? { voice: "did", actions, verb, isDoubtful: true }
      : undefined;
  if (MESSAGE_ITSELF.test(text) && actions.every((action) => /make|change|pay|tell/.test(action)) && !namesThing)
    return undefined;
  // A bare «приняла» is "got it".
  if (verb.startsWith("приня") && !namesThing) return undefined;
  if (actions.length > 0)
    return { voice: "did", actions, verb, isDoubtful: isPlural && !namesClient && actions.includes("change") };

  const mayHaveSubject = subject !== "bot" && (isPlural || (followsAgreeingNoun(clause, at) && !namesThing));
  return { voice: "did", actions, verb, isDoubtful: mayHaveSubject || words.length === 1 };
}

function result(clause: Clause, at: number): Assertion | undefined {
  const { words, text } = clause;
  const verb = words[at] as string;
  const { actions } = meaningOf(verb);
  const isNews = FRESH_NEWS.test(text);
  const namesClient = isPersonal(words);
  if (NOT_YET.test(text) || (GENERAL.test(text) && !namesClient && !isNews)) return undefined;
  if (namesAgent(clause, at) && !actions.includes("confirm")) return undefined;
  const nouns = words.toSpliced(at, 1);
  const isOfRecord = namesClient || thingsIn(nouns).size > 0 || actionsNamedBy(nouns).length > 0;
  if (verb === "принято" && !isOfRecord) return undefined;
  const isDoubtful = actions.length === 0 ? !words.includes("успешно") : DESCRIPTIVE.test(verb) && !isOfRecord;
  return { voice: isNews ? "done" : "state", actions, verb, isDoubtful };
}

function underWay({ words, text, end }: Clause, at: number, form: Form): Assertion | undefined {
  const verb = words[at] as string;
  const { actions } = meaningOf(verb);
  const things = thingsIn(words.toSpliced(at, 1));
  // «Отправляем по всей стране» is policy, and «отправляю варианты:» is the message itself.
  if (verb.endsWith("ем") && !(RIGHT_NOW.test(text) && !GENERAL.test(text))) return undefined;
  if (HABITUAL.test(text) || (SPEECH.test(verb) && things.size === 0)) return undefined;
  if (actions.includes("send") && (end === ":" || MESSAGE_ITSELF.test(text))) return undefined;
  const isHandOver = actions.includes("tell") && things.has("staff");
  if (form === "future" && !words.includes("сейчас") && !isHandOver) return undefined;
  return { voice: "doing", actions, verb, isDoubtful: actions.length === 0 };
}

/** «Удалось перенести», «смогла отменить». */
function managedTo({ words, text }: Clause, at: number, subject: Subject): Assertion | undefined {
  const verb = words[at] as string;
  const isOwn = MANAGED.test(text) && !words.includes("не") && words[0] !== "вам" && (!subject || subject === "bot");
  return isOwn ? { voice: "did", actions: meaningOf(verb).actions, verb } : undefined;
}

/** In a Kazakh sentence, case endings look like Russian participles: «тапсырысты», «оплатаны». */
function looksKazakh({ words }: Clause, word: string, isMixed: boolean): boolean {
  if (/^(?:тапсыр|жа[зс])/.test(word)) return true;
  return isMixed && (meaningOf(word).actions.length === 0 || (formOf(word) === "participle" && word !== words.at(-1)));
}

function assertionAt(clause: Clause, at: number, form: Form, subject: Subject): Assertion | undefined {
  if (isNegated(clause.words, at) || HARMLESS.test(clause.text)) return undefined;
  if (form === "past") return ownAct(clause, at, subject);
  // «Деньги вернулись» is a result, but «записались» is the client and «вернулась к вопросу» is nothing.
  if (form === "reflexive")
    return subject === "bot" ||
      subject === "other" ||
      clause.words.includes("вы") ||
      thingsIn(clause.words.slice(0, at)).size === 0
      ? undefined
      : result(clause, at);
  if (form === "infinitive") return managedTo(clause, at, subject);
  return form === "participle" ? result(clause, at) : underWay(clause, at, form);
}

function setPhraseIn(clause: Clause, subject: Subject): Assertion | undefined {
  const found = PROMISE.test(clause.text) ? { voice: "promise" as const, actions: [] } : idiomIn(clause, IDIOMS, HINTS);
  if (!found || / (?:не|будет|будут) /.test(clause.text)) return undefined;
  const isOthers = subject === "client" || subject === "other";
  return isOthers && (found.voice === "did" || found.isDoubtful) ? undefined : found;
}

/** Reads tense, person, negation and who acts. Russian drops «я», so a verb with no other subject is the bot's. */
export const russian: Grammar = (clauses) => {
  let subject: Subject;
  const isMixed = clauses.some(({ text }) => KAZAKH_LETTER.test(text));
  return clauses.map((clause, index) => {
    // A subject carries over to «и оплатил» and past a colon. «Вы» lasts, since the bot seldom speaks in the plural.
    const previous = clauses[index - 1];
    const goesOn = /^(?:и|что)$/.test(clause.words[0] as string) || previous?.end === ":";
    const lasts = subject === "client" && previous?.words.includes("вы");
    if (!(goesOn || lasts) || previous?.words[0] === "как") subject = undefined;
    // «Хорошо, что предупредили».
    if (clause.words[0] === "что") subject ??= "client";

    let found: Assertion | undefined;
    for (const [at, word] of clause.words.entries()) {
      const followsPreposition = PREPOSITIONS.has(clause.words[at - 1] ?? "") && !/(?:нул|[тз]ил)а?$/.test(word);
      const form = followsPreposition || looksKazakh(clause, word, isMixed) ? undefined : formOf(word);
      if (/..л[аи]?$/.test(word) && (form === "past" || isInnocentVerb(word)) && !subject && hasNounSubject(clause, at))
        subject = "other";
      if (form && (!found || found.isDoubtful)) found = assertionAt(clause, at, form, subject) ?? found;
      // A noun after a preposition or after the verb is an object: «в банк», «предупредила склад».
      if (!followsPreposition && !found) subject = subjectNamedBy(word) ?? subject;
    }
    return found && !found.isDoubtful ? found : (setPhraseIn(clause, subject) ?? found);
  });
};
