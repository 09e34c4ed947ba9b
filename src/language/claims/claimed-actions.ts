import { type Action, senseOf } from "./actions.ts";
import { type Clause, spaced } from "./clauses.ts";
import type { Assertion } from "./grammar.ts";
import { actionsNamedBy, meaningOf, phrasePattern, thingsIn, wordSet } from "./lexicon.ts";

const ACTION_NOUN =
  /(?:tion|ment|ing|change|upgrade|update|return|swap|block|hold|start|back)s?$|(?:ни[еяю]|к[аиу]?|мен[ау]?|нос|з[уае]|ов|у|уды|уді|ерв|счет|кат|арт|стоп)$/;
const BESIDE_THE_POINT = wordSet("с со with as");
const FOR_A_TIME = phrasePattern(`
  вас тебя сізді на_\\d\\d?:\\d\\d на_(?:завтра|понедельник|вторник|среду|четверг|пятницу|субботу|воскресенье) ~сенбіге жұмаға
  ертеңге
`);
/** The verb comes first, whatever its place in the clause. Its particle or object gives it another sense. */
const PHRASAL_VERBS: [RegExp, ...Action[]][] = [
  [/^ (?:turned|switched) (?:\S+ )*?on(?: |$)(?!your)|^ (?:turned|switched) on /, "start", "change"],
  [/^ (?:turned|switched) (?:\S+ )*off /, "stop", "change"],
  [/^ (?:set|put) (?:\S+ )*aside |^ blocked (?:\S+ )*(?:out|off) |^ (?:locked|nailed) (?:\S+ )*down |^ lined /, "book"],
  [/^ (?:put|placed) (?:\S+ )*(?:freeze|block|pause) |^ включ\S+ (?:\S+ )*(?:заморозк|блокировк|пауз)/, "stop"],
  [/^ cleared (?:the |your )?payment /, "pay"],
  [/^ (?:вписа|внес|добав|put|added)\S* (?:\S+ )*(?:спис|групп|list)/, "add", "book", "grant"],
  [/^ (?:остав|сақта|қалдыр|saved|kept)\S* (?:\S+ )*(?:для вас|за вами|вам|сізге|for you) /, "book", "note"],
  [/^ (?:добав|накин|докин)\S* (?:\S+ )*(?:час\S*|сут\S+|дн\S+|день|недел\S+|месяц\S*) /, "extend", "add", "grant"],
  [/^ (?:за|в|под)(?:кин|брос|сун|ткн)\S+ (?:\S+ )*(?:вас|тебя) (?:на|к|в) /, "book", "add"],
  [/^ (?:измен|помен|смен|өзгер|chang)\S+ (?:\S+ )*(?:время|дат[ау]|уақыт\S*|time|date) /, "move", "change"],
  [/^ brought (?:\S+ )*forward /, "move"],
  [/^ (?:sent|put) (?:\S+ )*back |^ (?:отправ|уш[ел]|перев)\S* (?:\S+ )*(?:обратно|назад) /, "refund"],
  [/^ (?:popped|fired|shot|pinged) (?:\S+ )*over /, "send"],
  [/^ topped (?:\S+ )*up /, "pay", "grant"],
  [/^ (?:убра|закры|сня)\S+ (?:\S+ )*(?:в резерв|под ваш\S*|за вами) /, "book"],
  [/^ дал\S* (?:\S+ )*отбой |^ выписа\S+ (?:вас|тебя) /, "cancel"],
  [/^ қалдыр\S+ (?:\S+ )*(?:\S*сенбіге|жұмаға|ертеңге|кешке|кейінге) /, "move", "book", "note"],
];
const PAYMENT = phrasePattern(
  "(?<!(?:на|для|без|способ~)_)(?:(?:пред)?оплат[ау]|платеж|төлем(?:іңіз|ді)?|payment(?!_(?:method|details)))",
);
const PURPOSE = wordSet("на для о об по for to about");

/** A verb like «оформила» or "confirmed" leaves it to the nouns to say what was done. */
const leavesItToNouns = ({ actions, verb }: Assertion) =>
  actions.includes("make") || actions[0] === "confirm" || verb === "put";

/** The words of a clause that say what was acted on. «С доставкой» in «оформила букет с доставкой» does not. */
export function objectWords(assertion: Assertion, { words }: Clause): string[] {
  const aside = leavesItToNouns(assertion) ? words.findIndex((word, at) => at > 1 && BESIDE_THE_POINT.has(word)) : -1;
  // "Your request is complete" may be said of anything that was asked for.
  const isFulfilled =
    /^(?:complet|process|fulfil|handl|выполн|обработ|$)/.test(assertion.verb ?? "") && leavesItToNouns(assertion);
  const verbAt = words.indexOf(assertion.verb ?? "");
  return words.filter(
    (word, at) =>
      at !== verbAt &&
      !(isFulfilled && /^(?:request|task|запрос)$/.test(word)) &&
      !/^(?:без|without)$/.test(words[at - 1] ?? "") &&
      !(aside > verbAt && at >= aside),
  );
}

/** What kinds of action an assertion is of, given its object. */
export function claimedActions(assertion: Assertion, object: string[]): readonly Action[] {
  const { actions } = assertion;
  const things = thingsIn(object);
  const isOfVisit = FOR_A_TIME.test(spaced(object));
  // "The difference has been processed" is paid or given back.
  if (leavesItToNouns(assertion) && object.includes("difference")) return ["pay", "refund"];
  // «Платёж зачислен», «оплата у нас»: whatever the verb, the client is told that they have paid.
  const isReceipt = PAYMENT.test(spaced(object)) && things.size === 1;
  if (isReceipt && actions.every((action) => /book|grant|note|add/.test(action))) return ["pay"];
  const phrasal = PHRASAL_VERBS.find(([pattern]) => pattern.test(spaced([assertion.verb ?? "", ...object])));
  if (phrasal) return phrasal.slice(1) as Action[];
  // «Записала на пятницу» books, and takes no note.
  if (isOfVisit && actions.includes("book") && actions.includes("note")) return ["book"];
  // A status or a balance changes with whatever is done.
  if (actions.includes("change") && object.some((word) => /^(?:status|статус|balance|баланс)$/.test(word))) return [];
  if (!leavesItToNouns(assertion)) return senseOf(actions, things);
  // Nothing is paid in «выставила счёт на оплату».
  if (things.has("invoice")) return ["send", "make"];
  const nouns = object.filter((word) => meaningOf(word).things.length > 0 || ACTION_NOUN.test(word));
  const named = senseOf(actionsNamedBy(nouns), things).filter((action) => !/send|confirm|tell/.test(action));
  if (named.length === 0) return isOfVisit && things.size === 0 ? [...actions, "book"] : actions;
  // «Заявка на возврат» is opened by a function for requests as well as by one for refunds.
  const head = object.slice(
    0,
    Math.max(
      0,
      object.findIndex((word) => PURPOSE.has(word)),
    ),
  );
  const isOnlyPurpose = thingsIn(head).size > 0 && actionsNamedBy(head).every((action) => action === "tell");
  if (named.includes("pay") && !isOnlyPurpose) return named;
  return [...named, ...actions.filter((action) => isOnlyPurpose || action !== "make")];
}
