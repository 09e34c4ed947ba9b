import { isAmong } from "../../language/matcher/lexicon.ts";
import { findWhen } from "../../language/when/index.ts";
import { type Slot, spaced, type Values } from "./slots.ts";
import type { Token, Utterance } from "./utterance.ts";

const NUMBER_WORDS = [
  "один одна одну одно одного бір one",
  "два две двое двоих двух пару екі two",
  "три трое троих трех үш three",
  "четыре четверо четверых төрт four",
  "пять пятеро пятерых бес five",
  "шесть шестерых алты six",
  "семь жеті seven",
  "восемь сегіз eight",
  "девять тоғыз nine",
  "десять ten",
].map((spellings) => spellings.split(" "));

// With a case ending or a unit glued on: "12345-ті", "2шт".
const NUMBER = /^[N№]?(\d+(?:[.,]\d+)?)(?:-?[а-яёәғқңөұүһі]{1,4})?$/iu;

/** A number that names a thing, as opposed to one that counts. */
export const isIdentifier = ({ path, kind }: Slot) =>
  kind === "code" || (kind === "number" && /\b(id|number|code|otp|pin)( 0)?$/.test(spaced(path)));

interface Found {
  value: number;
  tokens: Token[];
  inWords: boolean;
}

function numbersIn(utterance: Utterance): Found[] {
  const found: Found[] = [];
  for (const token of utterance.free) {
    const previous = found.at(-1);
    const before = utterance.text.slice(previous?.tokens[0]?.start, token.end);
    const digits = token.text.match(NUMBER)?.[1];
    const inWords = NUMBER_WORDS.findIndex((spellings) => spellings.includes(token.lower)) + 1;
    // «12 000» is one number.
    if (previous && /^\d{1,3}(\s\d{3})+$/.test(before)) {
      previous.value = Number(before.replace(/\s/g, ""));
      previous.tokens.push(token);
    } else if (digits || inWords) {
      const sign = /(^|\s)[-−]$/.test(utterance.text.slice(0, token.start)) ? -1 : 1;
      found.push({
        value: digits ? sign * Number(digits.replace(",", ".")) : inWords,
        tokens: [token],
        inWords: !digits,
      });
    }
  }
  return found;
}

const canBe = ({ value, inWords }: Found, slot: Slot) =>
  Math.abs(value) <= Number.MAX_SAFE_INTEGER && !(inWords && isIdentifier(slot));

function fits({ value }: Found, slot: Slot): boolean {
  const { minimum = -Infinity, maximum = Infinity, type } = slot.schema;
  return value >= Number(minimum) && value <= Number(maximum) && (type !== "integer" || Number.isInteger(value));
}

function isCued(utterance: Utterance, { tokens }: Found, slot: Slot): boolean {
  const neighbours = tokens.flatMap((token) => [utterance.beside(token, -1), utterance.beside(token, 1)]);
  return neighbours.some((token) => token && isAmong(token, slot.cues));
}

/** Whether a number that no word names for this slot is plainly something else: a date, or part of «iPhone 15». */
function isSomethingElse(utterance: Utterance, { tokens: [token] }: Found, slot: Slot): boolean {
  if (!token) return false;
  if (isIdentifier(slot)) return findWhen(utterance.rest)?.split(" ").includes(token.text) ?? false;
  const endsName = !utterance.beside(token, 1) && /.\p{Lu}\p{L}* $/u.test(utterance.text.slice(0, token.start));
  return /[№#] ?$/.test(utterance.text.slice(0, token.start)) || (endsName && !slot.required);
}

/**
 * Gives each number to the slot that a word beside it names, and the others to the remaining slots in order.
 * A number in free text belongs to that text, so an optional slot takes it only by name.
 */
export function takeNumbers(utterance: Utterance, slots: readonly Slot[], inFreeText: boolean): Values {
  const values: Values = {};
  const unused = new Set(numbersIn(utterance));
  for (const needsCue of [true, false]) {
    const open = slots.filter(({ path, required }) => !(path in values) && (needsCue || required || !inFreeText));
    for (const slot of open) {
      const isMeant = (number: Found) =>
        needsCue ? isCued(utterance, number, slot) : !isSomethingElse(utterance, number, slot);
      // The only number for the only slot is passed on even if it is out of range, so that the client is told.
      const isOnlyPair = slots.length === 1 && unused.size === 1;
      const found = [...unused].find(
        (number) => canBe(number, slot) && (isOnlyPair || fits(number, slot)) && isMeant(number),
      );
      if (!found) continue;
      values[slot.path] = found.value;
      unused.delete(found);
      utterance.take(found.tokens);
    }
  }
  return values;
}
