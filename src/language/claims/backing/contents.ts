// What a call has in it, as words and numbers to compare a claim with.
import type { ClaimCall } from "../context.ts";
import { type Details, detailsOfLeaves, markNumbers } from "../details.ts";
import { type Leaf, leavesOf } from "../leaves.ts";
import { wordsOfName } from "../profile.ts";

/** Where a word stands. A key is `unset` when its value is false, null, zero or empty. */
export const ROLES = ["argument", "argumentKey", "value", "key", "unset"] as const;
type Role = (typeof ROLES)[number];

const MAX_WORDS = 96;
const MAX_VALUE_CHARS = 200;
const SCALES = [1, 100, 1000, 1_000_000];
const NUMBER = /\d+(?:[.,]\d\d?(?![\d.]))?/g;
const ON_THE_HOUR = /(?<=\d):00/g;
const LINK = /^https?:/;

export interface Contents {
  words: { text: string; role: Role }[];
  askedDetails: Details;
  askedNumbers: ReadonlySet<number>;
  resultNumbers: ReadonlySet<number>;
}

/** `12.01` is a day and a month as often as an amount, so a fraction gives its parts too. */
export function numbersIn(text: string): number[][] {
  const found = text.replace(ON_THE_HOUR, "").match(NUMBER) ?? [];
  return found.map((number) => [number.replace(",", "."), ...number.split(/[.,]/, 1)].map(Number));
}

/** With the forms in which a reply may tell them: 15:00 as 3 pm, 1550 kopecks as 15.50, and 7900000 as «7,9 млн». */
function numbersOf(leaves: Leaf[]): Set<number> {
  const numbers = leaves.flatMap(({ value }) => numbersIn(markNumbers(String(value))).flat());
  return new Set(
    numbers.flatMap((number) => (number > 24 ? SCALES.map((scale) => number / scale) : [number, number % 12])),
  );
}

function wordsOfLeaf({ value, key, parents }: Leaf, isArgument: boolean): Contents["words"] {
  const isText = typeof value === "string" && !LINK.test(value);
  const keyRole = isArgument ? "argumentKey" : value ? "key" : "unset";
  const inRole = (role: Role) => (text: string) => ({ text, role });
  return [
    ...[...parents, key].flatMap(wordsOfName).map(inRole(keyRole)),
    ...(isText ? wordsOfName(value.slice(0, MAX_VALUE_CHARS)) : []).map(inRole(isArgument ? "argument" : "value")),
  ];
}

export function contentsOf(call: ClaimCall): Contents {
  const [asked, given] = [leavesOf(call.arguments), leavesOf(call.result)];
  const words = new Map<string, Contents["words"][number]>();
  for (const [at, leaf] of [...asked, ...given].entries()) {
    if (words.size >= MAX_WORDS) break;
    for (const word of wordsOfLeaf(leaf, at < asked.length))
      if (/^\D{2,}$/.test(word.text)) words.set(`${word.role} ${word.text}`, word);
  }
  return {
    words: [...words.values()],
    askedDetails: detailsOfLeaves(asked),
    askedNumbers: numbersOf(asked),
    resultNumbers: numbersOf(given),
  };
}
