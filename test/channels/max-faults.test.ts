import { call, FakeMax, scriptedModel } from "sdelano/testing";
import { describe, expect, test } from "vitest";
import { phrases } from "../../src/language/phrases.ts";
import { closedAfterTest, fakeServer, serveOnMax, until } from "../support/bots.ts";
import { ANYTHING_ELSE, httpEntry, whenAsked } from "../support/shop.ts";

const CHAT = FakeMax.chatOf(501);
const echo = () => scriptedModel(({ messages }) => `Эхо: ${messages.at(-1).said}`);
const healthOf = (server) => server.runtime.links.get("shop").get("max").health;

/** Makes the fake answer the first requests to a path with these faults. */
function failFirst(max, target, ...faults) {
  max.fault = ({ method, path }) => (`${method} ${path}` === target ? faults.shift() : undefined);
}

describe("the webhook", () => {
  test("stores and answers before the model does, and a redelivery is answered once", async () => {
    let acknowledged = false;
    const model = scriptedModel(() => until(() => acknowledged).then(() => ANYTHING_ELSE));
    const { max, stop, data } = await serveOnMax({ models: [model] });
    const update = max.messageUpdate("Привет");

    expect(await Promise.all([max.deliver(update), max.deliver(update)])).toEqual([200, 200]);
    acknowledged = true;
    await stop();
    const restarted = await serveOnMax({ models: [model] }, { max, data });
    expect(await max.deliver(update)).toBe(200);
    await restarted.stop();

    expect([max.textsIn(CHAT), model.requests.length, max.subscriptions.length]).toEqual([[ANYTHING_ELSE], 1, 1]);
  });

  test("refuses a wrong secret, broken JSON and a body over 1 MB, and takes what it cannot use", async () => {
    const { max, server } = await serveOnMax({ models: [echo()] });
    const post = (secret) =>
      fetch(`${server.url}/hooks/shop/max`, {
        method: "POST",
        headers: { "x-max-bot-api-secret": secret },
        body: "{}",
      });

    expect([(await post("wrong")).status, (await post("ü".repeat(43))).status]).toEqual([403, 403]);
    expect(await max.deliver("{broken")).toBe(400);
    expect(await max.deliver(max.messageUpdate("я".repeat(600_000))).catch(() => 413)).toBe(413);
    expect(await max.deliver({ update_type: "something_new" })).toBe(200);
    expect(
      await max.deliver({
        update_type: "message_created",
        message: { sender: { user_id: 1 }, body: { attachments: 5 } },
      }),
    ).toBe(200);
    await max.deliver(max.messageUpdate("Привет"));
    await expect.poll(() => max.shown.map(({ text }) => text)).toEqual(["Эхо: Привет"]);
  });

  test("answers 500 when the disk is full, so that MAX sends the update again", async () => {
    const { max, server } = await serveOnMax({ models: [echo()] });
    const pragma = (sql) =>
      server.runtime.db.query.executeQuery({ sql: `pragma ${sql}`, parameters: [], query: { kind: "RawNode" } });
    const update = max.messageUpdate("Привет", { attachments: [{ type: "file", filename: "x".repeat(50_000) }] });
    await pragma("max_page_count = 1");
    expect(await max.deliver(update)).toBe(500);
    await pragma("max_page_count = 1000000");
    expect(await max.deliver(update)).toBe(200);
    await expect.poll(() => max.textsIn(CHAT)).toEqual(["Эхо: Привет"]);
  });

  test("is restored when MAX has dropped it, and another's is left alone", async () => {
    const { max, stop, data } = await serveOnMax({ models: [echo()] });
    await stop();
    max.subscriptions = [{ url: "https://other.example/hook" }];
    await serveOnMax({ models: [echo()] }, { max, data });
    await expect
      .poll(() => max.subscriptions.map(({ url }) => url))
      .toEqual(["https://other.example/hook", "https://bots.example/hooks/shop/max"]);
  });

  test("of a flooding client is cut off at 60 a minute with one warning, while others are answered", async () => {
    const model = echo();
    const { max, stop } = await serveOnMax({
      models: [model],
      max: { rate: { perSecond: 1000, perChatPerSecond: 1000 } },
    });
    max.perChatPerSecond = 1000;
    for (let count = 1; count <= 70; count++) await max.deliver(max.messageUpdate(`№${count}`));
    await max.deliver(max.messageUpdate("Привет", { user: 502 }));
    await until(() => max.textsIn(CHAT).includes(phrases.tooFast.ru) && max.textsIn(FakeMax.chatOf(502)).length > 0);
    await stop();

    expect(max.textsIn(CHAT).join().match(/№\d+/g)).toHaveLength(60);
    expect(max.textsIn(CHAT).filter((text) => text === phrases.tooFast.ru)).toHaveLength(1);
  });
});

describe("polling", () => {
  const polling = (options) => serveOnMax({ models: [echo()], max: { mode: "polling" } }, options);

  test("goes on after errors and past an update with no message, and resumes from the stored marker", async () => {
    const max = closedAfterTest(await FakeMax.start());
    failFirst(max, "GET /updates", "drop", { status: 429, headers: { "retry-after": "0" }, body: "slow down" });
    const { server, stop, data } = await polling({ max });
    await until(() => healthOf(server).lastContactAt);
    await max.deliver({ update_type: "message_created", timestamp: 1 });
    await max.deliver(max.messageUpdate("раз"));
    await until(() => max.shown.length === 1);
    expect(healthOf(server)).toMatchObject({ unreadableUpdates: 1, error: undefined });

    await stop();
    await max.deliver(max.messageUpdate("два"));
    await max.deliver(max.messageUpdate("три"));
    await polling({ max, data });
    await expect.poll(() => max.textsIn(CHAT)).toEqual(["Эхо: раз", "Эхо: два\nтри"]);
  });

  test("says so when a webhook stands in its way, and does not remove it", async () => {
    const max = closedAfterTest(await FakeMax.start());
    max.subscriptions = [{ url: "https://production.example/secret-path" }];
    const { server } = await polling({ max });
    await expect.poll(() => healthOf(server).error).toMatch(/webhook is set \(https:\/\/production.example\)/);
    expect(max.subscriptions).toHaveLength(1);
  });
});

describe("the outbox", () => {
  test("tries again after 429 and a gateway's page, in order", async () => {
    const { max } = await serveOnMax({ models: [echo()] });
    failFirst(max, "POST /messages", { status: 502, body: "<html>" }, { status: 429, headers: { "retry-after": "0" } });
    await max.deliver(max.messageUpdate("раз"));
    await until(() => max.requests.some(({ path }) => path === "/messages"));
    await max.deliver(max.messageUpdate("два"));
    await expect.poll(() => max.textsIn(CHAT)).toEqual(["Эхо: раз", "Эхо: два"]);
  });

  test("does not send again what arrived although the answer was lost", async () => {
    const { max, stop } = await serveOnMax({ models: [echo()] });
    const isSend = ({ method, path }) => method === "POST" && path === "/messages";
    max.fault = (request) => (isSend(request) ? max.answer(request).then(() => "drop") : undefined);
    await max.deliver(max.messageUpdate("раз"));
    await stop();
    expect(max.textsIn(CHAT)).toEqual(["Эхо: раз"]);
  });

  test("sends a reply without its formatting when the markup is refused", async () => {
    const { max } = await serveOnMax({ models: [scriptedModel("**Срок** < 3 дней")] });
    max.fault = ({ body }) => (body?.format ? { status: 400, body: { code: "proto.payload" } } : undefined);
    await max.deliver(max.messageUpdate("Когда?"));
    await expect.poll(() => max.textsIn(CHAT)).toEqual(["Срок < 3 дней"]);
  });

  test.each([400, 403])("does not let a message refused with %i block the chat", async (status) => {
    const { max, server } = await serveOnMax({ models: [echo()] });
    failFirst(max, "POST /messages", { status, body: { code: "proto.payload" } });
    const failures = () =>
      server.runtime.db.query.selectFrom("events").select("id").where("type", "=", "delivery_failed").execute();
    await max.deliver(max.messageUpdate("раз"));
    await expect.poll(failures).toHaveLength(1);
    await max.deliver(max.messageUpdate("два"));
    await expect.poll(() => max.textsIn(CHAT)).toEqual(["Эхо: два"]);
  });

  test("splits a long reply and keeps to the chat's pace", async () => {
    const { max } = await serveOnMax({
      models: [scriptedModel(`${"**Срок** < 3 дней & гарантия. ".repeat(300)}Конец.`)],
    });
    await max.deliver(max.messageUpdate("Расскажите всё"));
    await until(() => max.shown.at(-1)?.text.endsWith("Конец."));
    expect(
      max
        .textsIn(CHAT)
        .join()
        .match(/гарантия/g),
    ).toHaveLength(300);
    expect(max.requests.filter(({ path }) => path === "/messages")).toHaveLength(max.shown.length);
  });

  test("keeps to the bot's overall rate", async () => {
    const { max } = await serveOnMax({ models: [echo()], max: { rate: { perSecond: 10 } } });
    const began = Date.now();
    await Promise.all(
      Array.from({ length: 16 }, (_, index) => max.deliver(max.messageUpdate("Привет", { user: index + 1 }))),
    );
    await until(() => max.shown.length === 16);
    expect(max.shown.at(-1).at - began).toBeGreaterThanOrEqual(1500);
  });

  test("holds replies while the token is refused", async () => {
    const { max, server } = await serveOnMax({ models: [echo()] });
    max.fault = () => ({ status: 401, body: { code: "verify.token" } });
    await max.deliver(max.messageUpdate("раз"));
    await expect.poll(() => healthOf(server).error).toContain("401");
    max.fault = () => undefined;
    await expect.poll(() => max.textsIn(CHAT)).toEqual(["Эхо: раз"]);
  });
});

test("a press acts and is answered in a message even if acknowledging it fails", async () => {
  const shop = await fakeServer(() => ({}));
  const model = scriptedModel(whenAsked(call("cancel_order", { order_id: 1245 })));
  const { max } = await serveOnMax({
    models: [model],
    functions: [httpEntry(shop.url, "cancel_order", { confirm: true })],
  });
  failFirst(max, "POST /answers", { status: 500 });
  await max.deliver(max.messageUpdate("Отмени 1245"));
  await until(() => max.shown.length === 1);

  await max.deliver(max.pressUpdate(max.shown[0], 0));
  await max.deliver(max.pressUpdate(max.shown[0], 0));

  await expect.poll(() => max.textsIn(CHAT).slice(1)).toEqual([ANYTHING_ELSE]);
  expect(shop.requests).toHaveLength(1);
});

test("in a group the bot is silent, unless the owner lets it answer mentions", async () => {
  for (const answerMentions of [false, true]) {
    const { max, stop } = await serveOnMax({ models: [echo()], max: { answerMentions } });
    await max.deliver(max.messageUpdate("всем привет", { chat: -5 }));
    await until(() => !answerMentions || max.requests.some(({ path }) => path === "/me"));
    await max.deliver(max.messageUpdate("лично"));
    await until(() => max.shown.length === 1);
    await max.deliver(max.messageUpdate("@test_bot ау", { chat: -5 }));
    await stop();
    expect(max.textsIn(-5)).toEqual(answerMentions ? ["Эхо: @test_bot ау"] : []);
  }
});

test("quick messages are answered together, and a slow answer shows typing", async () => {
  const isTyping = () => max.requests.some(({ path }) => path === `/chats/${CHAT}/actions`);
  const model = scriptedModel(({ messages }) => until(isTyping).then(() => messages.at(-1).said));
  const { max } = await serveOnMax({ models: [model], batchMs: 1500 });
  for (const text of ["раз", "два", "три"]) await max.deliver(max.messageUpdate(text));
  await expect.poll(() => max.textsIn(CHAT)).toEqual(["раз\nдва\nтри"]);
});
