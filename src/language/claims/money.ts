// "Paid" and "refunded" are never taken on trust: a result has to say so.
import { spaced } from "./clauses.ts";
import type { Claim } from "./find-claims.ts";
import { type Leaf, leavesOf } from "./leaves.ts";
import { meaningOf, phrasePattern } from "./lexicon.ts";
import { wordsOfName } from "./profile.ts";
import { MAX_STATUS_CHARS, reportsAction, STATUS_KEY, statusWords } from "./statuses.ts";

const SETTLED = phrasePattern(`
  succeeded success(?:ful)? captured posted settled completed? processed received credited executed cleared taken
  проведен~ исполнен~ зачислен~ поступил~ получен~ успешно учтен~ внесен~ выплачен~
`);
const UNSETTLED = phrasePattern(`
  pending awaiting unpaid creating disputed failed declined expired refunding ожида~ не_~плач~ не_получ~ күтілуде
`);
const OF_PAYMENT = phrasePattern(`
  ~payments? payouts? charges? transactions? deposits? top_?ups? ops operations oplata плат~ ~оплат~ төлем~ списани~
  пополнени~ аванс
`);
const PAID_FIGURE = phrasePattern("~paid payments charges last_payment top_?ups? платежи оплаты төлемдер");
const OF_REFUND = phrasePattern("refunds? credit(?:ed)? returned возврат~ начислен~ қайтар~");
const CHARGES = /^(?:спис|удерж|сня|взя|charg|deduct|debit|bill|шеш|ұста)/;
/** Money is passed on, or only a way to pay is made. */
const BRINGS_NOTHING =
  /^(?:перев[ео]|перечисл|transfer|submit|аудар|сформир|подготов|созда|выстав|generat|creat|prepar)/;
const RECEIVED = /^(?:(?:пред)?оплат[ау]$|оплач|платеж$|получ|поступ|received|төлем|қабылда|түсті)/;

const pathOf = ({ parents, key }: Leaf) => spaced([...parents, key].flatMap(wordsOfName));
const textOf = (leaf: Leaf) =>
  pathOf(leaf) + spaced(wordsOfName(String(leaf.value).slice(0, MAX_STATUS_CHARS))).slice(1);

/** «Возврат оформлен» is true as soon as it is begun. */
const saysMoneyIsBack = ({ verb = "" }: Claim) => meaningOf(verb).actions.includes("refund");

/** Whether it says that the client's money has come. */
export function saysPaid({ actions, things, words, verb = "" }: Claim): boolean {
  const isOfOtherAct = actions.some((action) => /send|move|tell|change|grant/.test(action));
  return (
    actions.includes("pay") &&
    !things.has("request") &&
    !words.some((word) => /^(?:back|обратно)$/.test(word)) &&
    !isOfOtherAct &&
    !CHARGES.test(verb) &&
    !BRINGS_NOTHING.test(verb)
  );
}

export const saysCharged = ({ actions, things, verb = "" }: Claim) =>
  actions.includes("pay") && things.has("money") && CHARGES.test(verb);

export const namesReceipt = ({ words }: Claim) => words.some((word) => RECEIVED.test(word));

/** Goods and free time are «returned» too, so the verb alone does not tell. */
export const saysRefunded = ({ actions, things }: Claim) =>
  actions.includes("refund") && !things.has("request") && (things.has("money") || !actions.includes("return"));

/** Whether a result says in some way that money was paid or given back, as a claim has it. */
export function showsMoneyMoved(result: unknown, claim: Claim): boolean {
  if (reportsAction(result, claim)) return true;
  const leaves = leavesOf(result).filter(({ value }) => value);
  const text = leaves.map(textOf).join("");
  if (claim.actions.includes("refund"))
    return OF_REFUND.test(text) && !(saysMoneyIsBack(claim) && UNSETTLED.test(text));
  if (UNSETTLED.test(text) && !leaves.some((leaf) => OF_PAYMENT.test(pathOf(leaf)) && SETTLED.test(textOf(leaf))))
    return false;
  const statuses = spaced(statusWords(result));
  if (/ (?:succeeded|captured) /.test(statuses) || (SETTLED.test(statuses) && OF_PAYMENT.test(text))) return true;
  // A list of payments with no statuses has those that were made.
  const figures = leaves.filter((leaf) => PAID_FIGURE.test(pathOf(leaf)));
  const hasFigure = figures.some(({ value }) => Number.parseFloat(String(value)) > 0);
  return hasFigure && !figures.some(({ key }) => STATUS_KEY.test(key));
}
