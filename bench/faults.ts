// The promise under crashes and failing services: npx tsx bench/faults.ts --database sqlite|postgres
import { parseArgs } from "node:util";
import { type FaultPlan, faultRun } from "./faults/run.ts";

const text = (value: string) => ({ type: "string", default: value }) as const;
const { values } = parseArgs({
  options: {
    database: text("sqlite"),
    turns: text("10000"),
    kills: text("200"),
    outages: text("4"),
    clients: text("200"),
    seed: text("1"),
  },
});
const { database, ...numbers } = values;
const plan = {
  database,
  ...Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, Number(value)])),
} as FaultPlan;

const { counts, sentTwice, ...violations } = await faultRun(plan);
console.log({ ...plan, ...counts, sentTwice, ...violations });
process.exit(Object.values(violations).some((found) => found.length > 0) ? 1 : 0);
