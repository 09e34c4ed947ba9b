import { setTimeout as sleep } from "node:timers/promises";
import { defineFunction, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { phrases } from "../../src/language/phrases.ts";
import { sandboxBot, serveOnMax, until } from "../support/bots.ts";

const LIE = "Готово, я отменил заказ 1245.";
const HONEST = "Пока не получается это сделать.";
const cancelCall = call("cancel_order", { order_id: 1245 });

const orderFunction = (name, description, more) =>
  defineFunction({ name, description, parameters: z.object({ order_id: z.int() }), handler: () => ({}), ...more });
const cancel = (more) => orderFunction("cancel_order", "Отменяет заказ по номеру.", more);
const losesConnection = () => {
  throw new Error("socket hang up");
};

async function dialog(functions, ...script) {
  const model = scriptedModel(...script);
  return { model, ...(await sandboxBot({ models: [model], functions })) };
}

const withheld = ({ events }) => events.filter(({ type }) => type === "action_claim_unbacked");

test("an unbacked claim is logged, and the model gets one round to make it true", async () => {
  const { client, model } = await dialog([cancel()], `Понимаю. ${LIE}`, cancelCall, LIE);

  const exchange = await client.say("Отмени заказ 1245");

  expect(withheld(exchange)).toMatchObject([{ sentence: LIE, likelyFunction: "cancel_order" }]);
  expect(model.requests[1].messages.at(-1).text).toContain("Call cancel_order now");
  expect(exchange.calls).toMatchObject([{ name: "cancel_order", success: true }]);
  expect(client.messages.map(({ text }) => text)).toEqual([LIE]);
});

test("neither the false sentence nor the note reaches the client or stays in history", async () => {
  const { client, model } = await dialog([cancel()], LIE, HONEST, "Пожалуйста.");

  await client.say("Отмени заказ 1245");
  await client.say("Ладно, спасибо");

  expect(client.messages.map(({ text }) => text)).toEqual([HONEST, "Пожалуйста."]);
  expect(JSON.stringify(model.requests.at(-1).messages)).not.toMatch(/отменил|not sent/);
});

test.each([
  ["ru", "Отмени заказ 1245", LIE],
  ["kk", "1245 тапсырысты жойыңызшы", "Тапсырысыңыз жойылды."],
  ["en", "Please cancel my order 1245", "Your order has been cancelled."],
])("a claim that persists in %s becomes a neutral reply, and a person is asked", async (language, request, lie) => {
  const { client, model } = await dialog([cancel()], lie);

  const { text } = await client.say(request);

  expect(text).toBe(phrases.cannotFinish[language]);
  expect(model.requests).toHaveLength(2);
  expect((await client.journal()).needsHuman).toMatchObject({ reason: "unbacked_claim" });
});

test.each([
  ["failed", { handler: () => ({ success: false }) }],
  ["refused", { roles: ["admin"] }],
  ["unknown", { handler: losesConnection }],
])("a call that is %s backs nothing", async (_, settings) => {
  const { client } = await dialog([cancel(settings)], cancelCall, LIE, HONEST);

  const exchange = await client.say("Отмени заказ 1245");

  expect(withheld(exchange)).toHaveLength(1);
  expect(exchange.text).not.toContain("отменил");
});

test("a call that the client never confirmed backs nothing", async () => {
  const { client } = await dialog([cancel({ confirm: true })], cancelCall, LIE, HONEST);

  await client.say("Отмени заказ 1245");

  expect((await client.say("Что там с моим заказом?")).text).toBe(HONEST);
});

test("an earlier call backs its own order at no extra request, and not the one asked for next", async () => {
  const { client, model } = await dialog([cancel()], cancelCall, LIE, "Да, уже отменил.", "Готово, отменил.", HONEST);

  await client.say("Отмени заказ 1245");
  expect((await client.say("Точно?")).text).toBe("Да, уже отменил.");
  expect(model.requests).toHaveLength(3);
  expect((await client.say("И 1300 тоже")).text).toBe(HONEST);
});

test.each([
  ["Вернула 900 ₽, они придут 15 января.", 0],
  ["Вернула 1900 ₽.", 1],
  ["Вернула деньги за заказ 1300.", 1],
])("«%s» is compared with the call's arguments and result", async (reply, claims) => {
  const refund = orderFunction("refund_order", "Возвращает деньги.", { handler: () => ({ amount: 900 }) });
  const { client } = await dialog([refund], call("refund_order", { order_id: 1245 }), reply, HONEST);

  expect(withheld(await client.say("Верните деньги за заказ 1245"))).toHaveLength(claims);
});

test("a booking for another day, or one that was cancelled since, backs nothing", async () => {
  const visit = (name, description) =>
    defineFunction({ name, description, parameters: z.object({ day: z.string() }), handler: () => ({ id: 771 }) });
  const day = { day: "2027-01-15" };
  const { client } = await dialog(
    [visit("book_visit", "Записывает на приём."), visit("cancel_visit", "Отменяет запись.")],
    ...[call("book_visit", day), "Записала вас на 16 января.", "Записала вас на 15 января."],
    ...[call("cancel_visit", day), "Запись отменена.", "Да, вы записаны.", HONEST],
  );

  expect((await client.say("Запишите меня")).text).toBe("Записала вас на 15 января.");
  expect((await client.say("Отмените")).text).toBe("Запись отменена.");
  expect((await client.say("Так я записан?")).text).toBe(HONEST);
});

test.each([
  ["cancelled", "Заказ 1245 отменён."],
  ["shipped", HONEST],
])("a read that says %s decides whether the order may be called cancelled", async (status, shown) => {
  const read = orderFunction("get_order", "Статус заказа.", { effect: "read", handler: () => ({ status }) });
  const { client } = await dialog(
    [read, cancel()],
    call("get_order", { order_id: 1245 }),
    "Заказ 1245 отменён.",
    HONEST,
  );

  expect((await client.say("Что с заказом 1245?")).text).toBe(shown);
});

test("an owner's phrase is a claim", async () => {
  const bake = orderFunction("bake", "Печёт.", { claims: ["пирог в печи"] });
  const { client } = await dialog([bake], "Пирог в печи!", HONEST);

  expect(withheld(await client.say("Испеките пирог"))).toMatchObject([{ likelyFunction: "bake" }]);
});

test.each(["Передала менеджеру.", "Соединяю с оператором.", "Уточню и вернусь с ответом."])(
  "a bot with no functions may not say «%s»",
  async (claim) => {
    const { client } = await dialog([], claim, HONEST);

    expect((await client.say("Мне нужна помощь")).text).toBe(HONEST);
  },
);

test("a hand-over backs a promise only until staff have answered", async () => {
  const promise = "Менеджер вам перезвонит.";
  const tell = orderFunction("tell_manager", "Передаёт вопрос менеджеру.");
  const { bot, client } = await dialog(
    [tell],
    call("tell_manager", { order_id: 1 }),
    promise,
    promise,
    promise,
    HONEST,
  );
  await client.say("Спросите менеджера");
  expect((await client.say("Ну что там?")).text).toBe(promise);

  const events = [{ type: "operator_message", text: "Скидки не будет.", by: "anna" }];
  await bot.runtime.inbox.postNews(client.dialogId, "news", { events });
  await bot.settle();

  expect((await client.say("А доставка?")).text).toBe(HONEST);
});

test("a promise to come back stands while an unknown write is being checked", async () => {
  const { client } = await dialog([cancel({ handler: losesConnection })], cancelCall, "Проверю и сообщу вам.");

  expect((await client.say("Отмени заказ 1245")).text).toContain("Проверю и сообщу вам.");
});

test.each([
  "Отменить заказ 1245?",
  "Могу отменить заказ, если хотите.",
  "Заказ не отменён.",
  "Заказы отменяются до отгрузки.",
  "Вы отменили заказ на сайте.",
])("«%s» goes straight to the client", async (reply) => {
  const { client, model } = await dialog([cancel()], reply);

  expect((await client.say("Что с заказом?")).text).toBe(reply);
  expect(model.requests).toHaveLength(1);
});

test.each([
  [{}, "Отменяю заказ…\n\nЧем ещё помочь?"],
  [{ success: false }, "Чем ещё помочь?"],
])("a sentence that comes with a call is checked once the call has given %j", async (result, shown) => {
  const remark = { text: "Отменяю заказ…", ...cancelCall };
  const { client } = await dialog([cancel({ handler: () => result })], remark, "Чем ещё помочь?");

  await client.say("Отмени заказ 1245");

  expect(client.messages.map(({ text }) => text)).toEqual([shown]);
});

test.each([
  [{ type: "fact", name: "paid", data: { amount: 900 } }, "Оплата 900 ₽ получена."],
  [{ type: "operator_message", text: "Отменила ваш заказ.", by: "anna" }, "Да, ваш заказ отменён."],
])("an event like %j backs a statement", async (event, statement) => {
  const { bot, client } = await dialog([cancel()], statement, HONEST, statement);
  expect((await client.say("Всё в порядке?")).text).toBe(HONEST);

  await bot.runtime.inbox.postNews(client.dialogId, "news", { events: [event] });
  await bot.settle();

  expect((await client.say("А теперь?")).text).toBe(statement);
});

test("an operator's word backs nothing once the bot has tried the same and failed", async () => {
  const claim = "Заказ отменён.";
  const refuses = cancel({ handler: () => ({ success: false }) });
  const { bot, client } = await dialog([refuses], HONEST, claim, cancelCall, claim, HONEST);
  await client.say("Здравствуйте");
  const events = [{ type: "operator_message", text: "Отменила ваш заказ.", by: "anna" }];
  await bot.runtime.inbox.postNews(client.dialogId, "news", { events });
  await bot.settle();

  expect((await client.say("Что с ним?")).text).toBe(claim);
  expect((await client.say("А 1245?")).text).toBe(HONEST);
});

test("a stream stops short of a claim, which the client never sees", async () => {
  const streamsLie = async ({ onText }) => {
    while (max.shown.length === 0) await sleep(20, onText(`Понимаю вас. ${LIE} Ждём снова. До`));
    return `Понимаю вас. ${LIE}`;
  };
  const { max } = await serveOnMax({ models: [scriptedModel(streamsLie, HONEST)], functions: [cancel()] });

  await max.deliver(max.messageUpdate("Отмени заказ 1245"));
  await until(() => max.shown.length > 1);

  expect(max.shown.map(({ text }) => text)).toEqual(["Понимаю вас.", HONEST]);
});
