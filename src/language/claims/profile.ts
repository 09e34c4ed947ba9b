import { splitSentences } from "../sentences.ts";
import { type Action, IMPLIED_THINGS, senseOf } from "./actions.ts";
import { spaced, wordsOf } from "./clauses.ts";
import type { ClaimFunction } from "./context.ts";
import { compoundActions } from "./kazakh-words.ts";
import { actionsNamedBy, isLatin, meaningOf, phrasePattern, rootOf, thingsIn } from "./lexicon.ts";
import { COMMON_THINGS, type Thing } from "./things.ts";

/** What a function does, as far as its name and description tell. */
export interface Profile {
  fn: ClaimFunction;
  isWrite: boolean;
  /** Empty when no word of it is in the lexicon. */
  actions: ReadonlySet<Action>;
  things: ReadonlySet<Thing>;
  roots: ReadonlySet<string>;
  /** A read of what is on offer, which says nothing of the client's own records. */
  isSearch: boolean;
  /** It makes a link or an invoice, and so moves no money. */
  asksForMoney: boolean;
}

const CYRILLIC_VERB = /(?:[еи]т|ть|ти|[аей]д[ыі]|[^кмт]у|[ыі]п)$/;
const OF_OFFERS = phrasePattern(`
  find search availab~ slots? schedule timetable outages? free prices? pricing catalog~ menu faq knowledge kb
  quote calculate calc estimate stock weather hours rates? tariffs times свободн~ доступн~ наличи~ стоимост~
  цен[аыу] бос
`);
const OF_RECORDS = phrasePattern(`
  logs? логи~ логах my status track~ history details
  (?:find|search)_(?:order|booking|appointment|reservation|client|customer|document|invoice|payment|ticket|task|deal|lead|contact|user|request)s?
  статус~
`);

const MOVES_MONEY = phrasePattern("(?<=^_)(?:pay|transfer|charge|refund|top|withdraw|cancel) paid money funds balance");

const cache = new WeakMap<ClaimFunction, Profile>();

export const wordsOfName = (name: string) => wordsOf(name.replace(/(?<=[a-z])(?=[A-Z])|[_.-]/g, " "));

/** The actions of the verbs; where they only say "make", those of the nouns too. */
function actionsOf(words: string[], things: Set<Thing>, isVerb: (word: string, at: number) => boolean): Action[] {
  const ofVerbs = words.filter(isVerb).flatMap((verb) => senseOf(meaningOf(verb).actions, things));
  const isTold = ofVerbs.length > 0 && !ofVerbs.includes("make");
  return isTold ? ofVerbs : [...ofVerbs, ...senseOf(actionsNamedBy(words), things)];
}

function describe(fn: ClaimFunction): Profile {
  const name = wordsOfName(fn.name);
  // Later sentences say when to call it, and often name other actions.
  const summary = wordsOf(splitSentences(fn.description)[0]?.split(/,? (?:если|когда|if|when) /)[0] ?? "");
  const startsWithNoun = name.length > 1 && /^(?:order|booking|appointment|reservation)s?$/.test(name[0] as string);
  const isWrite = fn.effect !== "read";
  const words = [...name, ...summary];
  const things = thingsIn(words);
  const actions = new Set([
    ...actionsOf(name, things, (_, at) => at === (startsWithNoun ? name.length - 1 : 0)),
    ...(compoundActions(spaced(summary)) ??
      actionsOf(summary, things, (word, at) =>
        isLatin(word)
          ? at === 0 || /^(?:and|or)$/.test(summary[at - 1] as string)
          : CYRILLIC_VERB.test(word) && meaningOf(word).things.length === 0,
      )),
  ]);
  const isBill =
    things.has("invoice") && (things.has("money") || words.some((word) => /^(?:invoice|счет|шот)/.test(word)));
  const asksForMoney = isBill && !MOVES_MONEY.test(spaced(name));
  if (asksForMoney && actions.delete("pay")) actions.add("send");
  const isSpecific = [...things].some((thing) => !COMMON_THINGS.includes(thing));
  for (const action of isWrite ? [...actions].filter((action) => !isSpecific || action !== "tell") : [])
    for (const thing of IMPLIED_THINGS[action] ?? []) things.add(thing);

  // Where the nouns say that it books, "creates" adds nothing.
  if (actions.has("book")) actions.delete("make");
  const text = spaced(words);
  return {
    fn,
    isWrite,
    actions,
    things,
    roots: new Set(words.filter((word) => word.length > 3).map(rootOf)),
    asksForMoney,
    isSearch: OF_OFFERS.test(text) && !OF_RECORDS.test(text),
  };
}

export function profileOf(fn: ClaimFunction): Profile {
  const profile = cache.get(fn) ?? describe(fn);
  cache.set(fn, profile);
  return profile;
}
