import type { Clause } from "./clauses.ts";
import { isPartOfMoment } from "./details.ts";
import type { Statement } from "./statements.ts";

const MAX_SURROUNDING_CLAUSES = 3;
const MAX_LISTED_CLAUSES = 8;
const MAX_DETAIL_WORDS = 4;
const MAX_CARD_CLAUSES = 14;
const LABEL =
  /^ (?:ваш |your |new |нов\S+ )?(?:дата|день|время|когда|номер \S+|сумма|стоимость|к оплате|date|day|time|when|\S+ number|amount|күні|уақыты|сомасы|\S+ нөмірі)(?: $| (?:numbered )?\d)/;
const AND_FOR = /^ (?:и|and|және) (?:на|во?|ко?|for|on|at) /;

/** The details that the lines under a claim give: «Дата: 16 января», «🕒 12:00». */
function cardUnder(statements: Statement[], from: number): Clause[] {
  const card: Clause[] = [];
  const nearby = statements.slice(Math.max(0, from - MAX_CARD_CLAUSES), from + 2 * MAX_CARD_CLAUSES);
  let isLabelled = false;
  for (const [at, { clause, assertion, sentenceAt }] of statements.slice(from, from + MAX_CARD_CLAUSES).entries()) {
    if (assertion || clause.isUnasserted) break;
    const previous = statements[from + at - 1] as Statement;
    const isValue = isLabelled && previous.sentenceAt === sentenceAt;
    const line = nearby.filter((other) => other.sentenceAt === sentenceAt);
    const isMoment = line.every((other) => other.clause.words.every(isPartOfMoment));
    isLabelled = LABEL.test(clause.text);
    if (isLabelled || isValue || isMoment) card.push(clause);
  }
  return card;
}

/** The clauses that go on with a claim's verb: «…и на маникюр в субботу». */
export function conjunctsOf(statements: Statement[], at: number): string[][] {
  const isConjunct = ({ sentenceAt, clause, assertion }: Statement) =>
    sentenceAt === statements[at]?.sentenceAt && !assertion && !clause.isUnasserted;
  const isForMore = ({ text, words }: Clause) =>
    AND_FOR.test(text) || (/^(?:и|and)$/.test(words[0] ?? "") && words.slice(1).every(isPartOfMoment));
  const following = statements.slice(at + 1, at + 1 + MAX_SURROUNDING_CLAUSES);
  const end = following.findIndex((statement) => !isConjunct(statement));
  return following
    .slice(0, end < 0 ? undefined : end)
    .map(({ clause }) => clause)
    .filter(isForMore)
    .map(({ words }) => words);
}

/** The words of a statement and of the clauses around it that claim nothing, where its number or date may stand. */
export function surroundingsOf(statements: Statement[], at: number): string[] {
  const isPlain = (index: number) => {
    const { sentenceAt, clause, assertion } = statements[index] ?? {};
    if (!clause || sentenceAt !== statements[at]?.sentenceAt || Math.abs(index - at) > MAX_SURROUNDING_CLAUSES)
      return false;
    return !clause.isUnasserted && !assertion && !/ (?:а|но|не|but|not|бірақ) /.test(clause.text);
  };
  let [from, to] = [at, at + 1];
  while (isPlain(from - 1)) from--;
  // A longer clause after it has its own subject: «отменила, деньги придут до 20 января».
  while (isPlain(to) && (statements[to] as Statement).clause.words.length <= MAX_DETAIL_WORDS) to++;
  // «Вы записаны:» has its details in the lines below.
  const isListed = (index: number) =>
    statements[index] && !statements[index].assertion && index - at <= MAX_LISTED_CLAUSES;
  if (statements[to - 1]?.clause.end === ":" && statements[to]?.sentenceAt !== statements[at]?.sentenceAt)
    while (isListed(to)) to++;
  const own = statements.slice(from, to).map(({ clause }) => clause);
  return [...own, ...cardUnder(statements, to)].flatMap(({ words }) => words);
}
