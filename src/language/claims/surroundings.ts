import type { Statement } from "./statements.ts";

const MAX_SURROUNDING_CLAUSES = 3;
const MAX_LISTED_CLAUSES = 8;
const MAX_DETAIL_WORDS = 4;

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
  return statements.slice(from, to).flatMap(({ clause }) => clause.words);
}
