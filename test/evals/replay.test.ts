import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineFunction, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { runEvals } from "../../src/evals/index.ts";
import { Recording } from "../../src/evals/recording.ts";
import { fakeServer, tempFolder } from "../support/bots.ts";
import { casesOf, runOne, shopWith } from "../support/evals.ts";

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

async function recordedProvider() {
  const state = { file: join(tempFolder(), "recording.json"), text: "Старый", failure: (_said) => undefined };
  const provider = await fakeServer(({ body }) => {
    const status = state.failure(body.messages.at(-1).content);
    if (status) return { status, headers: { "retry-after": "0" }, body: { error: "Refused key sk-revoked" } };
    return { body: { choices: [{ message: { content: state.text }, finish_reason: "stop" }] } };
  });
  const baseUrl = `${provider.url}/v1`;
  const model = { provider: "openai-compatible", model: "m", baseUrl, apiKey: "sk-revoked", stream: false };
  const cases = casesOf({ steps: [{ say: "Первый" }] }, { steps: [{ say: "Второй" }] });
  const run = (mode, models = [model]) =>
    runEvals(shopWith(model, { models }), cases, { recording: new Recording(state.file, mode) });
  return Object.assign(state, { model, run, saved: () => readFileSync(state.file, "utf8") });
}

test.each([401, 503])("a run that the model refuses with %i leaves the recording as it was", async (status) => {
  const provider = await recordedProvider();
  await provider.run("record");
  const good = provider.saved();

  provider.failure = () => status;
  for (const models of [[provider.model], [provider.model, { provider: "rules" }]]) {
    const error = await provider.run("record", models).catch((thrown) => thrown);
    expect(provider.saved()).toBe(good);
    expect(error.message).toMatch(new RegExp(`2 dialog.* not recorded.*HTTP ${status}`, "s"));
    expect(error.message).not.toContain("sk-revoked");
  }
});

test("a first run that fails makes no file, and a run without AI erases nothing", async () => {
  const provider = await recordedProvider();
  provider.failure = () => 401;
  await expect(provider.run("record")).rejects.toThrow("check apiKey");
  expect(existsSync(provider.file)).toBe(false);

  provider.failure = () => undefined;
  await provider.run("record");
  const good = provider.saved();
  await provider.run("record", [{ provider: "rules" }]);
  expect(provider.saved()).toBe(good);
});

test("a run that fails halfway saves the dialogs that were answered, even on a retry, and keeps the rest", async () => {
  const provider = await recordedProvider();
  await provider.run("record");

  const passing = [503];
  provider.text = "Новый";
  provider.failure = (said) => (said.includes("Второй") ? 402 : passing.pop());
  await expect(provider.run("record")).rejects.toThrow(/1 dialog.*"d1 #1"/);
  const { results } = await provider.run("replay");
  expect(results.map(({ transcript }) => JSON.stringify(transcript).match(/Новый|Старый/)[0])).toEqual([
    "Новый",
    "Старый",
  ]);
});
