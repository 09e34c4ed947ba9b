import { hasCondition } from "./clauses.ts";
import type { Statement } from "./statements.ts";

const NEARBY_CLAUSES = 3;
const CLIENT_ACTS =
  / (?:вы|ты|вам|вас|ваш\S*|(?:as|when|once|if) your?|оплат\S*|платеж\S*|деньги|payment|төле\S*|нужно|надо|needed) |[еи](?:те|тесь|шь) |ң[ыі]з/;
/** It makes a promise a rule: «после заявки менеджер перезвонит». */
const DEPENDS_ON_EVENT = /(?<![а-я])(?:после (?:заявк|оплат|\S+[еа]ни[яй])|обычно|всегда)|әдетте|\busually\b/i;

/** «Как оплатите, я напишу» waits for the client, where «как появится место» needs somebody to remember it. */
function waitsForClient(statements: Statement[], at: number): boolean {
  const nearby = statements.slice(Math.max(0, at - NEARBY_CLAUSES), at + NEARBY_CLAUSES + 1);
  return nearby.some(
    ({ sentenceAt, clause }) =>
      sentenceAt === statements[at]?.sentenceAt && hasCondition(clause) && CLIENT_ACTS.test(clause.text),
  );
}

/** Whether what sounds like a promise to come back binds nobody yet. */
export function isOnlyOffered(statements: Statement[], at: number): boolean {
  return DEPENDS_ON_EVENT.test(statements[at]?.sentence ?? "") || waitsForClient(statements, at);
}
