import type { BotFunction } from "../functions/function.ts";
import type { Arguments } from "../journal/events.ts";
import { contentWords, stem, words } from "../language/words.ts";
import { actionOf, resembles, vocabularyOf } from "./vocabulary.ts";

const JOINERS = new Set(
  words(`и или также тоже еще потом затем заодно плюс если оба обе обоих все всех два две три остальные
    және немесе мен тағы сосын кейін әрі егер екеуін барлық and or also too then plus if both all two`),
);
const QUESTION_WORDS = new Set(
  words("где когда что как какой какая какие сколько қайда қашан қанша where when what how"),
);
const NEUTRAL = new Set(
  words(`да ага ок окей хорошо верно точно конечно давайте можете могли будьте добры срочно быстро сейчас уже тогда ну вот
    просто узнать проверь проверьте проверить посмотри посмотрите покажи покажите он она его ее нему ней
    иә жарайды шұғыл yes ok sure now just check show it`),
);

/** Whether a message joins several requests or conditions. */
export function listsSeveralThings(text: string): boolean {
  const [, ...afterFirst] = words(text);
  const questions = text.match(/\?+/g)?.length ?? 0;
  return questions > 1 || /\s[+&]\s|;/.test(text) || afterFirst.some((word) => JOINERS.has(word));
}

/** The words of a message that neither are a call's arguments nor could stand in any request. */
function wordsBeyond(text: string, args: Arguments): string[] {
  const given = words(JSON.stringify(Object.values(args)));
  const givenStems = new Set(given.map(stem));
  return contentWords(text).filter((word) => !givenStems.has(stem(word)) && !NEUTRAL.has(word));
}

const belongsTo = (word: string, stems: Iterable<string>) => resembles(stem(word), stems) || resembles(word, stems);

/** A word that asks for another function. A read is often only the model's first step towards a write. */
function pointsElsewhere(word: string, fn: BotFunction, rivals: BotFunction[]): boolean {
  const namesItsAction = (rival: BotFunction) => rival.effect === "write" && belongsTo(word, actionOf(rival));
  if (fn.effect === "read" && rivals.some(namesItsAction)) return true;
  return !vocabularyOf(fn).has(stem(word)) && rivals.some((rival) => vocabularyOf(rival).has(stem(word)));
}

/**
 * How well one call covers what the client wrote.
 * - `whole`: every number is among its arguments, and every word is the function's own or an argument's
 * - `unclear`: some words are neither, though they point to nothing else
 * - `partial`: there are signs of another request
 */
export function coverage(
  text: string,
  fn: BotFunction,
  args: Arguments,
  all: Iterable<BotFunction>,
): "whole" | "unclear" | "partial" {
  const rest = wordsBeyond(text, args);
  const asksQuestion = rest.some((word) => QUESTION_WORDS.has(word));
  const hasStrayNumber = rest.some((word) => /^\d/.test(word));
  if (listsSeveralThings(text) || hasStrayNumber || (asksQuestion && fn.effect === "write")) return "partial";

  const topical = rest.filter((word) => !QUESTION_WORDS.has(word));
  const rivals = [...all].filter((other) => other !== fn);
  if (topical.some((word) => pointsElsewhere(word, fn, rivals))) return "partial";
  return topical.every((word) => belongsTo(word, vocabularyOf(fn))) ? "whole" : "unclear";
}
