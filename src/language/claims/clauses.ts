import { phrasePattern, wordSet } from "./lexicon.ts";

export interface Clause {
  /** In lower case, with English contractions spelt out. */
  words: string[];
  /** The words with a space before and after each, for phrase patterns. */
  text: string;
  /** The punctuation that ends it, or "" where a conjunction does. */
  end: string;
  /** It asks, supposes or only describes something, and so asserts nothing. */
  isUnasserted: boolean;
  /** It follows a condition or a guess: «если оплатите, место за вами». */
  isConsequence: boolean;
}

// Longer clauses and words are cut, which keeps the work linear.
const MAX_CLAUSE_WORDS = 40;
const MAX_WORD_CHARS = 40;
// An emoji ends a clause, as it stands for a full stop in chats.
const TOKEN =
  /[a-zа-яәғқңөұүһі\d]+(?:(?:-|(?<=\d)[.,:](?=\d))[a-zа-яәғқңөұүһі\d]+)*|[,;:()—–|.!?…\u2600-\u27bf\ud83c-\ud83e]| - /g;
const PUNCTUATION = /^[^a-zа-яәғқңөұүһі\d]/;
// A short quotation is a name or a label, as in «нажмите „Готово“». A digit holds its place.
const QUOTATION = /[«"“„](?<=\S\s{1,3}.)(?<!status is now .)[^«»"“”„]{1,40}[»"”“]/g;
const CONTRACTION = /n['’]t\b|['’](?:ve|re|ll|m|d|s)\b/g;
const SPELT_OUT: Record<string, string> = { t: "not", ve: "have", re: "are", ll: "will", m: "am", d: "would", s: "s" };

const CONJUNCTIONS = wordSet(`
  и а но однако поэтому если когда чтобы және бірақ егер and but so however if once when whenever unless until
  because since while although which whether
`);
const JOINING = wordSet("и және and");
const CONDITION = phrasePattern(`
  если когда как_только(?!_(?:я_)?(?:узна|выясн|уточн|будет_ответ|будут_новости|получу_ответ)) после_того пока_не
  (?<=^_)как_(?!(?:вы|и|ты|раз|всегда|видите|просили|договор~|хотели|знаете)_)~(?:[еи]те|ет|ит|[еи]тся|[еи]шь)
  в_случае при_условии прежде_чем перед_тем егер ~с[ае]ңыз ~с[ае]ңіз болса
  ~(?:[ыі]л|[ыі]н|[мбп][ае]|боса|қала|төле|кел|түс|өт|шық|ет)с[ае] ~[ғгқк][ае]н_(?:соң|кезде|бойда|жағдайда)
  ~[ғгқк][ае]нн[ае]н_кейін if once when whenever unless until as_soon_as(?!_i_(?:know|hear|find|have_an))
  as_long_as provided_that in_case assuming
`);
const SUBORDINATE = phrasePattern(`чтобы котор~ ли бы будто убедитесь проверьте whether make_sure ensure`);
const HEARSAY = phrasePattern(`
  вы_(?:~_)?(?:писали|пишете|говорили|говорите|сказали|написали|упомянули|указали|сообщили) не нет пишут говорят
  сообщают жаль означает значит бывает
`);
const GUESS = phrasePattern(`
  sounds_(?:like|as) from_what_you по_сюжету в_финале надеюсь hope hopefully возможно наверное похоже вероятно видимо скорее_всего
  судя_по_(?:вашему_)?(?:описанию|всему|словам|фото) может_быть мүмкін сірә perhaps maybe probably
`);
/** Before a dash it is a condition with no «если»: «оставите номер — передам». */
const CLIENT_WILL = /^ (?!ловите|держите|извините|простите|смотрите)[а-я]+[еи]те(?:сь)? /;
const ASKING =
  /^ (?:(?:and|but|so|or|а|и) )?(?:(?:do|does|did|would|will|shall|should|can|could|may|is|are|was|were|has|have) (?:i|you|we|it|that|this|there|the|your)|what|which|how|where|why|who|anything|правильно|верно|хотите|может|нужн\S+|как\S*|что|чем|почему|сколько) /;
const QUESTION_TAG =
  /^ (?:(?:все|is that|is this|that) )?(?:верно|yes|правильно|да|так|right|correct|ok|okay|солай ма|дұрыс па) $/;

function normalise(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(CONTRACTION, (found) => ` ${SPELT_OUT[found.replace(/^n?['’]/, "")]}`);
}

const tokensOf = (text: string) => (text.match(TOKEN) ?? []).map((token) => token.slice(0, MAX_WORD_CHARS));

export const wordsOf = (text: string) => tokensOf(normalise(text)).filter((word) => !PUNCTUATION.test(word));

export const spaced = (words: readonly string[]) => ` ${words.join(" ")} `;

/** Whether the words name the client or something of theirs. */
export const isPersonal = (words: readonly string[]) =>
  / ваш| ва[см] | вами | вы | тебя | тебе | your? |ңыз|ңіз| сіз/.test(spaced(words));

function cut(sentence: string): Clause[] {
  const clauses: Clause[] = [];
  let words: string[] = [];
  const close = (end: string) => {
    if (words.length > 0) clauses.push({ words, text: spaced(words), end, isUnasserted: false, isConsequence: false });
    words = [];
  };
  for (const token of tokensOf(normalise(sentence).replace(QUOTATION, " 0 "))) {
    if (PUNCTUATION.test(token)) {
      close(token);
      continue;
    }
    // «Как вы и просили» is one clause.
    const startsClause = CONJUNCTIONS.has(token) && !(token === "и" && words[0] === "как");
    if (startsClause || words.length === MAX_CLAUSE_WORDS) close("");
    words.push(token);
  }
  close("");
  return clauses;
}

/** Where the question begins. What comes before it is still asserted: «Записала вас, что-нибудь ещё?» */
function startOfQuestion(clauses: Clause[]): number {
  const last = clauses.findLastIndex((clause) => clause.end === "?");
  if (last < 0) return clauses.length;
  if (QUESTION_TAG.test(clauses[last]?.text ?? "")) return 0;
  const opener = clauses.findIndex(({ text }) => ASKING.test(text) && !text.includes(" просили "));
  if (opener >= 0) return opener;
  return clauses.findLastIndex((clause, index) => index < last && clause.end !== "") + 1;
}

export const hasCondition = (clause: Clause) => CONDITION.test(clause.text);

/** Cuts a sentence into clauses, and marks those that assert nothing. */
export function clausesOf(sentence: string): Clause[] {
  const clauses = cut(sentence);
  const question = startOfQuestion(clauses);
  let followsCondition = false;
  for (const [index, clause] of clauses.entries()) {
    const previous = clauses[index - 1];
    const goesOn = previous?.isUnasserted === true && previous.end === "" && JOINING.has(clause.words[0] as string);
    const isReported = clause.words[0] === "что" && (previous?.isUnasserted || HEARSAY.test(previous?.text ?? ""));
    const isCondition = hasCondition(clause) || previous?.text.endsWith(" после того ") === true;
    clause.isUnasserted =
      (index >= question && !clause.text.includes(" now that ")) ||
      goesOn ||
      isReported ||
      isCondition ||
      SUBORDINATE.test(clause.text);
    clause.isConsequence = followsCondition;
    followsCondition ||=
      isCondition || (clause.end === "—" && CLIENT_WILL.test(clause.text)) || GUESS.test(clause.text);
    clause.isConsequence ||= GUESS.test(clause.text);
  }
  return clauses;
}
