import { defineFunction, z } from "sdelano";
import { expect, test } from "vitest";
import { gigachatSchema } from "../../src/models/gigachat/schema.ts";
import { portableSchema } from "../../src/models/schema/portable.ts";
import { strictIfPossible } from "../../src/models/schema/strict.ts";
import { sandboxBot } from "../support/bots.ts";
import { fakeProvider, modelOf, toolOf } from "../support/fake-models.ts";
import { refuseGigachatSchema, refuseSchema } from "../support/fake-models-rules.ts";

const text = { type: "string" };
const object = (properties, more?) => ({ type: "object", properties, ...more });
const $defs = { city: object({ name: text }), tree: object({ child: { $ref: "#/$defs/tree" } }) };
const around = (x) => object({ x }, { $defs });

test.each([
  ["a nullable type", { type: ["string", "null"] }, text, false],
  ["a nullable union", { anyOf: [{ type: "integer" }, { type: "null" }] }, { type: "integer" }, false],
  ["a reference", { $ref: "#/$defs/city" }, object({ name: text }), true],
  ["allOf", { allOf: [object({ a: text }), object({ b: text })] }, object({ a: text, b: text }), true],
  ["constants", { oneOf: [{ const: "a" }, { const: "b" }] }, { ...text, enum: ["a", "b"] }, false],
  ["numeric choices", { type: "integer", enum: [1, 2] }, { type: "integer", description: "One of: 1, 2" }, true],
  [
    "bounds",
    { type: "number", description: "Сумма.", minimum: 1 },
    { type: "number", description: "Сумма. At least 1" },
    true,
  ],
  ["a free-form object", { type: "object" }, object({}), false],
  ["a bare array", { type: "array" }, { type: "array", items: text }, false],
  ["no type", {}, text, false],
  ["a date", { ...text, format: "date" }, { ...text, format: "date" }, true],
  ["an email", { ...text, format: "email" }, { ...text, description: "Format: email" }, true],
  ["a phone", { ...text, format: "phone" }, { ...text, description: "A phone number" }, true],
  ["a spoken date", { ...text, format: "when" }, { ...text, description: expect.stringContaining("own words") }, true],
  ["properties named like keywords", object({ format: text, $id: text }), object({ format: text, $id: text }), true],
])("%s suits every provider", (_, schema, forGigachat, isStrict) => {
  const parameters = around(schema);
  const strict = strictIfPossible(parameters, true);
  expect(gigachatSchema(parameters).properties.x).toEqual(forGigachat);
  expect(strict.strict).toBe(isStrict);
  expect(refuseGigachatSchema(gigachatSchema(parameters))).toBeUndefined();
  expect(refuseSchema(strict.parameters, strict.strict)).toBeUndefined();
  expect(refuseSchema(portableSchema(parameters))).toBeUndefined();
});

test("alternatives at the root are offered side by side", () => {
  const kind = (name, more) => object({ kind: { const: name }, ...more }, { required: Object.keys(more) });
  const parameters = { type: "object", oneOf: [kind("mail", { address: text }), kind("call", { number: text })] };
  const properties = { kind: { ...text, enum: ["mail", "call"] }, address: text, number: text };
  expect(gigachatSchema(parameters)).toEqual(object(properties, { description: "Give address, or number" }));
  expect(refuseSchema(portableSchema(parameters))).toBeUndefined();
});

test.each([
  [{ type: ["string", "integer"] }, "its parameter x may be string or integer"],
  [
    { type: "array", items: { anyOf: [object({ a: text }), object({ b: text })] } },
    "its parameter x[] may be one of several",
  ],
  [{ $ref: "#/$defs/tree" }, "its parameter x.child contains itself"],
])("GigaChat refuses %j at load, and other providers take it", async (x, reason) => {
  const fn = { name: "find", description: "Ищет", parameters: around(x), http: { url: "https://shop.example/find" } };
  const load = (provider) => sandboxBot({ models: [{ provider, model: "m", apiKey: "k" }], functions: [fn] });
  await expect(load("gigachat")).rejects.toThrow(`models[0]: cannot be given the function find: ${reason}`);
  await expect(load("anthropic")).resolves.toBeDefined();
  expect(refuseSchema(portableSchema(fn.parameters))).toBeUndefined();
});

test("references that multiply are refused, not expanded for ever", () => {
  const level = (n) => [
    `d${n}`,
    n === 40 ? text : object({ a: { $ref: `#/$defs/d${n + 1}` }, b: { $ref: `#/$defs/d${n + 1}` } }),
  ];
  const levels = Object.fromEntries(Array.from({ length: 41 }, (_, n) => level(n)));
  expect(() => gigachatSchema(object({ x: { $ref: "#/$defs/d0" } }, { $defs: levels }))).toThrow(
    "more than 5000 parts",
  );
});

test("Anthropic refuses a parameter's name that is not Latin", () => {
  const model = modelOf({ provider: "anthropic", model: "m", apiKey: "k" });
  expect(model.objectTo(toolOf("find", { номер: text }))).toContain("its parameter номер needs a name");
});

test("the null that strict mode writes for an optional argument never reaches the function", async () => {
  const args = { email: "a@b.ru", size: null, lines: [{ note: null }] };
  const fake = await fakeProvider({ provider: "openai" }, { calls: [{ name: "order", args }] }, { text: "Хорошо." });
  const lines = z.array(z.object({ note: z.string().optional() }));
  const parameters = z.object({ email: z.email(), size: z.enum(["S", "M"]).optional(), lines });
  const order = defineFunction({ name: "order", description: "Заказ", parameters, handler: () => ({}) });
  const { client } = await sandboxBot({ models: [fake.settings], functions: [order] });

  const { calls } = await client.say("Закажи");

  const sent = fake.asked[0].body.tools[0].function;
  expect([sent.strict, sent.parameters.properties.size.enum]).toEqual([true, ["S", "M", null]]);
  expect(sent.parameters.properties.email).toEqual({ type: "string", format: "email" });
  expect(calls[0].request).toEqual({ email: "a@b.ru", lines: [{}] });
});
