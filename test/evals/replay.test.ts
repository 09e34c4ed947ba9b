import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { defineFunction, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { Recording } from "../../src/evals/recording.ts";
import { fakeServer, tempFolder } from "../support/bots.ts";
import { runOne, shopWith } from "../support/evals.ts";

function recorder() {
  const file = join(tempFolder(), "recording.json");
  return (mode, bot, say = "Привет") => runOne(bot, { steps: [{ say }] }, { recording: new Recording(file, mode) });
}

test("a replayed model passes on this run's id, not the recorded one", async () => {
  const [made, asked] = [[], []];
  const read = { description: "Корзина", effect: "read", local: true };
  const functions = [
    defineFunction({ ...read, name: "find", handler: () => ({ cart: made[made.push(randomUUID()) - 1] }) }),
    defineFunction({
      ...read,
      name: "show",
      parameters: z.object({ cart: z.string() }),
      handler: ({ cart }) => asked.push(cart) > 0,
    }),
  ];
  const bot = () =>
    shopWith(
      scriptedModel(call("find"), () => call("show", { cart: made[0] }), "Вот"),
      { functions },
    );
  const run = recorder();
  await run("record", bot());
  await run("replay", bot());
  expect(asked).toEqual([made[0], made[1]]);
});

test("a long number that changed in the client's words makes the recording out of date", async () => {
  const [run, bot] = [recorder(), shopWith(scriptedModel("Вот"))];
  await run("record", bot, "ИИН 900101300123");
  await expect(run("replay", bot, "ИИН 850505400456")).rejects.toThrow("out of date");
});

test("a changed temperature makes the recording out of date", async () => {
  const provider = await fakeServer(() => ({
    body: { choices: [{ message: { content: "Вот" }, finish_reason: "stop" }] },
  }));
  const model = { provider: "openai-compatible", model: "m", baseUrl: `${provider.url}/v1`, stream: false };
  const run = recorder();
  await run("record", shopWith(model));
  await expect(run("replay", shopWith({ ...model, temperature: 2 }))).rejects.toThrow("out of date");
});

test("a replay costs what the live run did, with writes to the cache", async () => {
  const usage = { input: 1000, cached: 0, output: 0, cacheWrite: 1000 };
  const price = { input: 1000, output: 0, cacheWrite: 2000 };
  const bot = shopWith({ ...scriptedModel(), price, complete: async () => ({ text: "Вот", calls: [], usage }) });
  const run = recorder();
  expect([(await run("record", bot)).cost, (await run("replay", bot)).cost]).toEqual([2, 2]);
});
