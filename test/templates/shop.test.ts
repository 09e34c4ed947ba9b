import { fileURLToPath } from "node:url";
import { call, scriptedModel, testBot } from "sdelano/testing";
import { expect, test } from "vitest";
import { closedAfterTest } from "../support/bots.ts";

const SHOP = fileURLToPath(new URL("../../templates/shop", import.meta.url));

const openShop = async (options) => closedAfterTest(await testBot(SHOP, options));
const stockOf = async ({ bot }, sku) => (await bot.records.get("products", sku))?.value.stock;

async function confirm(client, text) {
  await client.say(text);
  return client.press(0);
}

test("an order is stored for its client, takes from the stock, and gives it back when cancelled", async () => {
  const shop = await openShop();
  const client = shop.client("max:1");

  expect((await confirm(client, "Хочу купить два чайника")).text).toContain("Заказ 20001 оформлен");
  expect(await shop.bot.records.get("orders", "20001")).toMatchObject({
    owner: "max:1",
    value: { total: 4980, currency: "RUB", status: "placed", items: [{ sku: "kettle", quantity: 2 }] },
  });
  expect(await stockOf(shop, "kettle")).toBe(23);
  expect((await client.say("пришлите счёт")).text).toContain("Итого: 4980 ₽");

  await confirm(client, "отмените заказ");
  expect(await stockOf(shop, "kettle")).toBe(25);
  expect(await client.say("отмените заказ 20001")).toMatchObject({
    text: expect.stringContaining("уже отменён"),
    buttons: [],
  });
});

test.each(["Где заказ 12345?", "Отмените заказ 12345", "Счёт по заказу 12345", "Верните заказ 12345, он сломан"])(
  "«%s» from anybody but the test client finds nothing",
  async (text) => {
    const shop = await openShop();
    await shop.client().say("Где заказ 12345?");

    const { calls, buttons } = await shop.client("max:1").say(text);

    expect(calls).toMatchObject([{ error: "not_authorized" }]);
    expect(buttons).toEqual([]);
  },
);

test("two clients cannot both buy the last items", async () => {
  const shop = await openShop();
  const clients = [shop.client("max:1"), shop.client("max:2")];
  for (const client of clients) await client.say("хочу купить 5 рюкзаков");

  const exchanges = await Promise.all(clients.map((client) => client.press(0)));

  expect(exchanges.map(({ calls }) => calls[0].error ?? "done").sort()).toEqual(["done", "out_of_stock"]);
  expect(await stockOf(shop, "backpack")).toBe(3);
});

test("a write that is run again under its key does nothing twice", async () => {
  const shop = await openShop();
  const { records, functions } = shop.bot;
  const caller = { user: "max:1", role: "client", language: "ru" };
  const context = { records, caller, idempotencyKey: "key", signal: new AbortController().signal };
  const run = () =>
    functions.get("create_order").run({ items: [{ sku: "mug", name: "Кружка", quantity: 1, price: 890 }] }, context);

  const [first, second] = await Promise.all([run(), run()]);

  expect(second).toEqual(first);
  expect(await records.list("orders")).toHaveLength(1);
  expect(await stockOf(shop, "mug")).toBe(39);
});

test("an order that staff have sent can be returned, and no longer cancelled", async () => {
  const shop = await openShop();
  const client = shop.client("max:1");
  await confirm(client, "закажите кружку");
  await confirm(shop.client("max:9", { role: "admin" }), "Отметь заказ 20001 доставленным");

  expect((await client.say("отмените заказ 20001")).text).toContain("уже доставлен");
  await confirm(client, "хочу вернуть товар, кружка протекает");
  expect((await shop.bot.records.get("orders", "20001")).value).toMatchObject({
    status: "return_requested",
    reason: "кружка протекает",
  });
});

test("a real model can order several products at once", async () => {
  const items = [{ product: "наушники" }, { product: "mug", quantity: 2 }];
  const shop = await openShop({ model: scriptedModel(call("create_order", { items })) });

  expect((await shop.client().say("наушники и две кружки")).text).toContain("Наушники × 1, Термокружка × 2 — 6770 ₽");
});

test("two requests in one message get both receipts", async () => {
  const { text } = await (await openShop()).client().say("Где заказ 12345? И пришлите по нему счёт");

  expect(text).toMatch(/^Заказ 12345: оформлен.*Итого: 4990 ₽$/s);
});

test("the FAQ answers right after the greeting", async () => {
  const client = (await openShop()).client();
  await client.say("/start");

  expect((await client.say("Сколько стоит доставка?")).text).toContain("Доставка бесплатная");
});

test("several products in one message make one order", async () => {
  const { text } = await (await openShop()).client().say("Здравствуйте, хочу купить чайник и 2 кружки");

  expect(text).toContain("Чайник × 1, Термокружка × 2");
});

test.each(["где мой заказ от 15 января?", "где заказ? мой телефон +7 916 123 45 67"])(
  "«%s» names no order",
  async (text) => {
    expect(await (await openShop()).client().say(text)).toMatchObject({
      calls: [],
      text: expect.stringContaining("номер заказа"),
    });
  },
);

test.each([
  ["я вчера делала у вас заказ №12345, когда он будет у меня?", "get_order_status"],
  ["что там с моим заказом 12345", "get_order_status"],
  ["12345 тапсырысым қайда?", "get_order_status"],
  ["where's my order #12345", "get_order_status"],
  ["атмените закас 12345", "cancel_order"],
  ["12345 тапсырыстан бас тартқым келеді", "cancel_order"],
  ["please cancel order 12345", "cancel_order"],
  ["почём рюкзак", "get_product_details"],
  ["мне нужны наушники", "get_product_details"],
  ["екі шәйнек сатып алғым келеді", "create_order"],
  ["мне нужен оператор", "call_operator"],
])("«%s» is for %s", async (text, name) => {
  const { events } = await (await openShop()).client().say(text);

  expect(events.find(({ type }) => type === "model_reply").calls).toMatchObject([{ name }]);
});
