import type { Clause } from "./clauses.ts";
import { type Assertion, type Grammar, idiomIn } from "./grammar.ts";
import { actionsNamedBy, meaningOf, perWord, phrasePattern, thingsIn, wordSet } from "./lexicon.ts";
import {
  ABOUT_CLIENT,
  DESCRIPTIVE,
  FRESH_NEWS,
  GENERAL,
  HARMLESS,
  IDIOMS,
  INNOCENT_VERB,
  NOT_A_VERB,
  PROMISE,
  THIRD_PARTY,
} from "./russian-words.ts";

type Form = "past" | "reflexive" | "participle" | "present" | "future";
type Subject = "bot" | "client" | "other" | undefined;

const PERFECTIVE_PREFIX = /^(?:по|за|от|пере|вы|при|на|под|до|раз|рас|об|про|из|ис|вос|воз|[осув])[а-я]{2}/;
const IRREGULAR_PAST = /(?:н[е]с|вез|стер)(?:л[аи])?$|^дал[аи]?$/;
const IRREGULAR_PRESENT = /^(?:перенош|внош|занош|перевож|провож|завож|ставл|зов)(?:у|ю)$/;
const KAZAKH_LETTER = /[әғқңөұүһі]/;
const NEGATIONS = wordSet("не ни нет нельзя");
const PREPOSITIONS = wordSet("в на с со из для от до по за у к о об без при про");
const AUXILIARIES = wordSet("был была было были еще пока уже");
const NOT_YET = phrasePattern("будет будут будете быть");
const RIGHT_NOW = phrasePattern("уже сейчас");
const SPEECH = /^(?:напомина|сообща|подтвержда|предупрежда|приглаша|отмеча|принима|остав|попрош|сообщ|напомн)/;

function formOfKnownVerb(word: string, ending: string): Form | undefined {
  if (/^[а-я]{0,6}л(?:ся|[аои]сь)$/.test(ending)) return "reflexive";
  if (/^(?:[а-я]{0,5}[аеиуыя])?л[аи]?$/.test(ending) || (/^[аи]?$/.test(ending) && /л[аи]?$/.test(word))) return "past";
  if (/^(?:[а-я]{0,5}[ае]н|н|н?у?т)[аоы]?$/.test(ending) && !/(?:мен|[еа]нт)[аы]?$/.test(word)) return "participle";
  if (/^[аоы]?$/.test(ending) && /(?:ан|[чтш]ен)[аоы]?$/.test(word)) return "participle";
  if (/[аяу](?:ю|ем|юсь)$/.test(word)) return "present";
  return /^(?:л?ю|н?у|м)$/.test(ending) && meaningOf(word).things.length === 0 ? "future" : undefined;
}

const formOf = perWord((word): Form | undefined => {
  if (!/^[а-я]{3,}$/.test(word) || NOT_A_VERB.test(` ${word} `)) return undefined;
  if (IRREGULAR_PRESENT.test(word)) return "present";
  if (IRREGULAR_PAST.test(word)) return "past";
  const { actions, ending } = meaningOf(word);
  if (actions.length > 0) return formOfKnownVerb(word, ending);

  if (!PERFECTIVE_PREFIX.test(word) || INNOCENT_VERB.test(word)) return undefined;
  if (/[аеиуыя]л[аи]?$/.test(word)) return "past";
  return /(?:[ая]н|ен|[яыу]т)[аоы]?$/.test(word) ? "participle" : undefined;
});

function subjectNamedBy(word: string): Subject {
  if (word === "я" || word === "мы") return "bot";
  if (word === "вы" || word === "ты" || word === "спасибо" || word === "благодарю") return "client";
  return THIRD_PARTY.has(word) ? "other" : undefined;
}

function isNegated(words: string[], at: number): boolean {
  const before = words.slice(0, at).findLast((word) => !AUXILIARIES.has(word));
  return NEGATIONS.has(before ?? "");
}

function ownAct({ words, text }: Clause, at: number, subject: Subject): Assertion | undefined {
  const verb = words[at] as string;
  const { actions } = meaningOf(verb);
  const isPlural = verb.endsWith("и");
  const subjectFollows = subjectNamedBy(words[at + 1] ?? "");
  if ((subject === "client" && isPlural) || subject === "other") return undefined;
  if (subjectFollows === "client" || (subjectFollows === "other" && subject !== "bot" && at > 0)) return undefined;
  const isOwnNews = GENERAL.test(text) || (thingsIn(words).size === 0 && subject === "bot") || verb === "заняли";
  if (isPlural && isOwnNews && !ABOUT_CLIENT.test(text)) return undefined;
  if (/ (?:вариант|подборк|список)\S* /.test(text) && actions.includes("make")) return undefined;
  // A bare «приняла» is "got it".
  if (verb.startsWith("приня") && thingsIn(words).size === 0) return undefined;
  if (actions.length > 0) return { voice: "did", actions, verb };
  const hasObject = ABOUT_CLIENT.test(text) || thingsIn(words).size > 0;
  const isSurelyOwn = subject === "bot" || (at === 0 && words.length > 1) || (hasObject && !isPlural);
  return { voice: "did", actions, verb, isDoubtful: !isSurelyOwn || (isPlural && !hasObject) };
}

function result({ words, text }: Clause, at: number): Assertion | undefined {
  const verb = words[at] as string;
  const { actions } = meaningOf(verb);
  if (NOT_YET.test(text)) return undefined;
  const isPersonal = ABOUT_CLIENT.test(text);
  const isNews = FRESH_NEWS.test(text);
  if (GENERAL.test(text) && !isPersonal && !isNews) return undefined;
  if (words.includes("вами") && !words.includes("за") && !words.includes("с")) return undefined;
  const nouns = words.toSpliced(at, 1);
  const isOfRecord = isPersonal || thingsIn(nouns).size > 0 || actionsNamedBy(nouns).length > 0;
  const isDoubtful = actions.length === 0 ? !text.includes(" успешно ") : DESCRIPTIVE.test(verb) && !isOfRecord;
  if (verb === "принято" && !isOfRecord) return undefined;
  return { voice: isNews ? "done" : "state", actions, verb, isDoubtful };
}

function underWay(clause: Clause, at: number, form: Form): Assertion | undefined {
  const { words, text, end } = clause;
  const verb = words[at] as string;
  const { actions } = meaningOf(verb);
  // «Отправляем по всей стране» is policy, and «отправляю варианты:» is the message itself.
  if (verb.endsWith("ем") && !(RIGHT_NOW.test(text) && !GENERAL.test(text))) return undefined;
  if (SPEECH.test(verb) && thingsIn(words).size === 0) return undefined;
  if ((end === ":" && actions.includes("send")) || / (?:только|обычно|всегда|после) /.test(text)) return undefined;
  const isHandOver = actions.includes("tell") && thingsIn(words).has("staff");
  if (form === "future" && !words.includes("сейчас") && !isHandOver) return undefined;
  return { voice: "doing", actions, verb };
}

function assertionAt(clause: Clause, at: number, subject: Subject): Assertion | undefined {
  const word = clause.words[at] as string;
  const form = PREPOSITIONS.has(clause.words[at - 1] ?? "") ? undefined : formOf(word);
  if (!form || isNegated(clause.words, at) || HARMLESS.test(clause.text)) return undefined;
  // Kazakh case endings look like Russian participles.
  if (
    KAZAKH_LETTER.test(clause.text) &&
    (meaningOf(word).actions.length === 0 || /^..+[дтн][ае]н$/.test(meaningOf(word).ending) || word.startsWith("жаз"))
  )
    return undefined;
  if (form === "past" || /^(?:связал|договорил)(?:ся|ась)$/.test(word)) return ownAct(clause, at, subject);
  if (word === "договорились") return undefined;
  if (form === "reflexive" && (subject === "client" || subject === "other" || subject === "bot")) return undefined;
  if (form === "participle" || form === "reflexive") return result(clause, at);
  return underWay(clause, at, form);
}

function setPhraseIn(clause: Clause): Assertion | undefined {
  if (/ (?:не|будет|будут) /.test(clause.text) || / вы (?:\S+ ){0,3}\S+ли /.test(clause.text)) return undefined;
  return PROMISE.test(clause.text) ? { voice: "promise", actions: [] } : idiomIn(clause, IDIOMS);
}

/** Reads tense, person, negation and who acts. Russian drops «я», so a verb with no other subject is the bot's. */
export const russian: Grammar = (clauses) => {
  let subject: Subject;
  return clauses.map((clause, index) => {
    // A subject carries over to «и оплатили» and «спасибо, что написали», and no further.
    const carriesOver = clause.words[0] === "и" || clause.words[0] === "что";
    if (!carriesOver || clauses[index - 1]?.words[0] === "как") subject = undefined;
    let found: Assertion | undefined;
    for (const [at, word] of clause.words.entries()) {
      if (!found || found.isDoubtful) found = assertionAt(clause, at, subject) ?? found;
      subject = subjectNamedBy(word) ?? subject;
    }
    return found && !found.isDoubtful ? found : (setPhraseIn(clause) ?? found);
  });
};
