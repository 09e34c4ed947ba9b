const QUESTIONS = {
  not_understood: "This is not a date or time that can be read. Ask the client for the day and the time",
  no_day: "No single day is named. Ask the client which day",
  no_such_time: "There is no such date or time. Ask the client to check it",
  contradiction: "The parts of this disagree. Ask the client which day and time they mean",
  ambiguous: "This can be read in more than one way. Ask the client which they mean",
  past: "This has already passed. Ask the client for a later day or time",
  future: "This has not come yet. Ask the client for an earlier day or time",
};

/** A phrase that must not be acted on. */
export interface UnclearWhen {
  date?: undefined;
  time?: undefined;
  problem: keyof typeof QUESTIONS;
  /** What to ask the client, in words for a model. */
  ask: string;
  /** The readings to choose between, like "03:00" and "15:00". */
  choices?: string[];
}

/** Ends the reading of a phrase. Not an `Error`: it is an ordinary answer, and needs no stack. */
export class Doubt {
  readonly answer: UnclearWhen;

  constructor(problem: UnclearWhen["problem"], choices?: string[]) {
    const ask = `${QUESTIONS[problem]}${choices ? `: ${choices.join(" or ")}` : ""}.`;
    this.answer = { problem, ask, ...(choices && { choices }) };
  }
}

/** The one value that all of these agree on, if any is given. */
export function agreed<T>(values: T[]): T | undefined {
  if (new Set(values).size > 1) throw new Doubt("contradiction");
  return values[0];
}
