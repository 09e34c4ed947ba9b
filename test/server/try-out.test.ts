import { fileURLToPath } from "node:url";
import { defineBot, defineFunction } from "sdelano";
import { call, FakeMax, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { closedAfterTest, fakeServer } from "../support/bots.ts";
import { startConsole } from "../support/console.ts";

const API = "/api/bots/shop";

async function shop() {
  const api = await fakeServer(() => ({ body: { state: "в пути" } }));
  const parameters = { type: "object", properties: { order: { type: "integer", minimum: 1000 } }, required: ["order"] };
  const entry = (name, more) => ({ name, description: name, parameters, http: { url: `${api.url}/${name}` }, ...more });
  const functions = [
    entry("status", { effect: "read", reply: "Заказ {order} {state}." }),
    entry("cancel", { confirm: true }),
    entry("report", { roles: ["admin"] }),
    entry("retired", { active: false }),
  ];
  const model = scriptedModel(({ messages }) =>
    messages.at(-1).said === "отмена" ? call("cancel", { order: 1042 }) : "Хорошо.",
  );
  const bot = defineBot({
    id: "shop",
    prompt: "Первый",
    functions,
    models: [{ ...model, price: { input: 1000, output: 0 } }],
  });
  const started = await startConsole([bot], { allowAddress: ["127.0.0.1"] });
  return { ...started, api, bot, send: (input) => started.owner.post(`${API}/test-chat/messages`, input) };
}

test("the test chat runs the real turn, pretends to write, and says what the model was given", async () => {
  const { owner, api, send } = await shop();
  const asked = await send({ text: "отмена" });
  expect(asked).toMatchObject({
    offered: ["status", "cancel"],
    withheld: [
      { name: "report", reason: "role" },
      { name: "retired", reason: "off" },
    ],
    usage: { input: 100, output: 10 },
    cost: 0.1,
    requests: [{ system: expect.stringContaining("Первый"), messages: [{ text: expect.stringContaining("отмена") }] }],
  });
  const pressed = await send({ press: { exchange: 0, button: 0 } });
  const done = pressed.events.find(({ type }) => type === "function_call");
  expect([done.outcome, pressed.simulated]).toEqual(["done", [done.callId]]);
  expect(api.requests).toEqual([]);
  expect((await owner.get(`${API}/dialogs`)).items).toEqual([]);

  expect(await owner.put(`${API}/test-chat`, { role: "admin" })).toMatchObject({
    exchanges: [],
    roles: ["client", "admin"],
  });
  expect((await send({ text: "привет" })).offered).toContain("report");
});

test("a test chat goes on after an edit and a restart, with its buttons alive", async () => {
  const { owner, send, stop, data, bot } = await shop();
  await send({ text: "привет" });
  await owner.edit("shop", (document) => Object.assign(document, { prompt: "Второй", active: false }));
  const { requests, version } = await send({ text: "отмена" });
  expect([version, requests[0].system.includes("Второй"), requests[0].messages.length]).toEqual([2, true, 3]);
  await stop();

  const again = await startConsole([bot], { data });
  const pressed = await again.owner.post(`${API}/test-chat/messages`, { press: { exchange: 1, button: 0 } });
  expect(pressed.simulated).toHaveLength(1);
  expect((await again.owner.get(`${API}/test-chat`)).exchanges).toHaveLength(3);
});

test("the demo shop can be tried with nothing set up, and its real records stay untouched", async () => {
  const { owner, server } = await startConsole([fileURLToPath(new URL("../../templates/shop", import.meta.url))]);
  const send = (input) => owner.post(`${API}/test-chat/messages`, input);
  expect((await owner.get(`${API}/test-chat`)).suggestions.length).toBeGreaterThan(2);
  expect((await owner.get(`${API}/functions`)).items[0].examples).not.toEqual([]);
  await send({ text: "Отмените заказ 12345" });
  const { events, simulated } = await send({ press: { exchange: 0, button: 0 } });
  expect(events).toContainEqual(expect.objectContaining({ type: "function_call", effect: "write", outcome: "done" }));
  expect(simulated).toEqual([]);
  expect(await server.runtime.bots.get("shop").records.list("orders")).toEqual([]);
});

test("a trial checks the arguments, reads for real, and writes only when told to", async () => {
  const { owner, api } = await shop();
  const trial = (name, body) => owner.post(`${API}/functions/${name}/trial`, { arguments: { order: 1042 }, ...body });
  expect(await trial("status", { arguments: { order: 1 } })).toMatchObject({
    outcome: "refused",
    error: "invalid_arguments",
    blame: "client",
  });
  expect(await trial("status", {})).toMatchObject({ simulated: false, receipt: "Заказ 1042 в пути." });
  expect(await trial("cancel", {})).toMatchObject({ outcome: "done", simulated: true });
  expect(await trial("cancel", { real: true })).toMatchObject({ outcome: "done", simulated: false });
  expect(api.requests.map(({ path }) => path)).toEqual(["/status", "/cancel"]);
});

test("a simulated trial's receipt does not say that the thing was done", async () => {
  const handler = () => ({ number: 7 });
  const reply = (_request, { number }) => `Счёт №${number} выставлен.`;
  const functions = [defineFunction({ name: "bill", description: "Счёт", handler, reply })];
  const { owner } = await startConsole([defineBot({ id: "shop", functions })]);
  expect((await owner.post(`${API}/functions/bill/trial`, {})).receipt).toMatch(/^Это тест/);
});

test("a model and a messenger are checked before they are saved", async () => {
  const { owner } = await shop();
  const max = closedAfterTest(await FakeMax.start());
  const provider = await fakeServer(({ headers }) => ({
    status: 401,
    body: { error: `Wrong key ${headers.authorization}` },
  }));
  const check = (what, document) => owner.post(`${API}/checks/${what}`, { draft: { document } });

  expect(await check("channels/max", { channels: { max: max.settings } })).toMatchObject({ ok: true });
  expect(await check("channels/max", { channels: { max: { ...max.settings, token: "wrong-token" } } })).toMatchObject({
    ok: false,
    detail: expect.stringContaining("401"),
  });
  const models = [
    { provider: "openai-compatible", model: "qwen", baseUrl: `${provider.url}/v1`, apiKey: "sk-mistyped" },
  ];
  expect(await check("models/0", { models })).toMatchObject({
    ok: false,
    detail: expect.stringContaining("Bearer ***"),
  });
  expect((await owner.get(API)).version).toBe(1);
});

test("the catalogue gives each integration's settings as JSON Schema, with its secrets marked", async () => {
  const { integrations, standard, documentSchema } = await (await shop()).owner.get(`${API}/catalog`);
  expect(JSON.stringify(integrations.find(({ id }) => id === "payments").settings)).toContain('"secret":true');
  expect(standard.every(({ tokens }) => tokens > 0)).toBe(true);
  expect(documentSchema.properties).toHaveProperty("reminders");
});
