import { distance } from "fastest-levenshtein";
import { foldLetters, toCyrillic } from "../names-letters.ts";
import { stem } from "../words.ts";

const SHORTEST_ROOT = 4;
const SHORTEST_MISTYPED = 5;
const TAKES_TWO_TYPOS = 9;

/** How far a word may be trusted to mean another. */
const LIKENESS = { same: 1, related: 0.85, mistyped: 0.75 };

/** A word as it is compared. */
export interface Term {
  word: string;
  stem: string;
}

export const termOf = (word: string): Term => ({ word: foldLetters(word), stem: foldLetters(stem(word)) });

/** A word in Latin letters read as a Russian one: "zakaz". */
export const transliterated = ({ word }: Term) => termOf(toCyrillic(word));

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** One letter wrong, missing or extra, or two neighbours swapped. */
export function isOneTypoApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  const at = sharedStart(a, b);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return isSwap || distance(a, b) === 1;
}

/** «Подарок» loses its vowel in «подарка». */
const withoutFleetingVowel = ({ word }: Term) => word.replace(/(?<=..)[ео](?=[кцн]$)/, "");

function sharesRoot(a: string, b: string): boolean {
  // English endings are short: "backpack" is no form of "back".
  if (/^[a-z]/.test(a) && Math.abs(a.length - b.length) > 3) return false;
  const shared = sharedStart(a, b);
  const shorter = Math.min(a.length, b.length);
  return shared >= SHORTEST_ROOT && (shared === shorter || (shared > SHORTEST_ROOT && shared >= shorter - 2));
}

function isMistyped(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  if (Math.max(a.length, b.length) < SHORTEST_MISTYPED || Math.abs(a.length - b.length) > 2) return false;
  // A prefix turns a verb round: «включить» and «выключить».
  if (a.length !== b.length && sharedStart(a, b) < 2) return false;
  return isOneTypoApart(a, b) || (shorter >= TAKES_TWO_TYPOS && sharedStart(a, b) >= 2 && distance(a, b) === 2);
}

/** From 0 for different words to 1 for forms of one word. */
export function likeness(a: Term, b: Term): number {
  if (a.stem === b.stem || a.word === b.word) return LIKENESS.same;
  if (/^\d/.test(a.word)) return 0;
  if (withoutFleetingVowel(a) === b.stem || withoutFleetingVowel(b) === a.stem) return LIKENESS.same;
  if (sharesRoot(a.stem, b.stem)) return LIKENESS.related;
  return isMistyped(a.word, b.word) || (a.stem.length >= SHORTEST_MISTYPED && isMistyped(a.stem, b.stem))
    ? LIKENESS.mistyped
    : 0;
}

export const isAmong = (term: Term, terms: readonly Term[]) => terms.some((other) => likeness(term, other) > 0);
