import type { Action } from "./actions.ts";
import { meaningOf, wordSet } from "./lexicon.ts";

const IMPERATIVE = /(?:[иьй]те|[ыі]ңыз(?:шы)?|іңіз(?:ші)?|ңдар|ңдер|ңызшы|ңізші)$/;
/** The verb after one of these is asked for, in whatever form it stands. */
const ASKING = wordSet("хочу хотим хотел хотела бы прошу надо нужно давайте please pls to you");
const NOT = wordSet("не not never");

/** The actions that a client's words ask for: «закажите чайник», "I want to book". A noun or a past asks for nothing. */
export function actionsOrderedBy(words: readonly string[]): Action[] {
  return words.flatMap((word, at) => {
    const before = words[at - 1];
    if (NOT.has(before ?? "")) return [];
    const { actions, ending } = meaningOf(word);
    const isPlainVerb = /(?:ть|ться|ти)$/.test(word) || (/^[a-z]/.test(word) && /^[ey]?$/.test(ending));
    const isOrder = IMPERATIVE.test(word) || (isPlainVerb && (before === undefined || ASKING.has(before)));
    return isOrder ? actions : [];
  });
}
