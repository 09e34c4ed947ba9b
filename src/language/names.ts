import { distance } from "fastest-levenshtein";
import { foldLetters, toCyrillic } from "./names-letters.ts";
import { SHORT_FORMS } from "./names-short-forms.ts";
import { stem } from "./words.ts";

/** How closely a word fits, from the best down. A closer fit hides the looser ones: «Александр» is not «Александра». */
const FIT = { same: 4, inflected: 3, shortForm: 2, loose: 1, none: 0 };

const LINKING_WORDS = new Set("к ко у с со на в во для от по за и to with for at the a and".split(" "));
const TITLES = new RegExp(
  "^(мастер|доктор|врач|специалист|тренер|инструктор|преподавател|учител|репетитор|барбер|стилист|парикмахер|" +
    "косметолог|массажист|шебер|даригер|нускаушы|dr|doctor|master|instructor|teacher|trainer|mr|ms|mrs)" +
    "([аеуьюя]|[ое]м|г[ае])?$",
);
const KAZAKH_CASE = /^([гкн][ае]|[дт][ае]|[дтн][ае]н|[дтн][ыи]н?|[мбп]ен)$/;
const SHORTEST_WITH_TYPO = 6;

// Russian case endings, by how the name ends in the nominative.
const DECLENSIONS: [RegExp, RegExp][] = [
  [/(ая|яя)$/, /^(ую|юю|ой|ей)$/],
  [/(ый|ий|ой|ое|ее)$/, /^(ого|его|ому|ему|ым|им|ом|ем)$/],
  [/а$/, /^(ы|и|е|у|ой|ей)$/],
  [/я$/, /^(и|е|ю|ей)$/],
  [/[йье]$/, /^(я|ю|ем|е|и|ью)$/],
  [/[ыи]$/, /^(|ов|ей|ам|ами|ах)$/],
  [/(?<=[^аеиоуыэюяйь])$/, /^(а|у|ом|ем|ым|е)$/],
];

const wordsOf = (text: string): string[] => foldLetters(text).match(/\p{L}+|\d+/gu) ?? [];
/** A word for a job, which goes with a name and is no part of it: «к инструктору Петру». */
export const isTitle = (word: string) => TITLES.test(foldLetters(word));
const isNumber = (word: string) => /^\d/.test(word);

function isInflected(said: string, name: string): boolean {
  if (said[0] !== name[0]) return false;
  if (said.startsWith(name) && KAZAKH_CASE.test(said.slice(name.length))) return true;
  // Павел and Лев lose a vowel: к Павлу, ко Льву.
  const bases = [name, name.replace(/^павел$/, "павл").replace(/^лев$/, "льв")];
  return bases.some((base) =>
    DECLENSIONS.some(([nominative, endings]) => {
      const root = base.replace(nominative, "");
      return nominative.test(base) && said.startsWith(root) && endings.test(said.slice(root.length));
    }),
  );
}

const isFormOf = (said: string, name: string) => said === name || isInflected(said, name);
const isFirstName = (word: string) => [...SHORT_FORMS.keys()].some((known) => isFormOf(word, known));

function fitOf(said: string, name: string): number {
  if (said === name) return FIT.same;
  if (isNumber(said) || isNumber(name) || said.length < 3 || name.length < 3) return FIT.none;
  if (isInflected(said, name)) return FIT.inflected;
  // «Саша» is Александр or Александра, but neither of those is the other.
  if (SHORT_FORMS.get(name)?.some((other) => isFormOf(said, other))) return FIT.shortForm;
  if (said[0] !== name[0]) return FIT.none;
  const isTypo = name.length >= SHORTEST_WITH_TYPO && distance(said, name) === 1;
  const isClose = isTypo || (said.startsWith(name.slice(0, 3)) && stem(said) === stem(name));
  // A known name is somebody else, however close its spelling: Мария is not Марина.
  return isClose && !isFirstName(said) ? FIT.loose : FIT.none;
}

const bestFit = (said: string, name: string[]) => Math.max(FIT.none, ...name.map((word) => fitOf(said, word)));

/** Every word that was said must be in the name. An initial counts only beside a whole word: «Иванов В.». */
function scoreOf(said: string[], name: string[]): number {
  const fits = said.map((word) => bestFit(word, name));
  const isInitial = (word: string) =>
    name.some((part) => !isNumber(part) && Math.min(part.length, word.length) === 1 && part[0] === word[0]);
  if (!fits.some(Boolean) || said.some((word, index) => !fits[index] && !isInitial(word))) return 0;
  return Math.min(...fits.filter(Boolean));
}

function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const top = scores.reduce((most, next) => Math.max(most, next), 0);
  return top > 0 ? items.filter((_, index) => scores[index] === top) : [];
}

const covers = (said: string[], name: string[]) =>
  name.every((part) => LINKING_WORDS.has(part) || said.some((word) => fitOf(word, part)));

function matchWords<T>(said: string[], items: readonly T[], spellings: (item: T) => string[][]): T[] {
  const found = best(items, (item) => Math.max(0, ...spellings(item).map((name) => scoreOf(said, name))));
  // «Маникюр» is itself, though «Маникюр с покрытием» has the word too.
  const whole = found.filter((item) => spellings(item).some((name) => covers(said, name)));
  // But with «Анна» and «Анна Ким» on the staff, «к Анне» may be either.
  return whole.length > 0 && !(said.length === 1 && said.every(isFirstName)) ? whole : found;
}

// The soft sign has no Latin letter: "Olga" is Ольга.
const bySound = (words: string[]) => words.map((word) => toCyrillic(word).replaceAll("ь", ""));

/**
 * The items that a client may mean by a name, through case endings, short forms, ё/е, Kazakh letters and Latin
 * spellings. One item is a match; more are choices to offer; none means that there is no such name.
 *
 *     matchNames("к Славе", staff, (person) => person.name)
 */
export function matchNames<T>(said: string, items: readonly T[], namesOf: (item: T) => string | string[]): T[] {
  const spellings = (item: T) => [namesOf(item)].flat().map(wordsOf);
  const all = wordsOf(said);
  const telling = all.filter((word) => !LINKING_WORDS.has(word));
  const untitled = telling.filter((word) => !TITLES.test(word));
  // A leading «к» is a preposition, and a later one may be an initial: «к Анне К.».
  const withInitials = LINKING_WORDS.has(all[0] ?? "") ? all.slice(1) : all;
  const tries = [withInitials, telling, untitled];
  for (const [index, words] of tries.entries()) {
    if (words.length === tries[index - 1]?.length) continue;
    const found = matchWords(words, items, spellings);
    if (found.length > 0) return found;
  }
  return matchWords(bySound(untitled), items, (item) => spellings(item).map(bySound));
}
