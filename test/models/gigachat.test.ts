import { expect, test } from "vitest";
import { openNetwork } from "../../src/net/network.ts";
import { callsOf, fakeProvider, modelOf, requestOf, roundOf, toolOf } from "../support/fake-models.ts";

const HELLO = { text: "Здравствуйте." };
const gigachat = (settings, ...script) => fakeProvider({ provider: "gigachat", ...settings }, ...script);
const askAll = (models) => Promise.all(models.map((model) => model.complete(requestOf())));

test("requests and bots that share a key share one token, and one refresh when it is revoked", async () => {
  const fake = await gigachat({}, HELLO);
  const models = [fake.model, fake.model, modelOf(fake.settings)];
  await askAll(models);
  expect(fake.tokenRequests).toBe(1);

  fake.liveTokens.clear();
  expect(await askAll(models)).toMatchObject([HELLO, HELLO, HELLO]);
  expect(fake.tokenRequests).toBe(2);
});

test.each([
  ["in seconds", (tok) => ({ access_token: tok, expires_at: Date.now() / 1000 + 1800 }), 1],
  ["under the short names", (tok) => ({ tok, exp: Date.now() + 1_800_000 }), 1],
  ["less than a minute away", (tok) => ({ access_token: tok, expires_at: Date.now() + 50_000 }), 2],
])("reads an expiry %s", async (_, answer, tokenRequests) => {
  const fake = await gigachat({}, HELLO);
  fake.tokenAnswer = answer;
  await fake.model.complete(requestOf());
  await fake.model.complete(requestOf());
  expect(fake.tokenRequests).toBe(tokenRequests);
});

test("a 401 is repeated just once", async () => {
  const fake = await gigachat({}, { status: 401 });
  await expect(fake.model.complete(requestOf())).rejects.toMatchObject({ kind: "rejected" });
  expect(fake.asked).toHaveLength(2);
});

test("a wrong key is named, and a failed refresh is not remembered", async () => {
  const fake = await gigachat({ apiKey: "wrong-key" }, HELLO);
  await expect(fake.model.complete(requestOf())).rejects.toThrow("no access token; check apiKey and scope");
  await expect(fake.model.complete(requestOf())).rejects.toMatchObject({ kind: "rejected" });
  expect(fake.tokenRequests).toBe(2);
});

test("the Russian root is trusted for GigaChat's two addresses and for no other provider", async () => {
  const routes = [];
  const network = (url, route) => {
    routes.push([url.pathname, Boolean(route.russianRoot)]);
    return openNetwork(url, route);
  };
  for (const provider of ["gigachat", "anthropic"]) {
    await modelOf((await fakeProvider({ provider }, HELLO)).settings, network).complete(requestOf());
  }
  expect(routes).toEqual([
    ["/oauth", true],
    ["/v1/chat/completions", true],
    ["/v1/messages", false],
  ]);
});

test("names the dialog for the cache, and turns a temperature of 0 into one that is taken", async () => {
  const fake = await gigachat({ temperature: 0 }, HELLO);
  await fake.model.complete(requestOf());
  expect(fake.asked[0].headers["x-session-id"]).toBe("session-1");
  expect(fake.asked[0].body.temperature).toBeLessThan(0.001);
});

test.each(["web_search", "own_web_search"])("a function named %s is not taken for a built-in one", async (name) => {
  const fake = await gigachat({}, { calls: [{ name: `own_${name}`, args: {} }] }, HELLO);
  const request = requestOf({ tools: [toolOf("web_search"), toolOf("own_web_search")] });
  const reply = await fake.model.complete(request);
  await fake.model.complete({ ...request, messages: [...request.messages, ...roundOf(fake.model, reply)] });

  expect(callsOf(reply)).toEqual([{ name, args: {} }]);
  expect(fake.asked[1].body.functions.map((fn) => fn.name)).toEqual(["own_web_search", "own_own_web_search"]);
  expect(fake.asked[1].body.messages.at(-1).name).toBe(`own_${name}`);
});

test("puts back the null that a required property could not be given", async () => {
  const line = { type: "object", properties: { size: { type: ["string", "null"] } }, required: ["size"] };
  const properties = { lines: { type: "array", items: line }, note: { type: ["string", "null"] } };
  const fake = await gigachat({}, { calls: [{ name: "order", args: { lines: [{}, { size: "M" }] } }] });
  const reply = await fake.model.complete(requestOf({ tools: [toolOf("order", properties)] }));
  expect(reply.calls[0].arguments).toEqual({ lines: [{ size: null }, { size: "M" }] });
});

test("runs nothing when GigaChat says that the arguments are wrong", async () => {
  const fake = await gigachat({}, { calls: [{ name: "get_order", args: {} }], ending: "error" });
  await expect(fake.model.complete(requestOf())).rejects.toMatchObject({ kind: "malformed" });
});

test("the state id can be left out", async () => {
  const fake = await gigachat({ stateIds: false }, { calls: [{ name: "get_help" }] }, HELLO);
  const round = roundOf(fake.model, await fake.model.complete(requestOf()));
  await fake.model.complete(requestOf({ messages: [...requestOf().messages, ...round] }));
  expect(fake.asked[1].text).not.toContain("functions_state_id");
});
