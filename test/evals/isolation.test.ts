import { join } from "node:path";
import { defineFunction, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { runEvals } from "../../src/evals/index.ts";
import { Recording } from "../../src/evals/recording.ts";
import { fakeServer, tempFolder } from "../support/bots.ts";
import { casesOf, runOne, shopWith } from "../support/evals.ts";

const PAY = { steps: [{ say: "Оплати" }], calls: [{ name: "pay" }] };
const payOver = (url) => ({ name: "pay", description: "Платит", http: { url } });

test("an http function is never sent, and the failure says to stub it", async () => {
  const service = await fakeServer(() => ({ body: {} }));
  const bot = () => shopWith(scriptedModel(call("pay"), "Хорошего дня"), { functions: [payOver(service.url)] });
  expect((await runOne(bot(), PAY)).failures[0].actual).toContain("add a stub");
  expect((await runOne(bot(), { ...PAY, stubs: { pay: { result: { id: 7 } } } })).passed).toBe(true);
  expect(service.requests).toEqual([]);
});

test("no hook of a function runs unless it is marked local", async () => {
  const ran = [];
  const hook = (name, result) => () => ran.push(name) && result;
  const pay = defineFunction({
    name: "pay",
    description: "Платит",
    prepare: hook("prepare", {}),
    authorize: hook("authorize", true),
    handler: hook("handler", {}),
    lookUp: hook("lookUp", undefined),
  });
  const bot = shopWith(scriptedModel(call("pay"), "Минуту"), { functions: [pay] });
  const calls = [{ name: "pay", outcome: "unknown" }];
  const { kinds } = await runOne(bot, { ...PAY, calls, stubs: { pay: { fails: "lost" } }, end: { needsHuman: true } });
  expect([kinds, ran]).toEqual([[], []]);
});

test("messengers and alerts stay silent, and their secrets are not needed", async () => {
  const service = await fakeServer(() => ({ body: {} }));
  const bot = shopWith(scriptedModel(call("pay"), "Не вышло"), {
    functions: [payOver("${UNSET_SHOP_URL}/pay")],
    channels: { max: { token: "${UNSET_TOKEN}", baseUrl: service.url } },
    staff: [{ user: "max:42", alerts: true }],
    alerts: { webhook: { url: service.url } },
  });
  const { neededHuman } = await runOne(bot, { ...PAY, stubs: { pay: { fails: "down" } } });
  expect([neededHuman, service.requests]).toEqual([true, []]);
});

test("stubs answer by their condition, in turn, and the last repeats", async () => {
  const read = (order_id) => call("get_order", { order_id });
  const stubs = [
    { when: { order_id: 1 }, result: "first" },
    { when: { order_id: 1 }, result: "second" },
    { result: "any" },
  ];
  const bot = shopWith(scriptedModel(read(1), read(2), read(1), read(1), "Всё"));
  const { transcript } = await runOne(bot, { steps: [{ say: "?" }], stubs: { get_order: stubs } });
  const results = transcript.filter(({ who }) => who === "call").map(({ text }) => text.split("→ ")[1]);
  expect(results).toEqual(['"first"', '"any"', '"second"', '"second"']);
});

test("each dialog has its own records, and the clock that it names", async () => {
  const count = defineFunction({
    name: "count",
    description: "Считает",
    parameters: z.object({}),
    local: true,
    async handler(_args, { records, now }) {
      const value = ((await records.get("n", "n"))?.value ?? 0) + 1;
      await records.apply([{ collection: "n", key: "n", value }]);
      return { value, at: now.toISOString() };
    },
    reply: "{value} {at}",
  });
  const model = scriptedModel(({ messages }) => (messages.length === 1 ? call("count") : messages.at(-1).content));
  const dialog = { now: "2027-03-08 09:30", steps: [{ say: "Считает" }], allow: ["count"], reply: "2027-03-08T04:30" };
  const ends = (value) => ({ records: [{ collection: "n", key: "n", value }] });
  const seeded = { ...dialog, ...ends(5), end: ends(6) };
  const bot = shopWith(model, { functions: [count], timezone: "Asia/Yekaterinburg" });
  const report = await runEvals(bot, casesOf(seeded, { ...dialog, end: ends(1) }), { concurrency: 1 });
  expect(report.results.flatMap(({ failures }) => failures)).toEqual([]);
});

test("a replay needs neither the model nor its key, and a changed prompt is refused as out of date", async () => {
  const message = { role: "assistant", content: "Добрый день" };
  const usage = { prompt_tokens: 50, completion_tokens: 5 };
  const provider = await fakeServer(() => ({ body: { choices: [{ message, finish_reason: "stop" }], usage } }));
  const model = { provider: "openai-compatible", model: "m", baseUrl: `${provider.url}/v1`, stream: false };
  const keyless = { ...model, apiKey: "${UNSET_MODEL_KEY}" };
  const file = join(tempFolder(), "recording.json");
  const run = (bot, mode) => runOne(bot, { steps: [{ say: "Привет" }] }, { recording: new Recording(file, mode) });

  await expect(run(shopWith(keyless), "record")).rejects.toThrow("UNSET_MODEL_KEY is not set");
  const live = await run(shopWith(model), "record");
  const replayed = await run(shopWith(keyless), "replay");
  expect(replayed.transcript).toEqual(live.transcript);
  expect(replayed.report).toMatchObject({ replayed: true, tokensPerDialog: 55, taskCompletion: 1 });
  await expect(run(shopWith(keyless, { prompt: "Другой" }), "replay")).rejects.toThrow(/out of date.*--record/);
  expect(provider.requests).toHaveLength(1);
});
