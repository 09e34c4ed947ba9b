import { ACTION_STEMS, type Action } from "./actions.ts";
import { THING_STEMS, type Thing } from "./things.ts";

interface Meaning {
  actions: readonly Action[];
  /** What follows the action's stem, from which each grammar reads the form. */
  ending: string;
  things: readonly Thing[];
}

const MAX_REMEMBERED_WORDS = 20_000;
const MAX_STEM_CHARS = 16;
const ROOT_CHARS = 5;
// English stems are short, so only real endings may follow them: "set" is not in "settle".
const ENGLISH_ENDING = /^(?:e|y|e?s|ies|ied|[dglmnprt]?(?:ed|ing|ation)s?|d|e?ments?|ions?|ications?|al)?$/;

const ALTERNATIONS: Record<string, string[]> = {
  ж: ["з", "д"],
  жд: ["д"],
  ш: ["с"],
  щ: ["ст", "т"],
  ч: ["т"],
  л: [""],
};
const VERB_PREFIX = /^(?:до|пере|пред|re-)/;

export const isLatin = (word: string) => word.charCodeAt(0) < 128;

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** The start of a word, which its other forms mostly share. */
export const rootOf = (word: string) => word.slice(0, ROOT_CHARS);

/** Remembers what a function gives for each word, since replies reuse a few thousand words. */
export function perWord<T>(analyse: (word: string) => T, limit = MAX_REMEMBERED_WORDS): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    if (known.has(word)) return known.get(word) as T;
    if (known.size >= limit) known.clear();
    const analysis = analyse(word);
    known.set(word, analysis);
    return analysis;
  };
}

function stemIndex<Kind extends string>(stemsByKind: Record<Kind, string>) {
  const index = new Map<string, Kind[]>();
  for (const kind of Object.keys(stemsByKind) as Kind[]) {
    for (const stem of wordSet(stemsByKind[kind])) index.set(stem, [...(index.get(stem) ?? []), kind]);
  }
  return (word: string): { kinds: Kind[]; ending: string } => {
    const whole = index.get(`${word}.`);
    if (whole) return { kinds: whole, ending: "" };
    for (let length = Math.min(word.length, MAX_STEM_CHARS); length > 1; length--) {
      const kinds = index.get(word.slice(0, length));
      const ending = word.slice(length);
      if (kinds && (!isLatin(word) || ENGLISH_ENDING.test(ending))) return { kinds, ending };
    }
    return { kinds: [], ending: "" };
  };
}

const findAction = stemIndex(ACTION_STEMS);
const findThing = stemIndex(THING_STEMS);

/** A Russian participle changes its stem's last consonant: «выгрузить», «выгружен». */
function findByOtherConsonant(word: string): { kinds: Action[]; ending: string } {
  const [, stem = "", consonant = "", ending = ""] = /^(.{3,}?)(жд|[жшщч]|(?<=[бвмп])л)(ен[аоы]?)$/.exec(word) ?? [];
  const kinds = (ALTERNATIONS[consonant] ?? []).flatMap((other) => findAction(`${stem}${other}ил`).kinds);
  return { kinds, ending: kinds.length > 0 ? ending : "" };
}

export const meaningOf = perWord((word): Meaning => {
  const own = findAction(word);
  // A prefix seldom changes the kind: «дозаказал», «перевыставил».
  const bare = own.kinds.length === 0 && word.length > 8 ? word.replace(VERB_PREFIX, "") : word;
  const found = bare === word ? own : findAction(bare);
  const { kinds: actions, ending } = found.kinds.length > 0 ? found : findByOtherConsonant(word);
  return { actions, ending, things: findThing(word).kinds };
});

export const thingsIn = (words: readonly string[]) => new Set(words.flatMap((word) => meaningOf(word).things));

/** The actions that nouns name. In «отмена заказа» the order is what was cancelled, and nothing was ordered. */
export function actionsNamedBy(words: readonly string[]): Action[] {
  const named = [...new Set(words.flatMap((word) => meaningOf(word).actions))].filter((action) => action !== "make");
  const leading = named.filter((action) => action !== "book" && action !== "note");
  return leading.length > 0 ? leading : named;
}

/** Compiles lines of alternatives into one pattern over whole words. `_` is a space and `~` is any ending. */
export function phrasePattern(alternatives: string): RegExp {
  const source = [...wordSet(alternatives)].join("|").replaceAll("_", " ").replaceAll("~", "[^ ]*");
  return new RegExp(` (?:${source}) `);
}

/** Matches a word that begins with any of these stems. */
export const stemPattern = (stems: string) => new RegExp(`^(?:${[...wordSet(stems)].join("|")})`);
