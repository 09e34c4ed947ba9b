import { setTimeout as sleep } from "node:timers/promises";
import { ModelError } from "sdelano";
import { call, FakeMax, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { phrases } from "../../src/language/phrases.ts";
import { serveOnMax, until } from "../support/bots.ts";
import { shopBot } from "../support/shop.ts";

const CHAT = FakeMax.chatOf(501);

/** A script step that streams each of `texts` until the client has seen one more state, then ends with `outcome`. */
const streaming = (shown, texts, outcome) => async (request) => {
  for (const text of texts) {
    const before = shown().length;
    while (shown().length === before) await sleep(20, request.onText(text));
  }
  return outcome;
};

async function streamed(texts, outcome, prepare = () => {}) {
  const { max, stop } = await serveOnMax({ models: [scriptedModel(streaming(() => max.shown, texts, outcome))] });
  prepare(max);
  await max.deliver(max.messageUpdate("Расскажите"));
  await until(() => max.shown.length > texts.length);
  await stop();
  return max;
}

test("a slow reply grows by edits of one message, in whole sentences, at most once a second", async () => {
  const max = await streamed(["<think>Так. Ну.</think>Раз. Дв", "Раз. Два. Тр"], "Раз. Два. Три.");
  expect(max.shown.map(({ text }) => text)).toEqual(["Раз.", "Раз. Два.", "Раз. Два. Три."]);
  expect(max.messages.size).toBe(1);
  for (const index of [1, 2]) expect(max.shown[index].at - max.shown[index - 1].at).toBeGreaterThanOrEqual(990);
});

test("a reply that is ready quickly is sent once", async () => {
  const model = scriptedModel(({ onText }) => onText("Раз. Дв") ?? "Раз. Два.");
  const { max, stop } = await serveOnMax({ models: [model] });
  await max.deliver(max.messageUpdate("Расскажите"));
  await stop();
  expect(max.shown.map(({ text }) => text)).toEqual(["Раз. Два."]);
});

test("a stream that breaks leaves no half answer standing", async () => {
  const max = await streamed(["Цена зависит от модели. Напри"], new ModelError("rejected", "broken"));
  expect(max.textsIn(CHAT)).toEqual([phrases.cannotAnswer.ru]);
});

test("an edit that fails behind HTTP 200 becomes a new message", async () => {
  const refuseEdits = (max) => {
    max.fault = ({ method }) =>
      method === "PUT" ? { body: { success: false, message: "Error on message edit" } } : undefined;
  };
  expect((await streamed(["Раз. Дв"], "Раз. Два.", refuseEdits)).textsIn(CHAT)).toEqual(["Раз. Два."]);
});

test("what the model says along with a call is held, and comes with the answer", async () => {
  const model = scriptedModel(
    { text: "Доставка бесплатная.", ...call("get_order_status", { order_id: 1245 }) },
    "Заказ в пути.",
  );
  const { client } = await shopBot({ model, functions: { get_order_status: {} } });
  await client.say("Сколько стоит доставка и где заказ 1245?");
  expect(client.messages.map(({ text }) => text)).toEqual(["Доставка бесплатная.\n\nЗаказ в пути."]);
});
