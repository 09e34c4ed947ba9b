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
/** A message with «№ 15» or «54321» is more likely for a function that takes such a number. */
const NUMBERED_THING = /[№#] ?\d|(?<!\d)\d{5,9}(?!\d)/;
const TAKES_THE_NUMBER = 1.25;

/** The functions that a message may be asking for: none, one, or several that fit equally. */
export function candidatesFor(text: string, { matcher }: Skills, least = SURE.request): Skill[] {
  const namesThing = NUMBERED_THING.test(text);
  const matches = matcher
    .rank(text)
    .map((match) =>
      namesThing && match.value.slots.some(isIdentifier) ? { ...match, score: match.score * TAKES_THE_NUMBER } : match,
    )
    .sort((a, b) => b.score - a.score);
  const best = matches[0]?.score ?? 0;
  return best < least ? [] : matches.filter(({ score }) => score >= best * TOO_CLOSE).map(({ value }) => value);
}
