import { contentWords, stem } from "./words.ts";

export interface FaqEntry {
  questions: string[];
  answer: string;
}

const keyOf = (text: string) => [...new Set(contentWords(text).map(stem))].sort().join(" ");

/** Gives the stored answer when a whole message, greetings aside, is one of the questions. */
export function createFaq(entries: readonly FaqEntry[]): (message: string) => string | undefined {
  const answers = new Map(entries.flatMap(({ questions, answer }) => questions.map((text) => [keyOf(text), answer])));
  answers.delete("");
  return (message) => (answers.size ? answers.get(keyOf(message)) : undefined);
}
