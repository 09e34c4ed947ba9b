import { isCourtesy, words } from "../words.ts";
import { isOneTypoApart, type Term, termOf } from "./lexicon.ts";

// Signs that change a question count as words: «в $» is not «в €».
const WORD = /\p{L}+|\d+|[\p{Sc}%+#]|\p{Regional_Indicator}{2}/gu;
/** Greetings and lead-ins of several words: «добрый день», «хочу узнать», "could you tell me". */
const PREAMBLE =
  /(?<!\p{L})(добр(ый|ое|ого) (день|дня|вечера?|утр[оа])|good (morning|afternoon|evening)|қайырлы \p{L}+|thank you|((хочу|хотела? бы|хотелось бы|можно) (узнать|уточнить|спросить))|не подскажете|(меня )?интересует|(can|could) you tell me|i (want|would like) to know)(?!\p{L})/gu;
// Only a greeting makes courtesies of these: «сколько стоит день» asks about a day.
const TIMES_OF_DAY = new Set(words("добрый доброе день вечер утро күн таң кеш good morning afternoon evening"));
const IDLE = new Set(
  words(`а ну ли же бы вообще я мне мы нам вы вас вам ваш ваша ваше ваши вашего вашей какой какая какое какие каков каковы
    есть ма ба па пе сіз сіздер сізде сіздерде сіздің сіздердің қандай кандай i we you your the a an is are do does s there`),
);
const QUESTION_WORD = /^(как|где|когда|куда|чем|сколько|how|where|when)$/;
const MAY = /^(можно|могу|возможно|can|could|may)$/;
const BINDS_NEXT = new Set(
  words("не без в во на из с со до от по за для к у о об при после под через not without to from in on at for by with"),
);
const SPELLINGS: Record<string, string> = {
  во: "в",
  со: "с",
  об: "о",
  скока: "сколько",
  могу: "можно",
  возможно: "можно",
};

/** Wordings of one thing, and the one that stands for them. */
const REWORDINGS: [RegExp, string][] = [
  [PREAMBLE, " "],
  [/(?<!\p{L})(у вас|(?<=how )to)(?!\p{L})/gu, " "],
  [/(?<!\p{L})(сколько (будет стоить|сто[ия]т)|стоимость|почем)(?!\p{L})/gu, "цена"],
  [/(?<!\p{L})(режим|часы|расписание) работы/gu, "график работы"],
];

const NOUN_ENDING = /^(|[аяыиеоуюь]|[оеиы]й|[ая]я|[оеыи]е|ов|[ая](м|х|ми)|[ое]м|e?s|[ыи]?н[ыи]з)$/;
/** Pairs of letters that are written for one another, each in alphabetical order. */
const SOUND_ALIKE = /^(ао|еи|иы|ея|зс|дт|бп|вф|гк|шщ|жш|ъь)$/;
const SHORTEST_MISTYPED = 6;

/** A word of a question. `after` holds the prepositions and negations before it: «из Москвы» is not «в Москву». */
export interface QuestionWord extends Term {
  after: string;
}

const spelling = (text: string) => text.normalize().toLowerCase().replaceAll("ё", "е");

/** The words on which the answer to a question depends. */
export function readQuestion(text: string): QuestionWord[] {
  const reworded = REWORDINGS.reduce((result, [wording, usual]) => result.replace(wording, usual), spelling(text));
  const said = reworded.match(WORD) ?? [];
  // «Как можно оплатить» is «как оплатить», but «можно отменить» is not «отменить».
  const isOpenQuestion = said.some((word) => QUESTION_WORD.test(word));
  const read: QuestionWord[] = [];
  let after = "";
  for (const typed of said) {
    const word = Object.hasOwn(SPELLINGS, typed) ? `${SPELLINGS[typed]}` : typed;
    const isIdle =
      IDLE.has(word) || (isCourtesy(word) && !TIMES_OF_DAY.has(word)) || (isOpenQuestion && MAY.test(word));
    if (BINDS_NEXT.has(word)) after += `${word} `;
    if (BINDS_NEXT.has(word) || isIdle) continue;
    read.push({ ...termOf(word), after });
    after = "";
  }
  return after ? [...read, { word: "", stem: "", after }] : read;
}

/** Cases of a noun are one word. Forms of a verb are not: «отмените» orders what «отмена» asks about. */
export function isSameWord(said: QuestionWord, stored: QuestionWord, opensMessage: boolean): boolean {
  if (said.after !== stored.after) return false;
  if (said.word === stored.word) return true;
  const mayBeOrder = opensMessage && /[ийь]$/.test(said.word);
  const isNoun = ({ word, stem }: Term) => NOUN_ENDING.test(word.slice(stem.length));
  return said.stem === stored.stem && isNoun(said) && isNoun(stored) && !mayBeOrder;
}

/** A slip that is unlikely to be another word: inside a long word, and no swap of one sound for a different one. */
export function isSlip({ word: said, after }: QuestionWord, stored: QuestionWord): boolean {
  const { word } = stored;
  const hasSameEnds = said[0] === word[0] && said.slice(-2) === word.slice(-2);
  if (after !== stored.after || word.length < SHORTEST_MISTYPED || /\d/.test(word) || !hasSameEnds) return false;
  if (!isOneTypoApart(said, word)) return false;
  const at = [...word].findIndex((letter, index) => letter !== said[index]);
  // «Включить» and «выключить» differ in their second letter.
  if (said.length !== word.length) return at >= 2;
  return said[at + 1] !== word[at + 1] || SOUND_ALIKE.test([said[at], word[at]].sort().join(""));
}
