import { defineBot } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { problemInRussian, textInRussian } from "../../console/src/words/in-russian.ts";
import { priceListOf } from "../../src/integrations/payments/price-list.ts";
import { fakeServer } from "../support/bots.ts";
import { startConsole } from "../support/console.ts";
import { runOne, shopWith } from "../support/evals.ts";

// The messages come from the real code, so a change in their wording fails here.
const ENGLISH = /[a-z]{2,} [a-z]{2,}/i;

function expectRussian(messages, translate = textInRussian) {
  expect(messages.filter((message) => !ENGLISH.test(message))).toEqual([]);
  expect(messages.map(translate).filter((text) => ENGLISH.test(text))).toEqual([]);
}

test("what is wrong with a price list is said in Russian", async () => {
  const read = (csv) =>
    priceListOf(
      { read: async () => Buffer.from(csv), list: async () => [] },
      { path: "прайс.csv", currency: "RUB" },
    )().then(
      ([item]) => item.problem,
      (error) => error.message,
    );
  const lists = ["от 500", "500 ₸", "1.500"].map((price) => `Товар;Цена\nЧай;${price}`);
  lists.push("Товар;Вес\nЧай;1", "Товар;Цена опт;Цена розница\nЧай;1;2", "Товар;Цена от\nЧай;1");
  expectRussian(await Promise.all(lists.map(read)));
});

test("refusals, a form's problems and a failed check are said in Russian", async () => {
  const provider = await fakeServer(() => ({ status: 401, body: {} }));
  const models = [{ provider: "openai-compatible", model: "m", baseUrl: `${provider.url}/v1` }];
  const { owner } = await startConsole([defineBot({ id: "shop", models })], { allowAddress: ["127.0.0.1"] });
  const refusals = [
    await owner.request("POST", "/api/bots/shop/eval-runs"),
    await owner.request("DELETE", "/api/bots/shop"),
  ];
  const { detail } = await owner.post("/api/bots/shop/checks/models/0", {});
  expectRussian([...refusals.map(({ body }) => body.message), detail]);

  const telegram = { token: "12/34", baseUrl: provider.url };
  for (const change of [{ timezone: "Москва" }, { language: "de" }, { channels: { telegram } }]) {
    const { body } = await owner.edit("shop", (document) => Object.assign(document, change));
    expectRussian([body.problems[0].message], problemInRussian);
  }
});

test("why an eval case failed is said in Russian", async () => {
  const bot = shopWith(scriptedModel(call("cancel_order", { order_id: 1 }), "С вас 7770"));
  const { failures } = await runOne(bot, {
    steps: [{ say: "Где заказ 1?" }],
    calls: [{ name: "get_order" }],
    reply: [["едет", "в пути"]],
    end: { needsHuman: true },
  });
  expect(failures.length).toBeGreaterThanOrEqual(5);
  expectRussian(failures.map(({ expected, actual }) => `Expected ${expected}; got ${actual}`));
});

test("an unknown text and the owner's own data stay as they are", () => {
  const texts = ['HTTP 500 {"error":"out of memory"}', "knowledge/цены.csv:2", "Стрижка «люкс»\n$1"];
  expect(texts.map(textInRussian)).toEqual(texts);
});
