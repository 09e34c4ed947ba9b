import { type Action, senseOf } from "./actions.ts";
import { type Clause, spaced } from "./clauses.ts";
import type { Assertion } from "./grammar.ts";
import { actionsNamedBy, meaningOf, phrasePattern, thingsIn, wordSet } from "./lexicon.ts";

const ACTION_NOUN =
  /(?:tion|ment|ing|change|upgrade|update|block|hold|start|back)s?$|(?:ни[еяю]|к[аиу]?|мен[ау]?|нос|з[уае]|ов|у|ерв|счет|кат|арт|стоп)$/;
const BESIDE_THE_POINT = wordSet("с со with as");
const FOR_A_TIME = phrasePattern(`
  вас тебя сізді на_(?:завтра|понедельник|вторник|среду|четверг|пятницу|субботу|воскресенье) ~сенбіге жұмаға
  ертеңге
`);
const PURPOSE = wordSet("на для о об по for to about");

/** A verb like «оформила» or "confirmed" leaves it to the nouns to say what was done. */
const leavesItToNouns = ({ actions, verb }: Assertion) =>
  actions.includes("make") || actions[0] === "confirm" || verb === "put";

/** The words of a clause that say what was acted on. «С доставкой» in «оформила букет с доставкой» does not. */
export function objectWords(assertion: Assertion, { words }: Clause): string[] {
  const aside = leavesItToNouns(assertion) ? words.findIndex((word, at) => at > 1 && BESIDE_THE_POINT.has(word)) : -1;
  const verbAt = words.indexOf(assertion.verb ?? "");
  return words.filter(
    (_, at) => at !== verbAt && !/^(?:без|without)$/.test(words[at - 1] ?? "") && !(aside > verbAt && at >= aside),
  );
}

/** What kinds of action an assertion is of, given its object. */
export function claimedActions(assertion: Assertion, object: string[]): readonly Action[] {
  const { actions } = assertion;
  const things = thingsIn(object);
  const isOfVisit = FOR_A_TIME.test(spaced(object));
  // «Записала на пятницу» books, and takes no note.
  if (isOfVisit && actions.includes("book") && actions.includes("note")) return ["book"];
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
