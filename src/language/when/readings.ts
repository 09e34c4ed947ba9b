import type { Token } from "./tokens.ts";

const MAX_READINGS = 8;
const KAZAKH_TEN = /^он$/i;

/** «15.01» is a date, «14.00» a time, and «10.05» may be either. */
function readDotted(first: number, second: string, isMarked: boolean): string[] {
  const [asDate, asTime] = [`${first}/${second}`, `${first}:${second}`];
  const month = Number(second);
  if (second.length === 1 || first > 24) return [asDate];
  if (isMarked || month === 0 || month > 12) return [asTime];
  return month % 5 === 0 ? [asDate, asTime] : [asDate];
}

function readingsOf(meaning: string, before: string, after: string, isEnglish: boolean): string[] {
  const [, first = "", mark, second = "", tail = ""] = /^(\d{1,2})([./,-])(\d{1,2})(\/\d+| \w+)?$/.exec(meaning) ?? [];
  if (!mark || (second === "5" && /^(hour|week|month)/.test(after))) return [meaning];
  const [a, b] = [Number(first), Number(second)];
  if (mark === "/") {
    // Americans put the month first.
    const swapped = `${second}/${first}${tail}`;
    return isEnglish && a !== b && a <= 12 ? [swapped, ...(b <= 12 ? [meaning] : [])] : [meaning];
  }
  if (mark === ".") {
    const isMarked = (/^(at|hour)$/.test(before) && b % 5 === 0) || /^(am|pm)$/.test(after);
    return readDotted(a, second, isMarked).map((reading) =>
      reading.includes(":") ? `${first}:${second}${tail}` : reading,
    );
  }
  // «18-30» is a time, but «14-15» may be from two to three.
  const mayBeRange = b > a && b <= Math.min(a + 4, 24);
  return second.length === 2 && b % 5 === 0 && !mayBeRange ? [`${first}:${second}${tail}`] : [meaning];
}

/** The lines for the grammar: one for each way of reading the phrase's numbers. */
export function readings(tokens: Token[]): string[] {
  const isEnglish = tokens.some(({ text }) => /^[a-z]{2}|[ap]\.m/i.test(text));
  const meaningful = tokens.filter(({ meaning }) => meaning);
  let lines = [""];
  for (const [index, { meaning = "", text }] of meaningful.entries()) {
    const [before, after] = [meaningful[index - 1], meaningful[index + 1]];
    const isUnit = (token?: Token) => /^[1-9](th)?( |$)/.test(token?.meaning ?? "") && /^\D/.test(token?.text ?? "");
    // «он бес» is fifteen, while «десять пять» is no number.
    if (KAZAKH_TEN.test(text) && isUnit(after)) continue;
    const whole = KAZAKH_TEN.test(before?.text ?? "") && isUnit(meaningful[index]) ? `1${meaning}` : meaning;
    const ways = readingsOf(whole, before?.meaning ?? "", after?.meaning ?? "", isEnglish);
    lines = lines.flatMap((line) => ways.map((way) => `${line} ${way}`)).slice(0, MAX_READINGS);
  }
  return lines.map((line) => line.trim());
}
