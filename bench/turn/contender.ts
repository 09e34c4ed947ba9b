import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Fakes } from "./fakes.ts";
import type { Setup } from "./workload.ts";

export interface Usage {
  cpuMs: number;
  rssMb: number;
  heapMb: number;
}

export const CONTENDERS = {
  Sdelano: "./sdelano.ts",
  "AI SDK": "../peers/ai-sdk.ts",
  "OpenAI Agents": "../peers/openai-agents.ts",
  LangGraph: "../peers/langgraph.ts",
};

export type Contender = Awaited<ReturnType<typeof startContender>>;

/** Starts a contender in a process of its own, with fakes of its own in this one. */
export async function startContender(name: keyof typeof CONTENDERS, options: Partial<Setup> = {}) {
  const fakes = await new Fakes().start();
  const setup: Setup = {
    fakes: fakes.url,
    stream: false,
    folder: options.folder ?? mkdtempSync(join(tmpdir(), "sdelano-bench-")),
    ...options,
  };
  const execArgv = [...process.execArgv, "--expose-gc", ...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? [])];
  const child = fork(new URL("./child.ts", import.meta.url), [CONTENDERS[name], JSON.stringify(setup)], { execArgv });
  const exited = once(child, "exit");
  const [url] = await Promise.race([
    once(child, "message"),
    exited.then(() => Promise.reject(new Error(`${name} did not start`))),
  ]);
  while (name === "Sdelano" && fakes.subscriptions < (setup.bots ?? 1)) await sleep(10);
  let nextUser = 100_000;

  return {
    url: url as string,
    fakes,
    newUser: () => ++nextUser,
    async usage(request: "read" | "collect" = "read"): Promise<Usage> {
      child.send(request);
      return (await once(child, "message"))[0];
    },
    async stop(): Promise<void> {
      child.disconnect();
      await exited;
      fakes.close();
      if (!options.folder) rmSync(setup.folder, { recursive: true });
    },
  };
}

const DIALOGS_AT_ONCE = 64;
const TURNS_PER_DIALOG = 4;

/** Runs about this many turns, in dialogs of four, and gives the contender's CPU time per turn in milliseconds. */
export async function cpuPerTurn({ url, fakes, usage, newUser }: Contender, turns: number): Promise<number> {
  const before = { ...fakes.counts, ...(await usage()) };
  let dialogsLeft = Math.ceil(turns / TURNS_PER_DIALOG);
  const talk = async () => {
    while (dialogsLeft-- > 0) {
      const user = newUser();
      for (let turn = 0; turn < TURNS_PER_DIALOG; turn++) await fakes.turn(url, user);
    }
  };
  await Promise.all(Array.from({ length: DIALOGS_AT_ONCE }, talk));

  const done = fakes.counts.replies - before.replies;
  if (fakes.counts.model - before.model !== 2 * done || fakes.counts.shop - before.shop !== done) {
    throw new Error("A turn did not make two model requests and one call");
  }
  return ((await usage()).cpuMs - before.cpuMs) / done;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;
