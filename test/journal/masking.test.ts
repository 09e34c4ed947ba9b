import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { forDisplay, isSensitiveKey } from "../../src/journal/masking.ts";
import { ANYTHING_ELSE, shopBot } from "../support/shop.ts";

test("sensitive values reach the function, and are gone from storage once the turn is over", async () => {
  const model = scriptedModel(call("pay", { card_number: "4111111111111111", password: "hunter22" }), ANYTHING_ELSE);
  const properties = { card_number: { type: "string" }, password: { type: "string" } };
  const answer = () => ({ body: { accessToken: "tok-123456", paid: true } });
  const { bot, client, hits } = await shopBot({ model, functions: { pay: { properties, confirm: true } }, answer });

  await client.say("Карта 4111 1111 1111 1111, пароль hunter22");
  await client.press();
  await client.say("Спасибо");

  expect(hits[0].body).toEqual({ card_number: "4111111111111111", password: "hunter22" });
  const tables = ["events", "dialogs", "inbox", "outbox", "jobs"].map((table) =>
    bot.runtime.db.query.selectFrom(table).selectAll().execute(),
  );
  expect(JSON.stringify([await Promise.all(tables), model.requests.at(-1).messages])).not.toMatch(
    /1111 ?1111|hunter22|tok-123456/,
  );
});

test("a value typed a turn before the call is masked too, and so is a background call's late result", async () => {
  const model = scriptedModel("Назовите код.", call("pay", { card: "4111111111111111", cvv: "937" }), ANYTHING_ELSE);
  const properties = { card: { type: "string" }, cvv: { type: "string" } };
  const answer = () => ({ body: { token: "tok-123456" } });
  const { client } = await shopBot({ model, functions: { pay: { properties, background: true } }, answer });

  await client.say("Карта 4111-1111-1111-1111, заказ 19370");
  await client.say("937");

  const kept = (await client.journal()).turns
    .flatMap(({ events }) => events)
    .filter(({ type }) => type !== "model_reply")
    .flatMap((event) => event.text || event.response || []);
  expect(kept).toEqual(["Карта ***, заказ 19370", "Назовите код.", "***", ANYTHING_ELSE, { token: "***" }]);
});

test("keys are judged by whole words", () => {
  expect(["token", "apiKey", "user_password", "cardNumber", "пароль"].filter(isSensitiveKey)).toHaveLength(5);
  expect(["shipping", "discard", "postcard_text", "opinion", "order_id"].filter(isSensitiveKey)).toEqual([]);
});

test("a call is shown masked and cut at 2000 characters", () => {
  const shown = forDisplay({
    type: "function_call",
    request: { token: "abc", id: 1 },
    response: { text: "я".repeat(5000) },
  });
  expect(shown.request).toEqual({ token: "***", id: 1 });
  expect(shown.response).toHaveLength(2000);
});
