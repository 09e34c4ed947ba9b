import { cachedBy } from "../../cached-by.ts";
import { splitSentences } from "../sentences.ts";
import { type Action, IMPLIED_THINGS, senseOf } from "./actions.ts";
import { spaced, wordsOf } from "./clauses.ts";
import type { ClaimFunction } from "./context.ts";
import { compoundActions } from "./kazakh-words.ts";
import { actionsNamedBy, isLatin, meaningOf, perWord, phrasePattern, rootOf, thingsIn } from "./lexicon.ts";
import { COMMON_THINGS, type Thing } from "./things.ts";

/** What a function does, as far as its name and description tell. */
export interface Profile {
  fn: ClaimFunction;
  /** Of its name and the first sentence of its description. */
  words: readonly string[];
  isWrite: boolean;
  /** Empty when no word of it is in the lexicon. */
  actions: ReadonlySet<Action>;
  things: ReadonlySet<Thing>;
  /** Without those that its actions imply. */
  namedThings: ReadonlySet<Thing>;
  roots: ReadonlySet<string>;
  /** A read of what is on offer, which says nothing of the client's own records. */
  isSearch: boolean;
  /** It makes a link or an invoice, and so moves no money. */
  asksForMoney: boolean;
}

const MAX_WORDS = 24;
const MAX_REMEMBERED_NAMES = 1000;
const CYRILLIC_VERB = /(?:[еи]т|ть|ти|[аей]д[ыі]|[^кмт]у|[ыі]п)$/;
const OF_OFFERS = phrasePattern(`
  find search availab~ slots? schedule timetable outages? free prices? pricing catalog~ menu faq knowledge kb quote
  calculate calc estimate stock weather hours rates? tariffs times свободн~ доступн~ наличи~ стоимост~ цен[аыу] бос
  openings options catalogue меню прайс~ каталог~ расписани~ ищет поиск
`);
const OF_RECORDS = phrasePattern(`
  logs? логи~ логах my status track~ history details
  (?:find|search)_(?:order|booking|appointment|reservation|client|customer|document|invoice|payment|ticket|task|deal|lead|contact|user|request|row)s?
  статус~
`);

const RESERVES = /^(?:book|reserv|hold|schedul|enrol|(?:за)?брон|(?:за)?резерв|запис|жаз)/;
const BUYS = /^(?:buy|purchas|заказ|куп|покуп|сатып)/;
const MOVES_MONEY = phrasePattern("(?<=^_)(?:pay|transfer|charge|refund|top|withdraw|cancel) paid money funds balance");

/** Remembered, since the records of a list repeat their keys and statuses. */
export const wordsOfName = perWord(
  (name): readonly string[] => wordsOf(name.replace(/(?<=[a-z])(?=[A-Z])|[_.-]/g, " ")),
  MAX_REMEMBERED_NAMES,
);

/** The actions of the verbs; where they only say "make", those of the nouns too. */
function actionsOf(
  words: readonly string[],
  things: Set<Thing>,
  isVerb: (word: string, at: number) => boolean,
): Action[] {
  const ofVerbs = words.filter(isVerb).flatMap((verb) => senseOf(meaningOf(verb).actions, things));
  const isTold = ofVerbs.length > 0 && !ofVerbs.includes("make");
  return isTold ? ofVerbs : [...ofVerbs, ...senseOf(actionsNamedBy(words), things)];
}

/** A name has its verb first or last: `cancel_order`, `order.cancel`, `RentProlong`. Words of booking double as nouns. */
function verbsIn(name: readonly string[]): string[] {
  const verbs = [name[0] ?? "", name.at(-1) ?? ""].filter((word) => meaningOf(word).actions.length > 0);
  const isNounToo = (word: string) => meaningOf(word).things.length > 0 || meaningOf(word).actions.includes("book");
  const plain = verbs.filter((word) => !isNounToo(word));
  return (plain.length > 0 ? plain : verbs.filter((word) => word === name[0])).slice(0, 1);
}

/** What a name and the first sentence of a description say is done. */
function actionsOfFunction(name: readonly string[], summary: string[], things: Set<Thing>): Set<Action> {
  const isVerb = (word: string, at: number) =>
    isLatin(word)
      ? at === 0 || /^(?:and|or)$/.test(summary[at - 1] as string)
      : CYRILLIC_VERB.test(word) && meaningOf(word).things.length === 0;
  const described = compoundActions(spaced(summary)) ?? actionsOf(summary, things, isVerb);
  const verbs = verbsIn(name);
  const needsNouns = verbs.length === 0 || described.every((action) => action === "make");
  const named = actionsOf(needsNouns ? name : verbs, things, (word) => verbs.includes(word));
  const actions = new Set([...named, ...described]);

  // What cancels or sends a booking makes none, whatever nouns it is described with. To send a driver is to book one.
  const booksNothing = verbs.length > 0 && named.every((action) => /cancel|move|send|tell/.test(action));
  if (booksNothing && !things.has("staff") && !things.has("ride")) {
    actions.delete("book");
    actions.delete("note");
  }
  if (name[0] === "call" && things.has("staff")) actions.add("tell");
  return actions;
}

function describe(fn: ClaimFunction): Profile {
  const name = wordsOfName(fn.name);
  // Later sentences say when to call it, and often name other actions.
  const firstSentence = splitSentences(fn.description ?? "")[0]?.split(/,? (?:если|когда|if|when) /)[0] ?? "";
  // "On a given date" gives nothing.
  const summary = wordsOf(firstSentence).filter((word) => word !== "given");
  const isWrite = fn.effect !== "read";
  const words = [...name, ...summary];
  const isIssuing = (word: string) => /^issues?$/.test(word) && (word === name[0] || word === summary[0]);
  const things = thingsIn(words.filter((word) => !isIssuing(word)));
  const actions = actionsOfFunction(name, summary, things);
  const namedThings = new Set(things);
  if (words.some((word) => RESERVES.test(word))) namedThings.add("booking");
  if (words.some((word) => BUYS.test(word))) namedThings.add("order");

  const isBill =
    things.has("invoice") && (things.has("money") || words.some((word) => /^(?:invoice|счет|шот)/.test(word)));
  const asksForMoney = isBill && !MOVES_MONEY.test(spaced(name));
  if (asksForMoney && actions.delete("pay")) actions.add("send");
  // A request is where a client's details go.
  if (isWrite && things.has("request") && actions.has("make")) things.add("contact");
  const isSpecific = [...things].some((thing) => !COMMON_THINGS.includes(thing));
  for (const action of isWrite ? [...actions].filter((action) => !isSpecific || action !== "tell") : [])
    for (const thing of IMPLIED_THINGS[action] ?? []) things.add(thing);

  // Where the nouns say that it books, "creates" adds nothing.
  if (actions.has("book")) actions.delete("make");
  if (actions.has("remind") && !things.has("booking")) actions.delete("book");
  const text = spaced(words);
  return {
    fn,
    words: words.slice(0, MAX_WORDS),
    isWrite,
    actions,
    things,
    namedThings,
    roots: new Set(words.filter((word) => word.length > 3).map(rootOf)),
    asksForMoney,
    isSearch: OF_OFFERS.test(text) && !OF_RECORDS.test(text),
  };
}

export const profileOf = cachedBy(describe);
