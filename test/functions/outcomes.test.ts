import { defineFunction, Refusal, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { describe, expect, test, vi } from "vitest";
import { phrases } from "../../src/language/phrases.ts";
import { settleCall } from "../../src/runtime/jobs/settle.ts";
import { fakeServer, sandboxBot, until } from "../support/bots.ts";
import { ANYTHING_ELSE, httpEntry, never, resultsSeenBy, shopBot, together, whenAsked } from "../support/shop.ts";

const cancel = call("cancel_order", { order_id: 1245 });
const refund = call("refund_order", { order_id: 1245 });
const status = (order_id = 12345) => call("get_order_status", { order_id });
const keysOf = (hits) => new Set(hits.map(({ headers }) => headers["idempotency-key"]));
const firstAnswers = (answer) => (_request, count) => (count === 1 ? answer : { body: {} });

describe("a write without idempotency", () => {
  test.each([
    ["500", { status: 500 }, "unknown", 1],
    ["502", { status: 502 }, "unknown", 1],
    ["503", { status: 503 }, "unknown", 1],
    ["504", { status: 504 }, "unknown", 1],
    ["a lost connection", "drop", "unknown", 1],
    ["a timeout", never(), "unknown", 1],
    ["429", { status: 429 }, "done", 2],
    ["503 with Retry-After", { status: 503, headers: { "retry-after": "0" } }, "done", 2],
    ["a Retry-After past the timeout", { status: 429, headers: { "retry-after": "30" } }, "refused", 1],
    ["401", { status: 401 }, "refused", 1],
    ["422", { status: 422 }, "refused", 1],
    ["success: false", { body: { success: false } }, "refused", 1],
    ["errors", { body: { errors: ["late"] } }, "refused", 1],
    ["ok: false", { body: { ok: false } }, "refused", 1],
    ["a failed status", { body: { status: "error" } }, "refused", 1],
    ["empty errors", { body: { errors: [], error: null } }, "done", 1],
    ["a refusal behind a byte-order mark", { body: '\uFEFF{"success":false}' }, "refused", 1],
    ["a login page", { body: "<!DOCTYPE html><title>Вход</title>" }, "unknown", 1],
    ["a warning before the JSON", { body: 'Warning: x is undefined {"success":false}' }, "unknown", 1],
    ["plain text", { body: "OK" }, "done", 1],
  ])("that meets %s", async (name, answer, outcome, requests) => {
    const functions = { cancel_order: { timeoutSeconds: name === "a timeout" ? 1 : 10 } };
    const { client, hits } = await shopBot({
      model: scriptedModel(cancel, ANYTHING_ELSE),
      functions,
      answer: firstAnswers(answer),
    });

    const { calls, text } = await client.say("Отмени 1245");

    expect([calls[0].outcome, hits.length, keysOf(hits).size]).toEqual([outcome, requests, 1]);
    expect(text.includes(phrases.beingChecked.ru)).toBe(outcome === "unknown");
  });

  test("that could not connect was surely refused", async () => {
    const gone = await fakeServer(() => ({}));
    await gone.close();
    const functions = [httpEntry(gone.url, "cancel_order", { http: { retries: 0 } })];
    const { client } = await sandboxBot({ models: [scriptedModel(cancel, ANYTHING_ELSE)], functions });
    expect((await client.say("Отмени 1245")).calls).toMatchObject([{ outcome: "refused", blame: "function" }]);
    expect((await client.journal()).needsHuman).toMatchObject({ reason: "function_failed" });
  });
});

test("of an unknown outcome the client hears that it is being checked, and never that it failed", async () => {
  const answer = () => ({ status: 504 });
  const guessing = scriptedModel(cancel, "Понимаю вас. Отменить не удалось. Попробуйте ещё раз.");
  const first = await shopBot({ model: guessing, functions: { cancel_order: {} }, answer });
  expect((await first.client.say("Отмени 1245")).text).toBe(`Понимаю вас.\n\n${phrases.beingChecked.ru}`);

  const functions = { cancel_order: {}, refund_order: { confirm: true } };
  const second = await shopBot({ model: scriptedModel(cancel, refund), functions, answer });
  expect((await second.client.say("Отмени 1245 и верни деньги")).text).toContain(phrases.beingChecked.ru);
});

test("an idempotent write is resent under its own key", async () => {
  const functions = { cancel_order: { http: { idempotent: true } } };
  const { client, hits } = await shopBot({
    model: scriptedModel(cancel, ANYTHING_ELSE),
    functions,
    answer: firstAnswers("drop"),
  });
  expect((await client.say("Отмени 1245")).calls).toMatchObject([{ outcome: "done" }]);
  expect([hits.length, keysOf(hits).size]).toEqual([2, 1]);
});

test.each([409, 429, 401])("a %i after an attempt in doubt does not make it a refusal", async (later) => {
  const functions = { cancel_order: { http: { idempotent: true, retries: 1 } } };
  const answer = (_request, count) => ({ status: count === 1 ? 504 : later });
  const { client } = await shopBot({ model: scriptedModel(cancel, ANYTHING_ELSE), functions, answer });
  expect((await client.say("Отмени 1245")).calls).toMatchObject([{ outcome: "unknown" }]);
});

test("a read waits out Retry-After, and the reads of a round run side by side", async () => {
  const model = scriptedModel(together(status(1001), status(1002)), ANYTHING_ELSE);
  const answer = async (_request, count) => {
    await until(() => hits.length >= 2);
    return count === 1 ? { status: 503, headers: { "retry-after": "1" } } : { body: {} };
  };
  const { client, hits } = await shopBot({ model, functions: { get_order_status: {} }, answer });
  expect((await client.say("Где заказы?")).calls.map(({ success }) => success)).toEqual([true, true]);
  expect(hits[2].at - hits[0].at).toBeGreaterThanOrEqual(990);
});

describe("the same write again", () => {
  const functions = { cancel_order: {}, refund_order: {} };

  test("in the same turn returns the first result", async () => {
    const model = scriptedModel(together(cancel, cancel), call("cancel_order", { order_id: "1245" }), ANYTHING_ELSE);
    const { client, hits } = await shopBot({ model, functions });
    await client.say("Отмени 1245");
    expect([hits.length, resultsSeenBy(model)]).toEqual([1, Array(3).fill({ status: "в пути" })]);
  });

  test("as part of a repeated round returns the first results", async () => {
    const round = together(cancel, refund);
    const { client, hits } = await shopBot({ model: scriptedModel(round, round, ANYTHING_ELSE), functions });
    await client.say("Отмени 1245 и верни деньги");
    expect(hits).toHaveLength(2);
  });

  test("is told from another one after its arguments have been masked, and a masked value is never sent", async () => {
    const payOut = (card) => call("pay_out", { card, comment: `на ${card}` });
    const script = ["4111111111111111", "4111111111111111", "5500000000000004", "***"].flatMap((card) => [
      payOut(card),
      ANYTHING_ELSE,
    ]);
    const properties = { card: { type: "string" }, comment: { type: "string" } };
    const { client, hits } = await shopBot({
      model: scriptedModel(...script),
      functions: { pay_out: { properties } },
      answer: firstAnswers("drop"),
    });
    const outcomes = [];
    for (const text of ["раз", "два", "три", "четыре"]) outcomes.push((await client.say(text)).calls[0].outcome);
    expect([outcomes, hits.length]).toEqual([["unknown", "unknown", "done", "refused"], 2]);
  });

  test("runs after another write, or after a refusal", async () => {
    const model = scriptedModel(cancel, cancel, refund, cancel, ANYTHING_ELSE);
    const { client, hits } = await shopBot({ model, functions, answer: firstAnswers({ status: 422 }) });
    await client.say("Отмени 1245");
    expect([hits.length, keysOf(hits).size]).toEqual([4, 4]);
  });

  test("in a later turn needs a button for ten minutes", async () => {
    const { client, hits, clock } = await shopBot({ model: scriptedModel(whenAsked(cancel)), functions });
    await client.say("Отмени 1245");
    expect((await client.say("Отмени 1245")).text).toContain(phrases.confirmRepeat.ru);
    expect(hits).toHaveLength(1);
    await client.press();
    clock.advance(11 * 60_000);
    await client.say("Отмени 1245");
    expect(hits).toHaveLength(3);
  });

  test("stays unknown in every turn until a person settles it", async () => {
    const model = scriptedModel(whenAsked(cancel));
    const { bot, client, hits, clock } = await shopBot({ model, functions, answer: firstAnswers({ status: 504 }) });
    const [{ callId }] = (await client.say("Отмени 1245")).calls;
    clock.advance(3 * 24 * 3_600_000);
    expect((await client.say("Отмени 1245")).calls).toMatchObject([{ outcome: "unknown", repeatOf: callId }]);
    expect(hits).toHaveLength(1);

    await settleCall(bot.runtime, bot.bot, client.dialogId, callId, { done: false, by: "owner" });
    await bot.settle();
    expect(client.messages.at(-1).text).toContain(phrases.settledNotDone.ru);
    expect(await settleCall(bot.runtime, bot.bot, client.dialogId, callId, { done: true, by: "owner" })).toBe(false);
    expect((await client.say("Отмени 1245")).calls).toMatchObject([{ outcome: "done" }]);
  });
});

describe("a handler", () => {
  const botWith = (definition) => {
    const fn = defineFunction({
      name: "cancel_order",
      description: "Отменяет заказ.",
      parameters: z.object({ order_id: z.int() }),
      ...definition,
    });
    return sandboxBot({ models: [scriptedModel(whenAsked(cancel))], functions: [fn] });
  };
  const crash = () => Promise.reject(new Error("socket hang up at https://internal/x"));

  test("is refused only by a declared refusal, and its other errors stay out of the model's sight", async () => {
    const refusing = await botWith({ handler: () => Promise.reject(new Refusal("shipped", "It has shipped.")) });
    expect((await refusing.client.say("Отмени")).calls).toMatchObject([
      { outcome: "refused", response: { error_code: "shipped" } },
    ]);

    const [failed] = (await (await botWith({ handler: crash })).client.say("Отмени")).calls;
    expect(failed).toMatchObject({ outcome: "unknown", detail: expect.stringContaining("hang up") });
    expect(JSON.stringify(failed.response)).not.toMatch(/hang|internal/);
  });

  test.each([
    [false, "refused"],
    [new Refusal("shipped", "It has shipped."), "refused"],
    [new Error("failed"), "unknown"],
    [new Response("", { status: 500 }), "unknown"],
  ])("that returns %o is not done", async (result, outcome) => {
    const { client } = await botWith({ handler: () => result });
    expect((await client.say("Отмени")).calls).toMatchObject([{ outcome }]);
  });

  test("can read a secret, which then stays out of its result", async () => {
    vi.stubEnv("SHOP_KEY", "shop-key-123");
    const { client } = await botWith({
      handler: (_args, { secret }) => ({ sent: secret("SHOP_KEY"), size: secret("SHOP_KEY").length }),
    });
    expect((await client.say("Отмени")).calls).toMatchObject([{ response: { sent: "***", size: 12 } }]);
  });

  test.each([
    [{ authorise: () => true }, 'cancel_order.authorise: unknown key; did you mean "authorize"?'],
    [{ parameters: { order_id: z.int() } }, "cancel_order.parameters: must be z.object"],
    [{ parameters: z.object({ day: z.date() }) }, "cancel_order.parameters.day: "],
    [{ confirm: "Отменить {orderid}?" }, 'cancel_order.confirm: "orderid" is not a parameter'],
  ])("that is defined wrongly (%#) is refused with the fix", (mistake, message) => {
    expect(() => botWith({ handler: () => ({}), ...mistake })).toThrow(message);
  });

  test("is aborted at its timeout", async () => {
    let signal;
    const { client } = await botWith({
      timeoutSeconds: 1,
      handler: (_args, context) => never((signal = context.signal)),
    });
    expect((await client.say("Отмени")).calls).toMatchObject([{ outcome: "unknown" }]);
    expect(signal.aborted).toBe(true);
  });

  test("whose look-up finds the write is done", async () => {
    const { client } = await botWith({ handler: crash, lookUp: () => ({ done: true, result: { id: 7 } }) });
    expect((await client.say("Отмени")).calls).toMatchObject([{ outcome: "done", response: { id: 7 } }]);
  });

  test("whose look-up finds nothing is called not done only when it cannot still be on its way", async () => {
    const { bot, client, clock } = await botWith({ handler: crash, lookUp: () => ({ done: false }) });
    expect((await client.say("Отмени")).calls).toMatchObject([{ outcome: "unknown" }]);
    for (const [ms, messages] of [
      [30_000, 1],
      [130_000, 2],
    ]) {
      clock.advance(ms);
      await bot.settle();
      expect(client.messages).toHaveLength(messages);
    }
    expect(client.messages[1].text).toContain(phrases.settledNotDone.ru);
  });

  test("in the background does not hold the reply, runs once, and fails in silence", async () => {
    let runs = 0;
    const handler = async () => {
      runs++;
      await until(() => client.messages.length > 0);
      throw new Refusal("crm_down", "No CRM.", { blame: "function" });
    };
    const { client } = await botWith({ background: true, handler });
    expect(await client.say("Отмени")).toMatchObject({ text: ANYTHING_ELSE, calls: [{ error: "crm_down" }] });
    expect([runs, (await client.journal()).needsHuman.reason]).toEqual([1, "function_failed"]);
  });
});
