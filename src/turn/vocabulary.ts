import { cachedBy } from "../cached-by.ts";
import type { BotFunction } from "../functions/function.ts";
import { contentWords, stem } from "../language/words.ts";
import { isObject } from "../net/json.ts";

const SHARED_PREFIX = 5;

export const stemsOf = (text: string) =>
  contentWords(text)
    .filter((word) => !/^\d/.test(word))
    .map(stem);

/** The stems with which a function is described and asked for. */
export const vocabularyOf = cachedBy((fn: BotFunction): Set<string> => {
  const properties = Object.values(isObject(fn.parameters.properties) ? fn.parameters.properties : {});
  const labels = properties.map((property) => (isObject(property) ? (property.description ?? "") : ""));
  return new Set(stemsOf([fn.name, fn.description, ...fn.examples, ...labels].join(" ")));
});

/** The verbs that a function's name and description begin with. */
export const actionOf = ({ name, description }: BotFunction) =>
  [name, description].flatMap((text) => stemsOf(text.slice(0, 40)).slice(0, 1));

/** Stemming leaves «отмен» and «отменя» apart, so stems that begin alike count too. */
export function resembles(wanted: string, stems: Iterable<string>): boolean {
  const start = wanted.slice(0, Math.max(SHARED_PREFIX, wanted.length - 2));
  for (const known of stems) {
    if (known === wanted || (start.length >= SHARED_PREFIX && known.startsWith(start))) return true;
  }
  return false;
}
