import { call, scriptedModel } from "sdelano/testing";
import { expect, test, vi } from "vitest";
import { fakeServer, sandboxBot } from "../support/bots.ts";
import { ANYTHING_ELSE, httpEntry, resultsSeenBy, shopBot } from "../support/shop.ts";

const SECRET = "shop-key-5f1c9a7e";
const status = call("get_order_status", { order_id: 12345 });

async function resultOf(answer) {
  vi.stubEnv("SHOP_KEY", SECRET);
  const model = scriptedModel(status, ANYTHING_ELSE);
  const functions = { get_order_status: { http: { headers: { Authorization: "Bearer ${SHOP_KEY}" } } } };
  const { bot, client, hits } = await shopBot({ model, functions, answer: () => answer });
  await client.say("Где заказ?");
  const stored = JSON.stringify(await bot.runtime.db.query.selectFrom("events").selectAll().execute());
  return { result: resultsSeenBy(model)[0], stored, hits };
}

test.each([
  ["../admin?x=1#y", ["/orders/..%2Fadmin%3Fx%3D1%23y"]],
  ["${SHOP_KEY}", ["/orders/%24%7BSHOP_KEY%7D"]],
  ["..", []],
  ["", []],
])("the argument %j stays one segment of the URL", async (code, paths) => {
  const shop = await fakeServer(() => ({}));
  const properties = { code: { type: "string" }, shop: { type: "string" } };
  const entry = httpEntry(shop.url, "get_order", {
    properties,
    http: { method: "GET", url: `${shop.url}/orders/{code}?shop=1` },
  });
  const { client } = await sandboxBot({
    models: [scriptedModel(call("get_order", { code, shop: "2" }), ANYTHING_ELSE)],
    functions: [entry],
  });

  await client.say("Где заказ?");

  expect(shop.requests.map(({ path }) => path)).toEqual(paths);
  for (const { query, text } of shop.requests)
    expect([query.getAll("shop"), query.get("code"), text]).toEqual([["1"], code, ""]);
});

test.each([200, 400, 401, 500])(
  "a secret echoed with status %i reaches neither the model nor the journal",
  async (code) => {
    const { result, stored, hits } = await resultOf({
      status: code,
      body: { message: `bad key ${SECRET}`, [SECRET]: 1 },
    });
    expect(hits[0].headers.authorization).toBe(`Bearer ${SECRET}`);
    expect(JSON.stringify(result) + stored).not.toContain(SECRET);
  },
);

test("a service's refusal keeps its code and words, and loses its trace and addresses", async () => {
  const error = {
    code: "too_late",
    message: "Уже отправлен, см. http://10.0.0.5/admin\n    at handler (/srv/app.js:1:1)",
  };
  const { result } = await resultOf({ status: 422, body: { error } });
  expect(result).toEqual({ error_code: "too_late", error: expect.stringContaining("Уже отправлен") });
  expect(result.error).not.toMatch(/10\.0|srv/);
});

test("a huge result is cut to valid JSON that says so", async () => {
  const { result } = await resultOf({
    body: { items: Array.from({ length: 20_000 }, (_, id) => ({ id, name: "товар".repeat(10) })) },
  });
  expect(result).toMatchObject({
    truncated: true,
    result: { items: expect.arrayContaining([expect.objectContaining({ id: 0 })]) },
  });
  expect(JSON.stringify(result).length).toBeLessThan(8100);
});

test("an id too large for a double keeps its digits", async () => {
  expect((await resultOf({ body: '{"id":117891399686553601}' })).result).toEqual({ id: "117891399686553601" });
});
