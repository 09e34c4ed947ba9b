import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { DATABASE_FILE } from "../../src/store/sqlite.ts";
import { type Contender, cpuPerTurn, percentile, startContender } from "../turn/contender.ts";
import { rounded } from "./load.ts";

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function inTempFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "sdelano-bench-"));
  return use(folder).finally(() => rmSync(folder, { recursive: true }));
}

async function msUntil(args: string[], printed: string): Promise<number> {
  const began = performance.now();
  const child = spawn(process.execPath, [fromRoot("dist/cli/main.js"), ...args]);
  const exited = once(child, "exit");
  for await (const data of child.stdout) if (String(data).includes(printed)) break;
  const ms = performance.now() - began;
  child.kill("SIGKILL");
  await exited;
  return ms;
}

export const startUp = () =>
  inTempFolder(async (data) => {
    const median = async (args: string[], printed: string) => {
      const times: number[] = [];
      while (times.length < 7) times.push(await msUntil(args, printed));
      return Math.round(percentile(times, 0.5));
    };
    return {
      "ms to --help": await median(["--help"], "Usage"),
      "ms to serve the shop": await median(
        ["serve", fromRoot("templates/shop"), "--port", "0", "--data", data],
        "serving",
      ),
    };
  });

/** Turns of one dialog, one after another. They are dated two seconds apart, to stay under the flood limit. */
async function msPerTurn({ fakes, url }: Contender, user: number, turns: number): Promise<number> {
  const times: number[] = [];
  while (times.length < turns) {
    fakes.clockAheadMs += 2000;
    const { webhook, sent } = await fakes.turn(url, user);
    times.push(sent - webhook);
  }
  return percentile(times, 0.5);
}

/** Both dialogs fill the model's memory, so what differs is the length of the journal. */
export const longDialog = () =>
  inTempFolder(async (folder) => {
    let server = await startContender("Sdelano", { folder });
    const [long, short] = [1001, 1002];
    await msPerTurn(server, long, 2500);
    await msPerTurn(server, short, 20);
    const [longMs, shortMs] = [await msPerTurn(server, long, 100), await msPerTurn(server, short, 100)];
    await server.stop();

    server = await startContender("Sdelano", { folder });
    await cpuPerTurn(server, 512);
    const coldMs = await msPerTurn(server, long, 1);
    await server.stop();
    return {
      "time of a turn after 5,000 messages, to one after 40": rounded(longMs / shortMs),
      "ms for its first turn after a restart": Math.round(coldMs),
    };
  });

function addEvents(folder: string, count: number): void {
  const db = new Sqlite(join(folder, DATABASE_FILE));
  db.exec(`pragma synchronous = off; pragma cache_size = -1000000;
    with recursive number(n) as (select 0 union all select n + 1 from number where n + 1 < ${count})
    insert into events (bot_id, dialog_id, seq, at, type, failed, data)
    select 'shop', 'shop/max:' || (100000 + n / 28) || '0', n % 28 + 1, n, 'client_message', 0,
      json_object('type', 'client_message', 'text', 'Где мой заказ? ' || n, 'seq', n % 28 + 1, 'at', n) from number`);
  db.close();
}

export const largeDatabase = () =>
  inTempFolder(async (folder) => {
    await (await startContender("Sdelano", { folder })).stop();
    addEvents(folder, 10_000_000);
    const servers = [await startContender("Sdelano", { folder }), await startContender("Sdelano")] as const;
    const ratios: number[] = [];
    while (ratios.length < 9) ratios.push((await cpuPerTurn(servers[0], 2048)) / (await cpuPerTurn(servers[1], 2048)));
    await Promise.all(servers.map((server) => server.stop()));
    return { "CPU of a turn among ten million events, to one in an empty database": rounded(percentile(ratios, 0.5)) };
  });
