// CPU per turn, from webhook to reply, beside other frameworks' loops: npx tsx bench/turn.ts [--only "AI SDK"]
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { installPeers } from "./peers/install.ts";
import { CONTENDERS, type Contender, cpuPerTurn, startContender } from "./turn/contender.ts";

const { values } = parseArgs({
  options: {
    only: { type: "string", multiple: true },
    mode: { type: "string", multiple: true, default: ["whole", "streamed"] },
    turns: { type: "string", default: "2048" },
    rounds: { type: "string", default: "3" },
  },
});
const WARM_UP_ROUNDS = 2;
// Sdelano indexes dialogs for the console a few seconds later, and that is part of what a turn costs.
const LATE_WORK_MS = 7000;

installPeers();

const names = (Object.keys(CONTENDERS) as (keyof typeof CONTENDERS)[]).filter(
  (name) => name === "Sdelano" || (values.only?.includes(name) ?? true),
);

/** The contenders take turns, so that whatever else the machine does falls on all of them alike. */
async function runRounds(contenders: Contender[], rounds: number): Promise<number[]> {
  for (let round = 0; round < rounds; round++) {
    for (const contender of contenders) await cpuPerTurn(contender, Number(values.turns));
  }
  await sleep(LATE_WORK_MS);
  return Promise.all(contenders.map(async ({ usage }) => (await usage()).cpuMs));
}

/** Each process's whole CPU time after its warm-up, idle time included, per turn. */
async function measure(contenders: Contender[]): Promise<number[]> {
  const before = await runRounds(contenders, WARM_UP_ROUNDS);
  const after = await runRounds(contenders, Number(values.rounds));
  return after.map((cpuMs, index) => (cpuMs - (before[index] ?? 0)) / (Number(values.rounds) * Number(values.turns)));
}

for (const mode of values.mode) {
  const contenders = await Promise.all(names.map((name) => startContender(name, { stream: mode === "streamed" })));
  const measured = await measure(contenders);
  await Promise.all(contenders.map((contender) => contender.stop()));

  const row = (cpuMs: number) => ({
    "CPU ms per turn": Number(cpuMs.toFixed(2)),
    "Sdelano's share": Number(((measured[0] ?? 0) / cpuMs).toFixed(3)),
  });
  console.log(`Replies ${mode}, ${values.rounds} rounds of ${values.turns} turns, Node ${process.version}`);
  console.table(Object.fromEntries(names.map((name, index) => [name, row(measured[index] ?? 0)])));
}
