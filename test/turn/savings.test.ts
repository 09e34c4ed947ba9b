import { defineFunction, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { describe, expect, test } from "vitest";
import { phrases } from "../../src/language/phrases.ts";
import { OPEN_GROUP } from "../../src/turn/toolbox.ts";
import { fakeServer, sandboxBot } from "../support/bots.ts";
import { ANYTHING_ELSE, resultsSeenBy, shopBot } from "../support/shop.ts";

const cancel = call("cancel_order", { order_id: 1245 });
const status = call("get_order_status", { order_id: 1245 });

describe("a receipt", () => {
  const RECEIPT = "Заказ 1245 отменён, вернём 540 ₽.";
  const botWith = async (script, { body = { refund: 540, status: "в пути" }, confirm } = {}) => {
    const model = scriptedModel(...script, ANYTHING_ELSE);
    const functions = {
      cancel_order: { reply: "Заказ {order_id} отменён, вернём {refund} ₽.", confirm },
      get_order_status: { reply: "Заказ {order_id}: {status}." },
      refund_order: {},
    };
    return { model, ...(await shopBot({ model, functions, answer: () => ({ body }) })) };
  };

  test.each([
    ["Отмени 1245", cancel, RECEIPT],
    ["Здравствуйте! Отмените, пожалуйста, мой заказ №1245. Спасибо", cancel, RECEIPT],
    ["Срочно отмените заказ 1245", cancel, RECEIPT],
    ["Отмена заказа 1245", cancel, RECEIPT],
    ["Хочу узнать статус заказа 1245", status, "Заказ 1245: в пути."],
    ["хочу отменить заказ 1245", cancel, RECEIPT],
    ["Где мой заказ 1245?", status, "Заказ 1245: в пути."],
  ])("ends «%s» with one request, and the result stays in the history", async (text, step, receipt) => {
    const { client, model } = await botWith([step]);
    expect([(await client.say(text)).text, model.requests.length]).toEqual([receipt, 1]);
    await client.say("Когда придут деньги?");
    expect(resultsSeenBy(model)).toMatchObject([{ refund: 540 }]);
  });

  test.each([
    ["Отмени 1245 и 1246", cancel],
    ["Отмени 1245, 1246", cancel],
    ["Отмени оба заказа", cancel],
    ["отмени 1245 верни деньги", cancel],
    ["Отмени 1245. Когда вернут деньги?", cancel],
    ["отмени 1245 перезвоните мне", cancel],
    ["Отмени заказ 1245", status],
    ["Возврат заказа 1245", status],
    ["Где заказ 1245? Сколько стоит доставка?", status],
    ["Cancel order 1245", cancel],
  ])("leaves «%s» to the model", async (text, step) => {
    const { client } = await botWith([step]);
    expect((await client.say(text)).text).toBe(ANYTHING_ELSE);
  });

  test("remembers the request behind a short answer", async () => {
    const { client } = await botWith(["Точно отменить?", cancel]);
    await client.say("Отмени 1245 и 1246");
    expect((await client.say("да")).text).toBe(ANYTHING_ELSE);
  });

  test("remembers it however the bot asked", async () => {
    const { client } = await botWith(["Без номера заказа никак.", cancel]);
    await client.say("Отмените заказ и верните деньги");
    expect((await client.say("1245")).text).toBe(ANYTHING_ELSE);
  });

  test.each([0, 1])("does not end at button %i when another request waits", async (button) => {
    const { client } = await botWith([cancel], { confirm: true });
    await client.say("Отмени 1245, 1246");
    expect((await client.press(button)).text).toBe(ANYTHING_ELSE);
  });

  test.each([[{ success: false, refund: 540 }], [{}], [{ refund: null }]])("is not made of %j", async (body) => {
    const { client } = await botWith([cancel], { body });
    expect((await client.say("Отмени 1245")).text).toBe(ANYTHING_ELSE);
  });

  test("after a button press needs no request", async () => {
    const { client, model } = await botWith([cancel], { confirm: true });
    await client.say("Можете отменить заказ 1245? Он больше не нужен");
    expect([(await client.press()).text, model.requests.length]).toEqual([RECEIPT, 1]);
  });
});

test("the FAQ answers without a model, but not while the bot awaits an answer or a button", async () => {
  const model = scriptedModel("Назовите номер заказа.", ANYTHING_ELSE, cancel, ANYTHING_ELSE);
  const faq = [{ questions: ["Какой у вас график работы?"], answer: "С 10 до 20." }];
  const { client } = await shopBot({ model, faq, functions: { cancel_order: { confirm: true } } });
  const ask = async () => (await client.say("Здравствуйте, какой график работы?")).text;

  expect(await ask()).toBe("С 10 до 20.");
  await client.say("Отмени заказ");
  expect([await ask(), await ask()]).toEqual([ANYTHING_ELSE, "С 10 до 20."]);
  await client.say("Отмени 1245");
  expect(await ask()).toBe(ANYTHING_ELSE);
});

describe("over 15 functions", () => {
  const TOPICS = { order: "заказ", delivery: "доставку", bonus: "бонусы", review: "отзыв" };
  const functions = Object.entries(TOPICS).flatMap(([noun, word]) =>
    ["get", "create", "update", "delete", "list"].map((verb) =>
      defineFunction({
        name: `${verb}_${noun}`,
        description: `Обрабатывает ${word}.`,
        effect: "read",
        parameters: z.object({}),
        handler: () => ({}),
      }),
    ),
  );
  const offered = (request) => [
    ...new Set(request.tools.map(({ name }) => (name === OPEN_GROUP ? "…" : name.split("_")[1]))),
  ];

  test("are offered by the dialog's topic, and the model can open another", async () => {
    const model = scriptedModel(call(OPEN_GROUP, { group: "review" }), call("create_review"), ANYTHING_ELSE);
    const { client } = await sandboxBot({ models: [model], functions });
    expect((await client.say("Сколько у меня бонусов?")).calls.map(({ success }) => success)).toEqual([true, true]);
    await client.say("Пять");
    await client.say("А где заказ?");
    expect(model.requests.map(offered)).toEqual([
      ["bonus", "…"],
      ...Array(3).fill(["bonus", "review", "…"]),
      ["order", "…"],
    ]);
  });
});

describe("with a strong model", () => {
  const requestsByModel = async (text, ...script) => {
    const message = { role: "assistant", content: ANYTHING_ELSE };
    const strong = await fakeServer(() => ({ body: { choices: [{ message, finish_reason: "stop" }] } }));
    const strongModel = { provider: "openai-compatible", model: "big", baseUrl: `${strong.url}/v1`, stream: false };
    const model = scriptedModel(...script, ANYTHING_ELSE);
    const { client } = await shopBot({ model, strongModel, functions: { get_order_status: {} } });
    await client.say(text);
    return [model.requests.length, strong.requests.length];
  };

  test("a simple request stays on the light one", async () =>
    expect(await requestsByModel("Где 1245?", status)).toEqual([2, 0]));
  test("a multi-step request goes up", async () =>
    expect(await requestsByModel("Проверь 1245 и потом отмени")).toEqual([0, 1]));
  test("a long request goes up", async () => expect(await requestsByModel("слово ".repeat(100))).toEqual([0, 1]));
  test("a validation failure goes up", async () =>
    expect(await requestsByModel("Где заказ?", call("get_order_status"))).toEqual([1, 1]));
});

test("money is counted from the owner's prices, and the daily cap ends in a polite reply", async () => {
  const model = Object.assign(scriptedModel(ANYTHING_ELSE), { price: { input: 5000, output: 50_000 } });
  const { bot, client, clock } = await sandboxBot({ models: [model], dailySpendCap: 1.5 });
  expect((await client.say("Раз")).events).toContainEqual(expect.objectContaining({ type: "model_reply", cost: 1 }));
  await bot.client("max:502").say("Два");

  const { text, events } = await client.say("Три");
  expect([text, model.requests.length]).toEqual([phrases.cannotAnswer.ru, 2]);
  expect(events).toContainEqual(expect.objectContaining({ type: "needs_human", reason: "spend_cap_reached" }));
  clock.advance(24 * 3_600_000);
  expect((await client.say("Четыре")).text).toBe(ANYTHING_ELSE);
});
