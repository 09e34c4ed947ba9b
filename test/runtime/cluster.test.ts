import { setTimeout as sleep } from "node:timers/promises";
import { defineBot } from "sdelano";
import { FakeMax, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { openRuntime } from "../../src/runtime/open-runtime.ts";
import { closedAfterTest, fakeServer, serveOnMax, tempFolder, until } from "../support/bots.ts";
import { useDatabases } from "../support/databases.ts";
import { spawnServer } from "../support/process.ts";
import { ANYTHING_ELSE, httpEntry } from "../support/shop.ts";

const { newStore } = useDatabases();
const CHAT = FakeMax.chatOf(501);
const FAST = { rate: { perSecond: 1000, perChatPerSecond: 1000 } };

/** Two servers on one database and one MAX. `deliver` alternates between them. */
async function pair(context, bot) {
  const store = await newStore("postgres", context);
  const first = await serveOnMax(bot, store);
  const { max } = first;
  const second = await serveOnMax(bot, { ...store, max });
  max.perChatPerSecond = 1000;
  let sent = 0;
  const deliver = (update) => {
    max.webhookOrigin = [first, second][sent++ % 2].server.url;
    return max.deliver(update);
  };
  return { max, first, second, deliver };
}

function overlapMeter(answer) {
  const meter = { running: 0, most: 0 };
  const model = scriptedModel(async (request) => {
    meter.most = Math.max(meter.most, ++meter.running);
    await sleep(40);
    meter.running--;
    return answer(request);
  });
  return { meter, model };
}

test("one dialog's turns run one at a time and in order, whichever process takes its messages", async (context) => {
  const { meter, model } = overlapMeter(({ messages }) => messages.at(-1).said);
  const { max, deliver } = await pair(context, { models: [model], max: FAST, memory: { summary: false } });
  const texts = Array.from({ length: 20 }, (_, index) => `№${index}`);
  for (const text of texts) await deliver(max.messageUpdate(text));
  await expect.poll(() => max.textsIn(CHAT).join("\n").split("\n")).toEqual(texts);
  expect(meter.most).toBe(1);
});

test("a credential's concurrency and the spend cap hold across processes", async (context) => {
  const { meter, model } = overlapMeter(() => ANYTHING_ELSE);
  const models = [{ ...model, concurrency: 2, price: { input: 10_000, output: 0 } }];
  const { max, deliver } = await pair(context, { models, max: FAST, dailySpendCap: 16 });
  const write = (user) => deliver(max.messageUpdate("Привет", { user }));
  await Promise.all(Array.from({ length: 16 }, (_, index) => write(index + 1)));
  await until(() => max.messages.size === 16);
  await Promise.all([write(17), write(18)]);
  await until(() => max.messages.size === 18);
  expect([meter.most <= 2, model.requests.length]).toEqual([true, 16]);
});

test("one process polls a token, and another goes on from its marker when it leaves", async (context) => {
  const model = scriptedModel(({ messages }) => messages.at(-1).said);
  const { max, first, second } = await pair(context, { models: [model], max: { mode: "polling", ...FAST } });
  const stateOf = ({ server }) => server.runtime.allLinks()[0].state;
  await expect.poll(() => [first, second].map(stateOf)).toEqual(["quiet", "standby"]);
  await max.deliver(max.messageUpdate("раз"));
  await until(() => max.shown.length === 1);
  await first.stop();
  await max.deliver(max.messageUpdate("два"));
  await expect.poll(() => max.textsIn(CHAT)).toEqual(["раз", "два"]);
});

test("a timer fires once, and a process takes only the bots that it has", async (context) => {
  const store = await newStore("postgres", context);
  const fired = [];
  const start = async (id) => {
    const features = [() => ({ jobs: { ring: async (bot, { key }) => void fired.push(`${bot.id} ${key}`) } })];
    const runtime = closedAfterTest(await openRuntime({ ...store, features }));
    await runtime.host(await runtime.load(defineBot({ id, batchMs: 0, models: [scriptedModel(`Я ${id}`)] })));
    return runtime;
  };
  const runtimes = [await start("a"), await start("a"), await start("b")];
  const [{ jobs, inbox, db }] = runtimes;
  const keys = Array.from({ length: 10 }, (_, index) => `k${index}`);
  for (const key of keys) await jobs.of("a").schedule({ key, kind: "ring", dueAt: 0 });
  await Promise.all(runtimes.map((runtime) => runtime.jobs.runDue()));
  await expect.poll(() => db.query.selectFrom("jobs").select("key").where("kind", "=", "ring").execute()).toEqual([]);
  expect(fired.toSorted()).toEqual(keys.map((key) => `a ${key}`));

  await inbox.postNews("b/max:1", "news", { notice: "Оплачено" });
  await expect
    .poll(async () => JSON.stringify(await db.query.selectFrom("outbox").select("data").execute()))
    .toContain("Я b");
});

test.for(["SIGKILL", "SIGSTOP"])(
  "after %s in mid-turn the dialog goes on elsewhere, and the old owner does nothing more",
  async (signal, context) => {
    const { database, data } = await newStore("postgres", context);
    const max = closedAfterTest(await FakeMax.start());
    const shop = await fakeServer(() => ({}));
    const calls = ["get_order_status", "cancel_order"].map((name) => ({
      id: name,
      function: { name, arguments: '{"order_id":1245}' },
    }));
    let struck = false;
    const model = await fakeServer(async ({ body }) => {
      await until(() => struck);
      return {
        body: {
          choices: [
            { message: body.messages.at(-1).role === "tool" ? { content: ANYTHING_ELSE } : { tool_calls: calls } },
          ],
        },
      };
    });
    const document = {
      batchMs: 0,
      models: [
        { provider: "openai-compatible", model: "m", baseUrl: `${model.url}/v1`, stream: false, concurrency: 1 },
      ],
      channels: { max: max.settings },
      functions: calls.map(({ id }) => httpEntry(shop.url, id)),
    };
    const args = [
      tempFolder({ "bot.yaml": JSON.stringify(document) }),
      "--data",
      data,
      "--database",
      database,
      "--public-url",
      "https://bots.example",
    ];
    const victim = await spawnServer(args);
    max.webhookOrigin = victim.url;
    await until(() => max.subscriptions.length > 0);
    await max.deliver(max.messageUpdate("Отмени 1245"));
    await until(() => model.requests.length === 1);
    await spawnServer(args);

    victim.child.kill(signal);
    struck = true;
    await expect.poll(() => max.textsIn(CHAT), { timeout: 40_000 }).toEqual([ANYTHING_ELSE]);
    if (signal === "SIGSTOP") {
      victim.child.kill("SIGCONT");
      await until(() => victim.output().includes("taken over"));
    }
    expect(shop.requests.map(({ path }) => path)).toEqual(["/get_order_status", "/cancel_order"]);
    expect(max.textsIn(CHAT)).toEqual([ANYTHING_ELSE]);
  },
);
