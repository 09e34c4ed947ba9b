// Latency, memory and growth: npx tsx bench/scale.ts [latency waiting …] [--database postgres://…]
import { parseArgs } from "node:util";
import { latency, memory, neighbours, waiting } from "./scale/load.ts";
import { largeDatabase, longDialog, startUp } from "./scale/size.ts";

const CASES = { latency, waiting, neighbours, memory, startUp, longDialog, largeDatabase };
const { values, positionals } = parseArgs({ options: { database: { type: "string" } }, allowPositionals: true });

for (const [name, measure] of Object.entries(CASES)) {
  if (positionals.length === 0 || positionals.includes(name)) console.log(name, await measure(values));
}
