import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import fc from "fast-check";
import { aiSdkModel, defineFunction, z } from "sdelano";
import { describe, expect, test } from "vitest";
import { sandboxBot } from "../support/bots.ts";
import { callsOf, fakeProvider, requestOf, roundOf } from "../support/fake-models.ts";
import { frame } from "../support/fake-models-replies.ts";

const ADAPTERS = {
  gigachat: { provider: "gigachat" },
  yandex: { provider: "yandex" },
  openai: { provider: "openai", model: "gpt-5.5", maxTokens: 500 },
  "openai responses": { provider: "openai", model: "gpt-6-astra" },
  anthropic: { provider: "anthropic", temperature: 0.2 },
  deepseek: { provider: "deepseek" },
  vllm: { provider: "vllm" },
  "llama.cpp": { provider: "llama.cpp" },
  ollama: { provider: "ollama" },
  "openai-compatible": { provider: "openai-compatible" },
  "AI SDK": { provider: "openai-compatible" },
};
const CASES = Object.keys(ADAPTERS).flatMap((name) => [true, false].map((stream) => ({ name, stream })));
const TEXT = "Заказ «12» в пути 🚚. Ждите!";
const CALL = { name: "get_order", args: { order_id: 12, note: 'ёлка "🎄" {}' } };
const HELP = { name: "get_help", args: {} };
const ASKED = requestOf().messages;

describe.each(CASES)("$name, stream: $stream", ({ name, stream }) => {
  async function start(...script) {
    const fake = await fakeProvider({ ...ADAPTERS[name], stream }, ...script);
    if (name !== "AI SDK") return { ...fake, entry: fake.settings };
    const sdk = createOpenAICompatible({ name: "sdk", baseURL: fake.settings.baseUrl, includeUsage: true });
    const model = aiSdkModel(sdk("test-model"), { stream });
    return { ...fake, model, entry: model };
  }
  const failureOf = async (step) => (await start(step)).model.complete(requestOf()).catch((error) => error);

  test("gives the text without the reasoning, and counts cached tokens among the input", async () => {
    const { model } = await start({ text: TEXT, reasoning: "Надо ответить" });
    const shown = [];
    const reply = await model.complete(requestOf({ onText: (text) => shown.push(text) }));
    expect(reply).toMatchObject({ text: TEXT, calls: [], usage: { input: 100, cached: 30, output: 10 } });
    expect(shown.filter((text) => !TEXT.startsWith(text))).toEqual([]);
    expect(new Set(shown).size > 1).toBe(stream);
  });

  test("reads calls from a body that is split at any byte", async () => {
    const calls = name === "gigachat" ? [CALL] : [CALL, HELP, CALL];
    let splitEvery;
    const { model } = await start(() => ({ text: TEXT, calls, splitEvery }));
    const readsAll = fc.asyncProperty(fc.integer({ min: 2, max: 300 }), async (size) => {
      splitEvery = size;
      const reply = await model.complete(requestOf());
      expect([reply.text, callsOf(reply)]).toEqual([TEXT, calls]);
    });
    await fc.assert(readsAll, { seed: 1, numRuns: 4, examples: [[1]] });
  });

  test("takes another provider's history: parallel calls, any results, a function that is gone, no functions", async () => {
    const { model, asked } = await start({ text: TEXT });
    const other = { provider: "other", model: "test-model" };
    const calls = [
      { name: "get_order", arguments: CALL.args },
      { name: "removed_function", arguments: {} },
    ];
    const messages = [
      ...ASKED,
      ...roundOf(other, { text: "Смотрю.", calls, carry: { message: { reasoning: "foreign" } } }, '["first"]'),
      { role: "assistant", text: "Готово.", calls: [] },
      ...ASKED,
      ...roundOf(other, { calls }, '"second"'),
      { role: "user", text: "A note of the platform's" },
    ];
    expect((await model.complete(requestOf({ messages }))).text).toBe(TEXT);
    expect((await model.complete(requestOf({ messages, tools: [] }))).text).toBe(TEXT);
    for (const { text } of asked) {
      expect(text.match(/first|second|Смотрю|foreign/g)).toEqual(["Смотрю", "first", "first", "second", "second"]);
      expect(text).toContain('"name":"removed_function"');
    }
  });

  test("runs a bot's turn, returning the reasoning between its steps and not after them", async () => {
    const { entry, asked } = await start({ calls: [CALL], reasoning: "opaque-reasoning" }, { text: TEXT });
    const parameters = z.object({ order_id: z.int(), note: z.string().optional() });
    const fn = defineFunction({
      name: "get_order",
      description: "Заказ",
      effect: "read",
      parameters,
      handler: () => ({ status: "в пути" }),
    });
    const { client } = await sandboxBot({ models: [entry], functions: [fn] });

    const { calls } = await client.say("Где заказ 12?");
    await client.say("А когда привезут?");

    expect(calls).toMatchObject([{ name: "get_order", success: true, request: CALL.args }]);
    expect(client.messages.map(({ text }) => text)).toEqual([TEXT, TEXT]);
    expect(asked.map(({ text }) => text.includes("opaque-reasoning"))).toEqual([false, true, false]);
  });

  test("gives no call from a reply that was cut or filtered, yet counts its tokens", async () => {
    expect(await failureOf({ calls: [CALL], ending: "cut" })).toMatchObject({
      kind: "malformed",
      usage: { output: 10 },
    });
    expect(await failureOf({ calls: [CALL], ending: "filtered" })).toMatchObject({ kind: "filtered" });
  });

  test("tells a refusal that may pass from one that will not", async () => {
    const busy = { status: 429, headers: { "retry-after": "2" } };
    const noMoney = { status: 429, body: { error: { message: "", code: "insufficient_quota" } } };
    expect(await failureOf(busy)).toMatchObject({ kind: "unavailable", retryAfterMs: 2000 });
    expect(await failureOf({ status: 529 })).toMatchObject({ kind: "unavailable" });
    expect(await failureOf(noMoney)).toMatchObject({ kind: "rejected" });
    expect(await failureOf({ status: 404, headers: { "x-request-id": "r-7" } })).toMatchObject({
      kind: "rejected",
      message: expect.stringContaining("check model and baseUrl; request r-7"),
    });
    expect(await failureOf({ wire: ["<html>Sign in to the Wi-Fi</html>"] })).toMatchObject({ name: "ModelError" });
  });

  if (stream)
    test("a stream that stops, breaks or carries an error gives no reply", async () => {
      const overloaded = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };
      const endings = [
        { instead: [] },
        { instead: [], afterwards: "drop" },
        { instead: [frame(overloaded, "error")] },
        { instead: [frame(overloaded)] },
      ];
      for (const ending of endings) {
        expect(await failureOf({ text: TEXT, calls: [CALL], ...ending })).toMatchObject({ kind: "unavailable" });
      }
    });

  // The SDK reads the wire itself.
  if (name !== "AI SDK")
    test("reads a server that does the opposite of what `stream` asks", async () => {
      const { model } = await start({ text: TEXT, calls: [CALL], stream: !stream, splitEvery: 50 });
      expect(callsOf(await model.complete(requestOf()))).toEqual([CALL]);
    });
});
