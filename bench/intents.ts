// How often `rules` picks the right function. Usage: npx tsx bench/intents.ts FILE.jsonl…, with rows { text, intent }.
import { readFileSync } from "node:fs";
import { candidatesFor } from "../src/models/rules/candidates.ts";
import { skillsOf } from "../src/models/rules/skills.ts";

const SPLITS = 20;
const EXAMPLES_PER_INTENT = [3, 5];

interface Row {
  text: string;
  intent: string;
}

function shuffled<T>(items: T[], seed: number): T[] {
  let state = seed * 7919;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** Each intent becomes a function that has only its examples: no name, no description. One row is always held out. */
function split(rows: Row[], examples: number, seed: number) {
  const intents = [...new Set(rows.map(({ intent }) => intent))];
  const parts = intents.map((intent, index) => {
    const own = shuffled(rows, seed).filter((row) => row.intent === intent);
    const shown = own.splice(0, Math.max(1, Math.min(examples, own.length - 1))).map(({ text }) => text);
    const tool = { name: `${index}`, description: "", parameters: {}, effect: "read" as const, examples: shown };
    return { tool, heldOut: own.map(({ text }) => ({ text, name: tool.name })) };
  });
  return { tools: parts.map(({ tool }) => tool), heldOut: parts.flatMap(({ heldOut }) => heldOut) };
}

function measure(rows: Row[], examples: number) {
  const counts = { "best guess right": 0, right: 0, "asks which": 0, "no match": 0, wrong: 0 };
  let messages = 0;
  const began = process.cpuUsage();
  for (let seed = 1; seed <= SPLITS; seed++) {
    const { tools, heldOut } = split(rows, examples, seed);
    const skills = skillsOf(tools);
    for (const { text, name } of heldOut) {
      const [first, ...others] = candidatesFor(text, skills);
      messages++;
      if (skills.matcher.rank(text)[0]?.value.tool.name === name) counts["best guess right"]++;
      if (!first) counts["no match"]++;
      else if (others.length > 0) counts["asks which"]++;
      else counts[first.tool.name === name ? "right" : "wrong"]++;
    }
  }
  const shares = Object.entries(counts).map(([key, count]) => [key, `${((100 * count) / messages).toFixed(1)}%`]);
  const cpuMs = (process.cpuUsage(began).user / 1000 / messages).toFixed(2);
  return { examples, "held out": messages / SPLITS, ...Object.fromEntries(shares), "CPU ms a message": cpuMs };
}

for (const path of process.argv.slice(2)) {
  const rows: Row[] = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  console.log(`${path}: ${rows.length} rows, ${new Set(rows.map(({ intent }) => intent)).size} intents`);
  console.table(EXAMPLES_PER_INTENT.map((examples) => measure(rows, examples)));
}
