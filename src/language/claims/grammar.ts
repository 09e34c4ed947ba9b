import type { Action } from "./actions.ts";
import type { Clause } from "./clauses.ts";

/**
 * How an action is asserted:
 * - `did`: the bot says that it acted: «отменила», "I have cancelled".
 * - `done`: a result is announced as news: «успешно отменён», "has been cancelled".
 * - `state`: something is so, which a read may have shown: «отменён», "is cancelled".
 * - `doing`: it is being done right now: «отменяю».
 * - `promise`: the client will hear from somebody later.
 */
export type Voice = "did" | "done" | "state" | "doing" | "promise";

export interface Assertion {
  voice: Voice;
  /** Empty when the verb is not in the lexicon. */
  actions: readonly Action[];
  /** Absent in an idiom. */
  verb?: string;
  /** The words are as often innocent. */
  isDoubtful?: boolean;
}

/** Finds what each clause of one sentence asserts, if anything. */
export type Grammar = (clauses: readonly Clause[]) => (Assertion | undefined)[];

/** A set phrase that asserts an action without a verb for it. */
export type Idiom = [pattern: RegExp, voice: Voice, ...actions: Action[]];

/** `hints` are phrases that are just as often innocent, like "it is live". */
export function idiomIn(
  { text }: Clause,
  idioms: readonly Idiom[],
  hints: readonly Idiom[] = [],
): Assertion | undefined {
  const matches = ([pattern]: Idiom) => pattern.test(text);
  const idiom = idioms.find(matches) ?? hints.find(matches);
  if (!idiom) return undefined;
  const [, voice, ...actions] = idiom;
  return { voice, actions, isDoubtful: hints.includes(idiom) };
}
