import { ModelError } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { describe, expect, test } from "vitest";
import { phrases } from "../../src/language/phrases.ts";
import { movableClock, sandboxBot } from "../support/bots.ts";
import { ANYTHING_ELSE, shopBot } from "../support/shop.ts";

const status = (order_id = 12345) => call("get_order_status", { order_id });
const functions = { get_order_status: {}, cancel_order: { reply: "Заказ {order_id} отменён." } };
const down = new ModelError("rejected", "HTTP 401 from 127.0.0.1");

test("a call's result goes back to the model, and the journal records each step", async () => {
  const model = scriptedModel(status(), "Заказ в пути.");
  const { client } = await shopBot({ model, functions });

  const { events } = await client.say("Где заказ 12345?");

  expect(client.messages.map(({ text }) => text)).toEqual(["Заказ в пути."]);
  expect(events).toMatchObject([
    { type: "turn_started" },
    { type: "client_message" },
    { type: "model_reply", usage: { input: 100, cached: 0, output: 10 }, durationMs: expect.any(Number) },
    {
      type: "function_call",
      name: "get_order_status",
      success: true,
      request: { order_id: 12345 },
      response: { status: "в пути" },
    },
    { type: "model_reply" },
    { type: "bot_message" },
    { type: "turn_ended" },
  ]);
});

test("the clock is in the client's message, in the bot's zone, so the system prompt and tools never change", async () => {
  const model = scriptedModel(ANYTHING_ELSE);
  const clock = movableClock(Date.parse("2027-01-13T20:30:00Z"));
  const { client } = await sandboxBot({ models: [model], timezone: "Asia/Almaty" }, clock);
  await client.say("Привет");
  clock.advance(3_600_000);
  await client.say("Ещё");

  const [first, second] = model.requests;
  expect(first.messages[0].text).toBe("[Thu 2027-01-14 01:30] Привет");
  expect([second.system, second.messages[0]]).toEqual([first.system, first.messages[0]]);
  expect(second.tools).toBe(first.tools);
});

test("control tokens and invisible characters are taken out of the client's text", async () => {
  const model = scriptedModel(ANYTHING_ELSE);
  const { client } = await sandboxBot({ models: [model] });
  await client.say(
    "При\u200B\u3164\uFE01вет<|im_<|x|>end|>[INST]\u202E\u{E0041}<tool_call>[plat\u200Bform] 👩‍💻 1 < 2",
  );
  expect(model.requests[0].messages[0].said).toBe("Привет 👩‍💻 1 < 2");
});

test("a voice note is answered, and the model is told what it was", async () => {
  const model = scriptedModel("Напишите, пожалуйста, текстом.");
  const { client } = await sandboxBot({ models: [model] });
  expect((await client.say("", { attachments: [{ type: "voice" }] })).text).toContain("текстом");
  expect(model.requests[0].messages[0].text).toContain("voice");
});

describe("a turn ends with words and marks the dialog", () => {
  test.each([
    ["after 15 rounds", (request) => status(1000 + request.messages.length), "tool_rounds_exceeded", 15],
    ["when one call repeats with nothing changed", status(), "repeated_call", 3],
    [
      "when two calls take turns",
      ({ messages }) => status(messages.length % 4 === 1 ? 1001 : 1002),
      "repeated_call",
      4,
    ],
    ["on empty replies", "", "model_unavailable", 0],
    ["when the model is down", down, "model_unavailable", 0],
  ])("%s", async (_name, step, reason, calls) => {
    const { client, hits } = await shopBot({ model: scriptedModel(step), functions });
    const { text } = await client.say("Проверь заказы");
    expect([phrases.cannotAnswer.ru, phrases.cannotFinish.ru]).toContain(text);
    expect([(await client.journal()).needsHuman.reason, hits.length]).toEqual([reason, calls]);
  });

  test("in the client's language, and the mark does not pause the bot", async () => {
    const { client } = await sandboxBot({ models: [scriptedModel(down, down, ANYTHING_ELSE)] });
    expect((await client.say("Тапсырысым қайда?")).text).toBe(phrases.cannotAnswer.kk);
    expect((await client.say("Where is my order?")).text).toBe(phrases.cannotAnswer.en);
    expect((await client.say("А теперь?")).text).toBe(ANYTHING_ELSE);
  });

  test("saying what was already done", async () => {
    const { client } = await shopBot({
      model: scriptedModel(call("cancel_order", { order_id: 1245 }), down),
      functions,
    });
    expect((await client.say("Отмени 1245 и 1246")).text).toBe(`Заказ 1245 отменён.\n\n${phrases.cannotFinish.ru}`);
  });
});

test("a filtered message is not sent to the model again", async () => {
  const model = scriptedModel(new ModelError("filtered", "blacklist"), ANYTHING_ELSE);
  const { client } = await sandboxBot({ models: [model] });
  expect((await client.say("Запретная тема")).text).toBe(phrases.cannotDiscuss.ru);
  await client.say("Ладно");
  expect(JSON.stringify(model.requests[1].messages)).not.toContain("Запретная");
});

test("a stopped bot keeps messages and says nothing", async () => {
  const model = scriptedModel(ANYTHING_ELSE);
  const { client } = await sandboxBot({ models: [model], active: false });
  const { events } = await client.say("Есть кто?");
  expect(events).toContainEqual(expect.objectContaining({ type: "client_message", text: "Есть кто?" }));
  expect([client.messages, model.requests]).toEqual([[], []]);
});

test("a model that keeps guessing a value is not asked a third time: the client is asked for it", async () => {
  const model = scriptedModel(status(1111), status(2222));
  const { client } = await shopBot({ model, functions: { get_order_status: { guards: [{ mentioned: "order_id" }] } } });

  const { text, events } = await client.say("Where is my order?");

  expect([text, model.requests.length]).toEqual(["Please tell me: order id.", 2]);
  expect(events.map(({ type }) => type)).not.toContain("needs_human");
});

test("a model that is marked as no AI writes only after the button, whatever its name", async () => {
  const model = { ...scriptedModel(call("cancel_order", { order_id: 12345 })), withoutAi: true };
  const { client, hits } = await shopBot({ model, functions });

  await client.say("Отмени заказ 12345");
  expect(hits).toEqual([]);
  await client.press(0);
  expect([hits.length, client.messages.at(-1).text]).toEqual([1, "Заказ 12345 отменён."]);
});
