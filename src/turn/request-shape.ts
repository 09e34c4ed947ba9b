import type { BotFunction } from "../functions/function.ts";
import type { Arguments } from "../journal/events.ts";
import { contentWords, words } from "../language/words.ts";
import { resembles, stemsOf, vocabularyOf } from "./vocabulary.ts";

const JOINERS = new Set(
  words(`и или также тоже еще потом затем заодно плюс если оба обе обоих все всех два две три остальные
    және немесе мен тағы сосын кейін әрі егер екеуін барлық and or also too then plus if both all two`),
);
const QUESTION_WORDS = new Set(
  words("где когда что как какой какая какие сколько қайда қашан қанша where when what how"),
);
const ASSENT = new Set(words("да ага ок окей хорошо верно точно конечно давайте иә жарайды yes ok sure"));

/** Whether a message joins several requests or conditions. */
export function listsSeveralThings(text: string): boolean {
  const [, ...afterFirst] = words(text);
  const questions = text.match(/\?+/g)?.length ?? 0;
  return questions > 1 || /\s[+&]\s|;/.test(text) || afterFirst.some((word) => JOINERS.has(word));
}

/**
 * Whether one call covers all that the client wrote: every number is among its arguments, and every word is the
 * function's own or an argument's. A wrong "yes" would drop a request, so any doubt is a "no".
 */
export function isCoveredBy(text: string, fn: BotFunction, args: Arguments, others: Iterable<BotFunction>): boolean {
  if (listsSeveralThings(text)) return false;
  const argumentWords = new Set(words(JSON.stringify(Object.values(args))));
  const rest = contentWords(text).filter((word) => !argumentWords.has(word) && !ASSENT.has(word));
  if (rest.some((word) => /^\d/.test(word))) return false;

  const asksQuestion = rest.some((word) => QUESTION_WORDS.has(word));
  if (asksQuestion && fn.effect === "write") return false;

  const own = vocabularyOf(fn);
  const argumentStems = stemsOf([...argumentWords].join(" "));
  const stems = stemsOf(rest.filter((word) => !QUESTION_WORDS.has(word)).join(" "));
  const foreign = stems.filter((stem) => !own.has(stem) && !argumentStems.includes(stem));
  const rivals = [...others].filter((other) => other !== fn);
  return foreign.every((stem) => resembles(stem, own) && !rivals.some((other) => vocabularyOf(other).has(stem)));
}
