// CPU per turn, from webhook to reply, beside other frameworks' loops: npx tsx bench/turn.ts [--only "AI SDK"]
import { parseArgs } from "node:util";
import { installPeers } from "./peers/install.ts";
import { CONTENDERS, cpuPerTurn, percentile, startContender } from "./turn/contender.ts";

const { values } = parseArgs({
  options: {
    only: { type: "string", multiple: true },
    mode: { type: "string", multiple: true, default: ["whole", "streamed"] },
    turns: { type: "string", default: "1024" },
    rounds: { type: "string", default: "5" },
  },
});
const WARM_UP_ROUNDS = 2;

installPeers();

const names = (Object.keys(CONTENDERS) as (keyof typeof CONTENDERS)[]).filter(
  (name) => name === "Sdelano" || (values.only?.includes(name) ?? true),
);

for (const mode of values.mode) {
  const contenders = await Promise.all(names.map((name) => startContender(name, { stream: mode === "streamed" })));
  const samples = names.map((): number[] => []);
  // They take turns, so that whatever else the machine does falls on all of them alike.
  for (let round = -WARM_UP_ROUNDS; round < Number(values.rounds); round++) {
    for (const [index, contender] of contenders.entries()) {
      const cpuMs = await cpuPerTurn(contender, Number(values.turns));
      if (round >= 0) samples[index]?.push(cpuMs);
    }
  }
  await Promise.all(contenders.map((contender) => contender.stop()));

  const medians = samples.map((cpuMs) => percentile(cpuMs, 0.5));
  const row = (cpuMs: number) => ({
    "CPU ms per turn": Number(cpuMs.toFixed(2)),
    "Sdelano's share": Number(((medians[0] ?? 0) / cpuMs).toFixed(3)),
  });
  console.log(`Replies ${mode}, median of ${values.rounds} rounds of ${values.turns} turns, Node ${process.version}`);
  console.table(Object.fromEntries(names.map((name, index) => [name, row(medians[index] ?? 0)])));
}
