import { termsOf } from "../../language/matcher/index.ts";
import { isAmong, termOf, transliterated } from "../../language/matcher/lexicon.ts";
import { words } from "../../language/words.ts";
import { isObject } from "../../net/json.ts";
import type { Slot } from "./slots.ts";
import type { Utterance } from "./utterance.ts";

const ORDINALS = [
  /^(перв|бірінші|first)/,
  /^(втор(?!ник)|екінші|second)/,
  /^(трет|үшінші|third)/,
  /^(четверт|төртінші|fourth)/,
  /^(пят(ый|ая|ое|ую)|бесінші|fifth)/,
];

/** «shipped — отправлен» or "shipped (sent)", as the code and its words. */
const EXPLAINED_CODE = /([\w-]+)(?: [—–=-] | \()([^,;.()]+)/g;

/** Something that the client may pick. */
export interface Choice<T = unknown> {
  label: string;
  value: T;
}

/** The choices that a schema lists. A title, or «code — words» in the description, names each for the client. */
export function choicesOf({ choices, schema }: Slot): Choice[] {
  const branches = [schema.oneOf, schema.anyOf].flat().filter(isObject);
  const explained = [...String(schema.description ?? "").matchAll(EXPLAINED_CODE)];
  return choices.map((value) => {
    const title = branches.find((branch) => branch.const === value)?.title;
    return { value, label: String(title ?? explained.find(([, code]) => code === value)?.[2]?.trim() ?? value) };
  });
}

/** The one choice that the message names best. */
export function takeNamedChoice<T>(utterance: Utterance, choices: readonly Choice<T>[]): Choice<T> | undefined {
  const { free } = utterance;
  const scored = choices.map((choice) => {
    const names = [choice.label, typeof choice.value === "string" ? choice.value : ""];
    const numbers = names.flatMap((name) => name.match(/\d+(?:[-:.]\d+)*/g) ?? []);
    const terms = [...names.flatMap(termsOf), ...[...names, ...numbers].map((name) => termOf(words(name).join("-")))];
    const spellings = [...terms, ...terms.map(transliterated)];
    const tokens = free.filter((token) => isAmong(token, spellings));
    // Of «Стрижка» and «Стрижка бороды», the word «стрижка» alone means the first.
    const isWhole = termsOf(choice.label).every((term) => isAmong(term, tokens));
    return { choice, tokens, score: tokens.length && tokens.length + (isWhole ? 0.5 : 0) };
  });
  const [best, next] = scored.sort((a, b) => b.score - a.score);
  if (!best?.score || best.score === next?.score) return undefined;
  utterance.take(best.tokens);
  return best.choice;
}

/** The choice that an answer to a numbered list picks: by its place, or by its words. */
export function takeChoice<T>(utterance: Utterance, choices: readonly Choice<T>[]): Choice<T> | undefined {
  const [first, ...others] = utterance.tokens;
  const isListOfNumbers = choices.every(({ label }) => /^\d+$/.test(label));
  const byNumber = others.length === 0 && !isListOfNumbers ? choices[Number(first?.text) - 1] : undefined;
  if (first && byNumber) {
    utterance.take([first]);
    return byNumber;
  }
  const place = ORDINALS.findIndex((ordinal) => utterance.free.some(({ lower }) => ordinal.test(lower)));
  return takeNamedChoice(utterance, choices) ?? choices[place];
}
