import { termsOf } from "../../language/matcher/index.ts";
import { findPhone } from "../../language/phone.ts";
import { isIdentifier } from "./numbers.ts";
import type { Skill, Skills } from "./skills.ts";

/** Scores that a function must reach. */
export const SURE = {
  /** To be taken as what a message asks for. */
  request: 0.3,
  /** To be taken up in place of an answer that the message could also be. */
  newTopic: 0.6,
  /** The same, when any words would do as the answer. */
  beyondDoubt: 0.85,
};

/** Functions that score within this share of the best are offered as a choice. */
const TOO_CLOSE = 0.95;
const NUMBERED_THING = /[№#] ?\d|(?<!\d)\d{5,9}(?!\d)/;
/** A message with a phone, or with a number like «№ 15», is this much more likely for a function that takes one. */
const TAKES_THE_VALUE = 1.25;

const needsPhone = ({ slots }: Skill) => slots.some(({ kind, required }) => kind === "phone" && required);

/** The functions that a message may be asking for: none, one, or several that fit equally. */
export function candidatesFor(text: string, { matcher }: Skills, least = SURE.request): Skill[] {
  const hasPhone = Boolean(findPhone(text));
  const takesValue = (skill: Skill) =>
    hasPhone ? needsPhone(skill) : NUMBERED_THING.test(text) && skill.slots.some(isIdentifier);
  const matches = matcher
    .rank(text)
    .map(({ value, score }) => ({ value, score: takesValue(value) ? score * TAKES_THE_VALUE : score }))
    .sort((a, b) => b.score - a.score);
  const best = matches[0]?.score ?? 0;
  return best < least ? [] : matches.filter(({ score }) => score >= best * TOO_CLOSE).map(({ value }) => value);
}

/** For a message that names no function: one that takes the phone or number in it, or a search, which takes anything. */
export function lastResortFor(text: string, { all }: Skills): Skill | undefined {
  const searches = ({ tool, slots }: Skill) =>
    tool.effect === "read" &&
    slots.some(({ kind }) => kind === "query") &&
    slots.every(({ kind, required }) => kind === "query" || !required);
  const forPhone = findPhone(text) ? all.find(needsPhone) : undefined;
  const looksUp = ({ tool, slots }: Skill) => tool.effect === "read" && slots.length === 1 && slots.every(isIdentifier);
  const forNumber = NUMBERED_THING.test(text) && termsOf(text).length < 3 ? all.find(looksUp) : undefined;
  return forPhone ?? forNumber ?? (termsOf(text).length > 0 ? all.find(searches) : undefined);
}
