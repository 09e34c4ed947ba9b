import { isOneTypoApart } from "../matcher/lexicon.ts";
import { foldLetters } from "../names-letters.ts";
import { ENGLISH, KAZAKH, NOT_TYPOS, RUSSIAN } from "./vocabulary.ts";

export interface Token {
  /** In the grammar's language. Empty for a word that adds nothing, and undefined for one that is not understood. */
  meaning?: string;
  text: string;
  start: number;
  end: number;
}

const SHORTEST_WITH_TYPO = 5;
const PIECES = [
  // An ISO date, with the T before its time.
  /\d{4}-\d\d-\d\d(?:t(?=\d))?/u,
  // Figures, with an ending if they have one: «14:30», «15-го», "3rd", «5-те».
  /\d+(?:[:./,-]\d+)*(?:-?(?:st|nd|rd|th|о?го|о?е|о?му|[ыо]?й)(?!\p{L})|-\p{L}+)?/u,
  // English that is one word to the grammar: "p.m", "o'clock", "a second", "a Friday".
  /(?<!\p{L})(?:[ap]\.\s?m\b|o['’ ]?clock|a second|a \p{L}{3,6}day\b)/u,
  // A word.
  /\p{L}+(?:['’]s)?/u,
  // Signs that put numbers in doubt: «14 – 16», «в 3, 4», « -5».
  /(?<=\d\s*)[-–—+](?=\s*\d)/u,
  /(?<=(?:в|на|at) \d\d?),(?= \d\d?(?![\d:.]| ?\p{L}{3}))/u,
  /(?<=\s)-(?=\d)/u,
  // "@ 5" is a time, and «№ 5» is not.
  /[@№#]/u,
];
const PIECE = new RegExp(PIECES.map(({ source }) => source).join("|"), "giu");

// A Kazakh word may carry a possessive («20-сы», the 20th) and then a case.
const KAZAKH_ENDING =
  /^(?<ordinal>[ыи]?н?ш[ыи])?(?<owned>с?[ыи])?(?:(?<at>(?:[дтл][ае]р)?н?[дт][ае](?:г[ыи])?|[гкн][ае])|(?<from>[дтн][ае]н)|[дтн][ыи]н)?$/;

function spellOut(groups: Record<string, string>[]): [word: string, meaning: string][] {
  return groups.flatMap(Object.entries).flatMap(([meaning, entry]: [string, string]) =>
    entry.split(/\s+/).flatMap((item) => {
      const [root, endings = ""] = item.split(":");
      return endings.split(",").map((ending): [string, string] => [root + ending, meaning]);
    }),
  );
}

const kazakhWords = new Map(spellOut(KAZAKH));
const words = new Map([...kazakhWords, ...spellOut(RUSSIAN), ...spellOut(ENGLISH)]);

function withEnding(meaning: string, ending: string): string | undefined {
  const parts = KAZAKH_ENDING.exec(ending)?.groups;
  if (!parts) return undefined;
  const isNumber = /^\d+$/.test(meaning);
  // A plural makes a number rough («онларда»), but a weekday recurring.
  if (meaning.startsWith("weekday") && /^[дтл][ае]р/.test(ending)) return undefined;
  if (isNumber && (parts.ordinal || parts.owned)) return `${meaning}th`;
  if (parts.from) return `${meaning} since`;
  if (parts.at && meaning === "andhalf") return "andhalf oclock";
  return parts.at && /^[\d:.-]+$/.test(meaning) ? `${meaning} oclock` : meaning;
}

function inflected(word: string): string | undefined {
  for (let length = word.length - 1; length >= 2; length--) {
    const root = kazakhWords.get(word.slice(0, length));
    const meaning = root && withEnding(root, word.slice(length));
    if (meaning) return meaning;
  }
  return undefined;
}

/** One slip from known words that all mean the same. Short numerals are too alike to be guessed at. */
function corrected(word: string): string | undefined {
  if (word.length < SHORTEST_WITH_TYPO || NOT_TYPOS.test(word)) return undefined;
  const meanings = new Set<string>();
  for (const [known, meaning] of words) {
    if (known.length >= SHORTEST_WITH_TYPO && isOneTypoApart(word, known)) meanings.add(meaning);
  }
  const [meaning, other] = meanings;
  return other !== undefined || (/^\d/.test(meaning ?? "") && word.length < 8) ? undefined : meaning;
}

/** «полтретьего», «онбесте»: two words typed as one. */
function joined(word: string): string | undefined {
  const [, first = "", rest = ""] = /^(пол|он|жиырма)(.+)$/.exec(word) ?? [];
  const second = words.get(rest) ?? inflected(rest) ?? (first === "пол" ? corrected(rest) : undefined);
  return second && /^\d/.test(second) ? `${words.get(first)} ${second}` : undefined;
}

function meaningOfNumber(piece: string): string | undefined {
  const [, digits = "", ending = ""] = /^(.*\d)-?(\D*)$/.exec(piece) ?? [];
  if (!ending || ending === "t") return digits;
  if (/^(st|nd|rd|th|о?го|о?е|о?му|[ыо]?й)$/.test(ending)) return `${Number(digits)}th`;
  // «к 5-ти», «к 2-м», «около 3-х»
  if (/^(ти|ми|у?м|ем|[уе]?х)$/.test(ending)) return digits;
  // «20-қаңтар» is the 20th of January.
  const word = words.get(ending) ?? inflected(ending);
  return withEnding(digits, ending) ?? (word && `${digits} ${word}`);
}

function meaningOf(text: string): string | undefined {
  if (/^[-–—+,]$/.test(text)) return "doubt";
  if (text === "@") return "at";
  const piece = foldLetters(text);
  if (/^\d/.test(piece)) return meaningOfNumber(piece);
  const word = piece.replace(/['’. ]/g, "");
  return words.get(word) ?? inflected(word) ?? joined(word) ?? corrected(word);
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: piece, index: start } of text.matchAll(PIECE)) {
    const last = tokens.at(-1);
    const end = start + piece.length;
    // A Kazakh ending typed with no hyphen: «15:00де», «7 де».
    const attached = /^\d[\d:.-]*$/.test(last?.meaning ?? "") && withEnding(last?.meaning ?? "", foldLetters(piece));
    if (last && attached && !/^(на|не|и)$/i.test(piece)) Object.assign(last, { meaning: attached, end });
    // In figures, "10 to 2" may be from ten until two.
    else if (/^(5|10) to$/i.test(`${last?.text} ${piece}`)) tokens.push({ meaning: "doubt", text: piece, start, end });
    else tokens.push({ meaning: meaningOf(piece), text: piece, start, end });
  }
  return tokens;
}
