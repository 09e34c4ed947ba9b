// What operators, alerts and timers add to a turn, and what a mass failure costs. Run: npx tsx bench/people.ts
import { pino } from "pino";
import { LocalChannel } from "../src/channels/local.ts";
import { defineFunction } from "../src/functions/define-function.ts";
import { defineBot } from "../src/runtime/bots/define-bot.ts";
import { localCoordinator } from "../src/runtime/coordination/local-coordinator.ts";
import type { FeatureFactory } from "../src/runtime/feature.ts";
import { pause } from "../src/runtime/pause.ts";
import { PEOPLE_FEATURES } from "../src/runtime/people/index.ts";
import { Runtime } from "../src/runtime/runtime.ts";
import { openDatabase } from "../src/store/open.ts";
import { call, scriptedModel } from "../src/testing/scripted-model.ts";

const CLIENTS = 2000;
const ROUNDS = 7;

async function cpuMsOf(work: () => Promise<void>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each client has one turn with one call. Then a minute passes, and whatever has fallen due runs. */
async function measure(features: FeatureFactory[], handler: () => unknown) {
  let offset = 0;
  const now = () => Date.now() + offset;
  const parts = { db: await openDatabase({}), coordinator: localCoordinator(), log: pino({ enabled: false }) };
  const runtime = new Runtime({ ...parts, features, now });
  const model = scriptedModel(({ messages }) => (messages.at(-1)?.role === "tool" ? "Вот." : call("stock")));
  const stock = defineFunction({ name: "stock", description: "Stock.", effect: "read", handler });
  const channel = new LocalChannel();
  const source = defineBot({ id: "shop", batchMs: 0, models: [model], functions: [stock] });
  const bot = await runtime.load({ ...source, channels: { test: channel } });
  await runtime.host(bot);

  const turnsMs = await cpuMsOf(async () => {
    const message = { kind: "message", text: "Есть?", at: now(), inGroup: false } as const;
    const updates = Array.from({ length: CLIENTS }, (_, id) => ({ ...message, key: `${id}`, from: { id: `${id}` } }));
    await runtime.inbox.receive(bot, "test", updates);
    while (channel.messages.size < CLIENTS) await pause(10);
  });
  offset = 60_000;
  const jobsMs = await cpuMsOf(async () => {
    while (await runtime.jobs.runDue());
  });
  await runtime.close();
  return { turnsMs, jobsMs };
}

const ratios: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const bare = await measure([], () => 1);
  ratios.push((await measure(PEOPLE_FEATURES, () => 1)).turnsMs / bare.turnsMs);
}
console.log(`CPU of a turn, against none of these features: ${ratios.sort()[ROUNDS >> 1]?.toFixed(2)}x (median)`);

const { jobsMs } = await measure(PEOPLE_FEATURES, () => Promise.reject(new Error("down")));
console.log(`CPU of the alert and digest for ${CLIENTS} failed dialogs: ${jobsMs.toFixed(0)} ms`);
