// The console's lists, searches and charts over a million events, through HTTP.
//   npx tsx bench/console.ts [events] [postgres://… of an empty database]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { defineBot, serve } from "../src/index.ts";
import type { NewEvent } from "../src/journal/events.ts";
import { Journal } from "../src/journal/journal.ts";
import { indexBatch } from "../src/runtime/reports/indexer.ts";
import { markUnindexed } from "../src/store/console/indexes.ts";
import type { Statement } from "../src/store/database.ts";
import { appendEvent, indexDialog } from "../src/store/journals.ts";

const EVENTS = Number(process.argv[2] ?? 1_000_000);
const DAYS = 365;
const RUNS = 20;
const FUNCTIONS = Array.from({ length: 12 }, (_, index) => `function_${index}`);
const COMMON = "здравствуйте где мой заказ когда будет доставка хочу отменить вернуть сколько стоит спасибо".split(" ");

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}
const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)] as T;
const rareWord = () => Array.from({ length: 7 }, () => pick([..."абвгдеиклмнопрсту"])).join("");
const sentence = () => Array.from({ length: 8 }, () => (random() < 0.5 ? pick(COMMON) : rareWord())).join(" ");

function turnEvents(): NewEvent[] {
  const charge = {
    provider: "p",
    model: "m",
    usage: { input: 900, cached: 0, output: 40 },
    cost: 0.1,
    durationMs: 700,
  };
  const order = 1000 + Math.floor(random() * 1e6);
  const call = { id: `c${order}`, name: pick(FUNCTIONS.slice(1)), arguments: { order } };
  const success = random() > 0.02;
  const outcome = success ? ({ outcome: "done" } as const) : ({ outcome: "refused", blame: "function" } as const);
  const result = { callId: call.id, name: call.name, request: call.arguments, response: { status: "в пути" } };
  const calling: NewEvent[] = [
    { type: "model_reply", ...charge, text: "", calls: [call] },
    { type: "function_call", ...result, ...outcome, success, effect: "write", durationMs: 80 },
    ...(success ? [] : [{ type: "needs_human", reason: "function_failed", name: call.name } as const]),
  ];
  const text = `Заказ ${order} уже в пути, курьер позвонит вам за час до доставки.`;
  return [
    { type: "turn_started", clock: "Sat 2027-01-02 12:00", role: "client" },
    { type: "client_message", text: sentence(), name: "Анна" },
    ...(random() < 0.5 ? calling : []),
    { type: "model_reply", ...charge, text, calls: [] },
    { type: "bot_message", source: "model", text },
    { type: "turn_ended", durationMs: Math.round(300 + random() * 5000) },
  ];
}

const cpuMs = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;
const p95 = (values: number[]) =>
  Number(values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1]?.toFixed(1));

const data = mkdtempSync(join(tmpdir(), "sdelano-bench-"));
const functions = FUNCTIONS.map((name) => ({ name, description: name, http: { url: "https://shop.example" } }));
const bots = [defineBot({ id: "shop", functions })];
const server = await serve({ bots, data, database: process.argv[3], port: 0, logLevel: "silent" });
const { db } = server.runtime;

try {
  const size = { events: 0, turns: 0, dialogs: 0 };
  const marks: Statement[] = [];
  let batch: Statement[] = [];
  while (size.events < EVENTS) {
    const user = `max:${++size.dialogs}`;
    const at = Math.round(Date.now() - DAYS * 86_400_000 * (1 - size.events / EVENTS));
    const journal = new Journal(() => at);
    for (let left = 1 + Math.floor(random() * 7); left > 0; left--, size.turns++)
      for (const event of turnEvents()) journal.append(event);
    const dialog = { id: `shop/${user}`, botId: "shop", user };
    batch.push(...journal.unsaved.map((event) => appendEvent(db, "shop", dialog.id, event)));
    batch.push(indexDialog(db, dialog, journal, "Заказ уже в пути"));
    marks.push(markUnindexed(db, { dialog_id: dialog.id, seq: journal.nextSeq - 1 }));
    size.events += journal.unsaved.length;
    if (batch.length < 1000 && size.events < EVENTS) continue;
    await db.write(batch);
    batch = [];
  }
  while (marks.length > 0) await db.write(marks.splice(0, 1000));
  const beforeIndexing = cpuMs();
  while (await indexBatch(server.runtime));
  console.log(size, `indexing: ${Math.round(((cpuMs() - beforeIndexing) * 1000) / size.turns)} µs of CPU a turn`);

  const signedIn = await fetch(`${server.url}/api/accounts`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ token: server.firstRunUrl?.split("#")[1], login: "bench", password: "benchmark" }),
  });
  const headers = { cookie: signedIn.headers.getSetCookie()[0]?.split(";")[0] ?? "" };
  async function get(path: string): Promise<number> {
    const response = await fetch(`${server.url}/api/bots${path}`, { headers });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    let bytes = 0;
    for await (const chunk of response.body ?? []) bytes += chunk.length;
    return bytes;
  }

  const day = (daysAgo: number) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
  const paths = [
    "",
    ...[
      ...["dialogs", "dialogs?filter=needs_human", "dialogs?filter=paused", "dialogs/max:100"],
      ...["доставку", "анна заказ отменить", "несуществующее", "7654321"].map((words) => `dialogs?search=${words}`),
      "dialogs?search=заказ&filter=needs_human",
      ...["logs", "logs?only=errors", "logs?only=calls", `logs?from=${day(200)}&to=${day(190)}`],
      ...["logs?function=function_3&only=calls", "logs?function=function_3&only=failed_calls"],
      ...["logs?function=function_0&only=calls", `logs?only=errors&function=function_3&to=${day(300)}`],
      ...["overview?days=14", "overview?days=90", "overview?days=366", "functions"],
    ].map((path) => `/shop/${path}`),
  ];
  const rows: Record<string, object> = {};
  for (const path of paths) {
    const wall: number[] = [];
    const cpu: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const [began, beganCpu] = [performance.now(), cpuMs()];
      await get(path);
      wall.push(performance.now() - began);
      cpu.push(cpuMs() - beganCpu);
    }
    rows[`/api/bots${path}`] = { "p95, ms": p95(wall), "p95 of CPU with the client's, ms": p95(cpu) };
  }
  console.table(rows);

  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const megabytes = (await get(`/shop/logs.csv?from=${day(30)}`)) / 1e6;
  const [median, worst] = [50, 99].map((percent) => (delay.percentile(percent) / 1e6).toFixed(1));
  console.log(`A month's CSV, ${megabytes.toFixed(0)} MB: other work waits ${median} ms at p50, ${worst} ms at p99`);
} finally {
  await server.close();
  rmSync(data, { recursive: true });
}
