import { setTimeout as sleep } from "node:timers/promises";
import { cpuPerTurn, percentile, startContender } from "../turn/contender.ts";
import type { TurnTimes } from "../turn/fakes.ts";
import type { Setup } from "../turn/workload.ts";

const WARM_UP_TURNS = 2048;
export const rounded = (value: number) => Number(value.toFixed(2));
const p95 = (values: number[]) => rounded(percentile(values, 0.95));

/** What the platform adds on each side of the model, at a steady 200 turns a second. */
export async function latency(setup: Partial<Setup>) {
  const server = await startContender("Sdelano", setup);
  await cpuPerTurn(server, WARM_UP_TURNS);
  const turns: Promise<TurnTimes>[] = [];
  for (const began = performance.now(); turns.length < 4000; await sleep(1)) {
    while (turns.length < (performance.now() - began) / 5) turns.push(server.fakes.turn(server.url, server.newUser()));
  }
  const times = await Promise.all(turns);
  await server.stop();
  return {
    "p95 ms from webhook to model request": p95(times.map((time) => time.firstModelRequest - time.webhook)),
    "p95 ms from model reply to send": p95(times.map((time) => time.sent - time.lastModelReply)),
  };
}

/** 5,000 dialogs, each with a request open to a model that does not answer yet. */
export async function waiting(setup: Partial<Setup>) {
  const dialogs = 5000;
  const server = await startContender("Sdelano", { ...setup, concurrency: dialogs });
  let release = () => {};
  server.fakes.modelGate = new Promise((resolve) => {
    release = resolve;
  });
  const turns = Array.from({ length: dialogs }, () => server.fakes.turn(server.url, server.newUser()));
  while (server.fakes.counts.model < dialogs) await sleep(100);
  await sleep(5000);
  const { rssMb } = await server.usage();
  release();
  await Promise.all(turns);
  await server.stop();
  return { dialogs, "resident MB": Math.round(rssMb) };
}

/** 500 bots on one model credential. One has 2,000 clients at once, while the others get a client each. */
export async function neighbours(setup: Partial<Setup>) {
  const bots = 500;
  const began = performance.now();
  const server = await startContender("Sdelano", { ...setup, bots });
  const startMs = Math.round(performance.now() - began);
  await cpuPerTurn(server, WARM_UP_TURNS);
  const turnMs = async (bot: string) => {
    const { webhook, sent } = await server.fakes.turn(server.url, server.newUser(), bot);
    return sent - webhook;
  };

  let isFlooding = true;
  const flooded: number[] = [];
  const flood = Array.from({ length: 2000 }, async () => {
    while (isFlooding) flooded.push(await turnMs("shop"));
  });
  await sleep(2000);
  const others: Promise<number>[] = [];
  for (let bot = 1; bot < bots; bot++, await sleep(20)) others.push(turnMs(`shop${bot}`));
  const othersMs = await Promise.all(others);
  isFlooding = false;
  await Promise.all(flood);
  const { rssMb } = await server.usage();
  await server.stop();
  return {
    bots,
    "ms to start": startMs,
    "p95 ms, flooded bot": p95(flooded),
    "p95 ms, other bots": p95(othersMs),
    "resident MB": Math.round(rssMb),
  };
}

/** The heap after a collection, every 20,000 turns. */
export async function memory(setup: Partial<Setup>) {
  const server = await startContender("Sdelano", setup);
  const heapMb: Record<string, number> = {};
  for (let turns = 20_000; turns <= 100_000; turns += 20_000) {
    await cpuPerTurn(server, 20_000);
    heapMb[`heap MB after ${turns} turns`] = Math.round((await server.usage("collect")).heapMb);
  }
  await server.stop();
  return heapMb;
}
