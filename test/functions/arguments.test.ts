import { defineFunction, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { describe, expect, test } from "vitest";
import { coerce } from "../../src/functions/coerce.ts";
import { sandboxBot } from "../support/bots.ts";
import { ANYTHING_ELSE, resultsSeenBy, shopBot } from "../support/shop.ts";

describe("coercion", () => {
  const coerced = (value, schema) => coerce({ x: value }, { type: "object", properties: { x: schema } }).x;

  test.each([
    ["12345", { type: "integer" }, 12345],
    [" 12.5 ", { type: "number" }, 12.5],
    [12345, { type: "string" }, "12345"],
    ["True", { type: "boolean" }, true],
    ["courier", { type: "string", enum: ["Courier", "Pickup"] }, "Courier"],
    ['["1", "2"]', { type: "array", items: { type: "integer" } }, [1, 2]],
    ["7", { anyOf: [{ type: "integer" }, { type: "null" }] }, 7],
    [null, { type: ["string", "null"] }, null],
    [null, { type: "string" }, undefined],
  ])("%j as %j is %j", (value, schema, expected) => expect(coerced(value, schema)).toEqual(expected));

  test.each(["", true, "1e3", "0x10", "1,5", "12 шт", "9007199254740993", [5]])("%j is not made a number", (value) => {
    expect(coerced(value, { type: "integer" })).toEqual(value);
  });

  test("undeclared keys are dropped at every depth, through references", () => {
    const schema = {
      type: "object",
      properties: { items: { type: "array", items: { $ref: "#/$defs/item" } }, notes: { type: "object" } },
      $defs: { item: { type: "object", properties: { count: { type: "integer" } } } },
    };
    const sent = JSON.parse('{"user_id":1,"__proto__":{"a":1},"items":[{"count":"2","price":0}],"notes":{"any":1}}');
    expect(coerce(sent, schema)).toStrictEqual({ items: [{ count: 2 }], notes: { any: 1 } });
  });
});

test.each([
  [{}, { missing_params: ["order_id"] }],
  [{ order_id: null }, { missing_params: ["order_id"] }],
  [{ order_id: "" }, { invalid_params: ["order_id"] }],
  [{ order_id: true }, { invalid_params: ["order_id"] }],
  [{ order_id: 999 }, { invalid_params: ["order_id"] }],
  ['{"order_id": 12', { error: expect.stringContaining("not a JSON object") }],
  [`{"order_id":${"[".repeat(5000)}${"]".repeat(5000)}}`, { error: expect.stringContaining("nested too deeply") }],
])("bad arguments (%#) run nothing and go back to the model", async (args, expected) => {
  const model = scriptedModel(call("cancel_order", args), ANYTHING_ELSE);
  const { client, hits } = await shopBot({ model, functions: { cancel_order: {} } });

  expect((await client.say("Отмени")).text).toBe(ANYTHING_ELSE);
  expect(hits).toEqual([]);
  expect(resultsSeenBy(model)).toMatchObject([{ error_code: "invalid_arguments", ...expected }]);
});

test("a typed handler gets parsed arguments and the caller, and a refinement refuses before any button", async () => {
  const seen = [];
  const book = defineFunction({
    name: "book",
    description: "Бронирует.",
    parameters: z.object({ guests: z.int().refine((n) => n !== 13, "is unlucky"), hall: z.string().default("main") }),
    confirm: true,
    handler: (args, { caller, idempotencyKey, signal }) =>
      void seen.push({ args, caller, idempotencyKey, aborted: signal.aborted }),
  });
  const model = scriptedModel(
    call("book", { guests: 13 }),
    call("book", { guests: "4", role: "admin" }),
    ANYTHING_ELSE,
  );
  const { client } = await sandboxBot({ models: [model], functions: [book] });

  await client.say("Забронируй");
  await client.press();

  expect(resultsSeenBy(model)[0]).toMatchObject({ invalid_params: ["guests"] });
  expect(seen).toMatchObject([
    {
      args: { guests: 4, hall: "main" },
      caller: { user: "max:501", role: "client" },
      idempotencyKey: expect.stringMatching(/.{20}/),
      aborted: false,
    },
  ]);
});
