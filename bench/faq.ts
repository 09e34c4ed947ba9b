// What the FAQ answers, and how fast. Usage: npx tsx bench/faq.ts FILE.jsonl, with rows { text, topic, role }.
import { readFileSync } from "node:fs";
import { createFaq } from "../src/language/faq.ts";

const ROUNDS = 500;

const rows: { text: string; topic: string; role: "stored" | "query" }[] = readFileSync(`${process.argv[2]}`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const stored = rows.filter(({ role }) => role === "stored");
const entries = [...new Set(stored.map(({ topic }) => topic))].map((answer) => ({
  answer,
  questions: stored.filter(({ topic }) => topic === answer).map(({ text }) => text),
}));

const faq = createFaq(entries);
for (const role of ["stored", "query"]) {
  const asked = rows.filter((row) => row.role === role);
  const answered = asked.filter(({ text }) => faq(text));
  const right = answered.filter(({ text, topic }) => faq(text) === topic).length;
  console.log(`${role}: ${right} right, ${answered.length - right} wrong, ${asked.length - answered.length} passed on`);
}

// The worst case for an index: every copy of a question shares all its words but one with the others.
for (const copies of [1, 100]) {
  const copyOf = (copy: number) =>
    entries.map(({ answer, questions }) => ({
      answer: answer + copy,
      questions: questions.map((text) => `${text} ${copy}`),
    }));
  const large = createFaq(Array.from({ length: copies }, (_, copy) => copyOf(copy)).flat());
  const began = process.cpuUsage();
  for (let round = 0; round < ROUNDS; round++) for (const { text } of rows) large(`${text} 0`);
  const microseconds = process.cpuUsage(began).user / ROUNDS / rows.length;
  console.log(`${copies * stored.length} questions: ${microseconds.toFixed(0)} µs of CPU a message`);
}
