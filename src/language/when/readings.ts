import { readFacts } from "./grammar.ts";
import type { Token } from "./tokens.ts";

const MAX_READINGS = 8;

type Script = "cyrillic" | "latin" | "figures";

/** «15.01» is a date, «14.00» a time, and «10.05» may be either. */
function readDotted(first: number, second: string, before: string, after: string): string[] {
  const [asDate, asTime] = [`${first}/${second}`, `${first}:${second}`];
  const month = Number(second);
  if (second.length === 1 || first > 24) return [asDate];
  const [isRound, followsAt] = [month % 5 === 0, /^(at|near|hour)$/.test(before)];
  if ((followsAt && isRound) || /^(am|pm)$/.test(after) || month === 0 || month > 12) return [asTime];
  return followsAt || isRound ? [asDate, asTime] : [asDate];
}

function readingsOf(meaning: string, before: string, after: string, script: Script): string[] {
  const [, first = "", mark, second = "", tail = ""] = /^(\d{1,2})([./,-])(\d{1,2})(\/\d+| \w+)?$/.exec(meaning) ?? [];
  if (!mark || (second === "5" && /^(hour|week|month)/.test(after))) return [meaning];
  const [a, b] = [Number(first), Number(second)];
  // Americans put the month first.
  const swapped = `${second}/${first}${tail}`;
  if (mark === "/") {
    if (a > 12 || a === b) return [meaning];
    return b > 12 ? [swapped] : [meaning, ...(script === "cyrillic" ? [] : [swapped])];
  }
  if (mark === ".") {
    return readDotted(a, second, before, after).flatMap((reading) => {
      if (reading.includes(":")) return `${first}:${second}${tail}`;
      return script === "latin" && a <= 12 ? [reading, swapped] : reading;
    });
  }
  // «18-30» is a time, but «14-15» may be from two to three.
  const mayBeRange = b > a && b <= Math.min(a + 4, 24);
  return second.length === 2 && b % 5 === 0 && !mayBeRange ? [`${first}:${second}${tail}`] : [meaning];
}

/** «двадцать пятого», «он бесте», «ноль пять»: two words that make one number. «Десять пять» does not. */
function joinNumerals(tokens: Token[]): string[] {
  const meanings: string[] = [];
  let tens: string | undefined;
  for (const { meaning = "", text } of tokens) {
    const isWord = /^\D/.test(text);
    const joins = tens !== undefined && isWord && /^\d(th)?( |$)/.test(meaning);
    if (joins) meanings.pop();
    meanings.push(joins ? tens + meaning : meaning);
    const opens = !joins && isWord && (/^[2-5]?0$/.test(meaning) || /^он$/i.test(text));
    tens = opens ? meaning[0] : undefined;
  }
  return meanings;
}

function scriptOf(tokens: Token[]): Script {
  if (tokens.some(({ text }) => /[а-я]/i.test(text))) return "cyrillic";
  return tokens.some(({ text }) => /[a-z]/i.test(text)) ? "latin" : "figures";
}

/** The lines for the grammar: one for each way of reading the phrase's numbers. */
export function readings(tokens: Token[]): string[] {
  const script = scriptOf(tokens);
  const meanings = joinNumerals(tokens.filter(({ meaning }) => meaning));
  let lines = [""];
  for (const [index, meaning] of meanings.entries()) {
    const ways = readingsOf(meaning, meanings[index - 1] ?? "", meanings[index + 1] ?? "", script);
    lines = lines.flatMap((line) => ways.map((way) => `${line} ${way}`)).slice(0, MAX_READINGS);
  }
  return lines.map((line) => line.trim());
}

/** What the first way of reading the numbers states, for a caller that has no use for the others. */
export const likeliestFacts = (tokens: Token[]) => readFacts(readings(tokens)[0] ?? "");
