import { join } from "node:path";
import { FakeMax } from "sdelano/testing";
import { expect, test } from "vitest";
import { phrases } from "../../src/language/phrases.ts";
import { closedAfterTest, fakeServer, tempFolder, until } from "../support/bots.ts";
import { spawnServer } from "../support/process.ts";
import { ANYTHING_ELSE, httpEntry, never } from "../support/shop.ts";

const CHAT = FakeMax.chatOf(501);
const CANCEL = { tool_calls: [{ id: "1", function: { name: "cancel_order", arguments: '{"order_id":1245}' } }] };

/** The real program between a fake MAX, model and shop. The first request to the one named in `hang` gets no answer. */
async function stage({ hang, slowModel, ...settings }) {
  const max = closedAfterTest(await FakeMax.start());
  const shop = await fakeServer(() => (hang === "shop" && shop.requests.length === 1 ? never() : {}));
  const model = await fakeServer(async ({ body }) => {
    if (hang === "model" && model.requests.length === 1) await never();
    if (hang === "second model request" && model.requests.length === 2) await never();
    await slowModel?.();
    return {
      body: { choices: [{ message: body.messages.at(-1).role === "tool" ? { content: ANYTHING_ELSE } : CANCEL }] },
    };
  });
  const document = {
    batchMs: 0,
    models: [{ provider: "openai-compatible", model: "m", baseUrl: `${model.url}/v1`, stream: false }],
    channels: { max: max.settings },
    functions: [httpEntry(shop.url, "cancel_order", settings)],
  };
  const folder = tempFolder({ "bot.yaml": JSON.stringify(document) });
  const start = async () => {
    const server = await spawnServer([folder, "--data", join(folder, "data"), "--public-url", "https://bots.example"]);
    max.webhookOrigin = server.url;
    await until(() => max.subscriptions.length > 0);
    return server;
  };
  const server = await start();
  return { max, shop, model, server, restart: () => server.kill().then(start) };
}

test("killed before the model answers: the client gets one answer", async () => {
  const { max, shop, model, restart } = await stage({ hang: "model" });
  await max.deliver(max.messageUpdate("Отмени 1245"));
  await until(() => model.requests.length === 1);
  await restart();
  await expect.poll(() => max.textsIn(CHAT)).toEqual([ANYTHING_ELSE]);
  expect(shop.requests).toHaveLength(1);
});

test("killed after a write was answered: its outcome stays known", async () => {
  const { max, shop, model, restart } = await stage({ hang: "second model request" });
  await max.deliver(max.messageUpdate("Отмени 1245"));
  await until(() => model.requests.length === 2);
  await restart();
  await expect.poll(() => max.textsIn(CHAT)).toEqual([ANYTHING_ELSE]);
  expect(shop.requests).toHaveLength(1);
});

test("killed during a write: it is not repeated, and the client is told that it is being checked", async () => {
  const { max, shop, restart } = await stage({ hang: "shop" });
  await max.deliver(max.messageUpdate("Отмени 1245"));
  await until(() => shop.requests.length === 1);
  await restart();
  await expect.poll(() => max.textsIn(CHAT)).toEqual([expect.stringContaining(phrases.beingChecked.ru)]);
  expect(shop.requests).toHaveLength(1);
});

test("killed during an idempotent write: it is resent under the same key", async () => {
  const { max, shop, restart } = await stage({ hang: "shop", http: { idempotent: true } });
  await max.deliver(max.messageUpdate("Отмени 1245"));
  await until(() => shop.requests.length === 1);
  await restart();
  await expect.poll(() => max.textsIn(CHAT)).toEqual([ANYTHING_ELSE]);
  const [first, second] = shop.requests.map(({ headers }) => headers["idempotency-key"]);
  expect([shop.requests.length, second]).toEqual([2, first]);
});

test("killed with a reply in the outbox and a button waiting: both survive", async () => {
  const { max, shop, restart } = await stage({ confirm: "Отменить заказ {order_id}?" });
  max.fault = ({ path }) => (path === "/messages" ? { status: 503 } : undefined);
  await max.deliver(max.messageUpdate("Отмени 1245"));
  await until(() => max.requests.some(({ path }) => path === "/messages"));
  await restart();
  max.fault = () => undefined;
  await expect.poll(() => max.textsIn(CHAT)).toEqual(["Отменить заказ 1245?"]);

  await max.deliver(max.pressUpdate(max.shown[0], 0));
  await expect.poll(() => max.textsIn(CHAT).at(-1)).toBe(ANYTHING_ELSE);
  expect(shop.requests).toHaveLength(1);
});

test("SIGTERM lets the running turn finish and its reply go out", async () => {
  const isRefusingTraffic = () =>
    fetch(`${server.url}/healthz`).then(
      ({ ok }) => !ok,
      () => true,
    );
  const { max, model, server } = await stage({ slowModel: () => until(isRefusingTraffic) });
  await max.deliver(max.messageUpdate("Отмени 1245"));
  await until(() => model.requests.length === 1);
  const [code] = await server.kill("SIGTERM");
  expect([code, max.textsIn(CHAT)]).toEqual([0, [ANYTHING_ELSE]]);
});
