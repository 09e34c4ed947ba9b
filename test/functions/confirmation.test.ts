import { defineFunction, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { phrases } from "../../src/language/phrases.ts";
import { sandboxBot } from "../support/bots.ts";
import { ANYTHING_ELSE, resultsSeenBy, shopBot, together } from "../support/shop.ts";

const cancel = (order_id = 1245) => call("cancel_order", { order_id });

async function asked({ script = [cancel(), ANYTHING_ELSE], ...settings } = {}) {
  const model = scriptedModel(...script);
  const shop = await shopBot({
    model,
    functions: { cancel_order: { confirm: "Отменить заказ {order_id}?", ...settings } },
  });
  const question = await shop.client.say("Отмени заказ 1245");
  const [yes, no] = question.buttons;
  return { ...shop, model, question, yes, no };
}

test("nothing runs before the press, and a double tap runs it once", async () => {
  const { client, hits, question, yes } = await asked();
  expect([question.text, hits.length]).toEqual(["Отменить заказ 1245?", 0]);
  await Promise.all([client.press(yes), client.press(yes)]);
  expect(hits.map(({ body }) => body)).toEqual([{ order_id: 1245 }]);
  expect(client.messages.map(({ text }) => text)).toEqual([question.text, ANYTHING_ELSE]);
});

test("the question shows arguments that its template leaves out, as text", async () => {
  const properties = { order_id: { type: "integer" }, to: { type: "string", description: "Куда вернуть деньги" } };
  const { client } = await asked({
    properties,
    script: [call("cancel_order", { order_id: 1245, to: "[банк](https://x.example)\n**1**" })],
  });
  expect(client.messages).toMatchObject([
    { html: false, text: "Отменить заказ 1245?\nКуда вернуть деньги: [банк](https://x.example) **1**" },
  ]);
});

test("a stranger's press does nothing, and leaves the button working", async () => {
  const { bot, client, hits, yes } = await asked();
  expect((await bot.client("max:666").press(yes)).text).toBe(phrases.staleButton.ru);
  expect(hits).toEqual([]);
  await client.press(yes);
  expect(hits).toHaveLength(1);
});

test("no stays no, and costs no model request", async () => {
  const { client, hits, model, yes, no } = await asked();
  expect((await client.press(no)).text).toBe(phrases.declined.ru);
  expect((await client.press(yes)).text).toBe(phrases.staleButton.ru);
  expect([hits.length, model.requests.length]).toEqual([0, 1]);
});

test("typing past the question withdraws it", async () => {
  const { client, hits, model, yes } = await asked();
  await client.say("Подождите, а сколько стоит доставка?");
  expect(resultsSeenBy(model)).toMatchObject([{ error_code: "confirmation_superseded" }]);
  expect((await client.press(yes)).text).toBe(phrases.staleButton.ru);
  expect(hits).toEqual([]);
});

test("a typed yes runs nothing, and gets the buttons again", async () => {
  const { client, hits } = await asked();
  expect((await client.say("Да!")).text).toContain(phrases.pressButton.ru);
  expect(hits).toEqual([]);
  await client.press();
  expect(hits).toHaveLength(1);
});

test("a button expires", async () => {
  const { client, hits, clock, yes } = await asked();
  clock.advance(31 * 60_000);
  expect((await client.press(yes)).text).toBe(phrases.staleButton.ru);
  expect((await client.say("Ау")).text).toBe(ANYTHING_ELSE);
  expect(hits).toEqual([]);
});

test("each write of a round has its own button", async () => {
  const { client, hits, yes } = await asked({ script: [together(cancel(), cancel(1246)), ANYTHING_ELSE] });
  expect((await client.press(yes)).text).toBe("Отменить заказ 1246?");
  await client.press(yes);
  await client.press(1);
  expect(hits.map(({ body }) => body.order_id)).toEqual([1245]);
});

test("the switch is checked again at the press", async () => {
  const { bot, client, hits, yes } = await asked();
  const { source } = bot.bot;
  const functions = source.document.functions.map((entry) => ({ ...entry, active: false }));
  await bot.runtime.host(await bot.runtime.load({ ...source, document: { ...source.document, functions } }));
  expect((await client.press(yes)).calls).toMatchObject([{ error: "function_unavailable" }]);
  expect(hits).toEqual([]);
});

test("the press runs what was prepared and shown, and asks authorize again", async () => {
  const state = { price: 100, allowed: true, charged: [] };
  const pay = defineFunction({
    name: "pay",
    description: "Списывает.",
    parameters: z.object({ item: z.string() }),
    confirm: "Списать {price}?",
    prepare: () => ({ price: state.price }),
    authorize: () => state.allowed,
    handler: ({ price }) => state.charged.push(price),
  });
  const model = scriptedModel(call("pay", { item: "a" }), ANYTHING_ELSE, call("pay", { item: "b" }), ANYTHING_ELSE);
  const { client } = await sandboxBot({ models: [model], functions: [pay] });

  expect((await client.say("Купить a")).text).toBe("Списать 100?");
  state.price = 900;
  await client.press();
  await client.say("Купить b");
  state.allowed = false;
  await client.press();
  expect(state.charged).toEqual([100]);
});
