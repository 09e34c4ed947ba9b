import { termsOf } from "../../language/matcher/index.ts";
import { isAmong } from "../../language/matcher/lexicon.ts";
import { findPhone } from "../../language/phone.ts";
import { findWhen } from "../../language/when/index.ts";
import { isIdentifier } from "./numbers.ts";
import type { Skill, Skills } from "./skills.ts";
import type { Slot } from "./slots.ts";

/** Scores that a function must reach. */
export const SURE = {
  /** To be taken as what a message asks for. */
  request: 0.3,
  /** To be taken up in place of an answer that the message could also be. */
  newTopic: 0.6,
  /** The same, when any words would do as the answer. */
  beyondDoubt: 0.85,
  /** To be taken as a goodbye, which no button will check. */
  parting: 0.5,
};

/** Functions that score within this share of the best are offered as a choice. */
const TOO_CLOSE = 0.95;
/** «№ 15», or digits too many for a count and too few for a phone. */
const NUMBERED_THING = /[№#] ?\d|(?<!\d)\d{5,9}(?!\d)/;
/** A message with a phone, a number like «№ 15» or a time is this much more likely for a function that needs one. */
const TAKES_THE_VALUE = 1.25;
const MAX_WORDS_AROUND_VALUE = 4;

/** Tests whether a function needs the most telling value that a message holds. */
function needsValueIn(text: string): (skill: Skill) => boolean {
  const needs = (isWanted: (slot: Slot) => boolean) => (skill: Skill) =>
    skill.slots.some((slot) => slot.required && isWanted(slot));
  if (findPhone(text)) return needs(({ kind }) => kind === "phone");
  if (NUMBERED_THING.test(text)) return needs(isIdentifier);
  return needs(({ kind }) => kind === "when" && findWhen(text) !== undefined);
}

/** Whether a message has all the words of one example, and is no question. «Напиши стих» is not «напишу позже». */
function saysExampleOf({ tool }: Skill, text: string): boolean {
  const said = termsOf(text);
  return !text.includes("?") && tool.examples.some((example) => termsOf(example).every((term) => isAmong(term, said)));
}

/** The functions that a message may be asking for: none, one, or several that fit equally. */
export function candidatesFor(text: string, { matcher }: Skills, least = SURE.request): Skill[] {
  const needsValue = needsValueIn(text);
  const matches = matcher
    .rank(text)
    .filter(({ value, score }) => !value.isParting || (score >= SURE.parting && saysExampleOf(value, text)))
    .map(({ value, score }) => ({ value, score: needsValue(value) ? score * TAKES_THE_VALUE : score }))
    .sort((a, b) => b.score - a.score);
  const best = matches[0]?.score ?? 0;
  return best < least ? [] : matches.filter(({ score }) => score >= best * TOO_CLOSE).map(({ value }) => value);
}

/** A message that opens with «хочу», «можно» or "I need", or ends with «керек». */
const WISH =
  /^(?:(?:я|i) )?(?:хочу|можно|хотела? бы|мне (?:нуж|надо)|нуж|need|want|would like)|(?<!\p{L})керек[.!]?$/iu;

/** «Хочу подстричься завтра в 12» names no function, only a service and a time: it asks for the write that takes both. */
export function wishedIn(text: string, skills: Skills): Skill | undefined {
  const when = WISH.test(text) ? findWhen(text) : undefined;
  if (!when || termsOf(text).length - termsOf(when).length > MAX_WORDS_AROUND_VALUE) return undefined;
  const takesBoth = ({ tool, slots }: Skill) =>
    tool.effect === "write" &&
    slots.some(({ kind, required }) => kind === "when" && required) &&
    slots.some(({ name }) => name === "service");
  const withoutWish = text.replace(/(?<!\p{L})(нуж\p{L}+|need)/iu, "");
  return candidatesFor(withoutWish, skills).length === 0 ? skills.all.find(takesBoth) : undefined;
}

const searches = ({ slots }: Skill) =>
  slots.some(({ kind }) => kind === "query") && slots.every(({ kind, required }) => kind === "query" || !required);

/** For a message that names no function: one that needs the value in it, or a search, which takes anything. */
export function lastResortFor(text: string, { all }: Skills): Skill | undefined {
  const reads = all.filter(({ tool }) => tool.effect === "read");
  // Only a phone is left in order to have something done; another value alone is just looked up.
  const forValue = (findPhone(text) ? all : reads).find(needsValueIn(text));
  const isShort = termsOf(text).length <= MAX_WORDS_AROUND_VALUE;
  if (forValue && isShort) return forValue;
  return termsOf(text).length > 0 ? reads.find(searches) : undefined;
}
