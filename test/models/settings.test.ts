import { expect, test } from "vitest";
import { sandboxBot } from "../support/bots.ts";
import { fakeProvider, modelOf, requestOf } from "../support/fake-models.ts";

async function requestUnder(settings) {
  const fake = await fakeProvider(settings, { text: "Да." });
  await fake.model.complete(requestOf());
  return fake.asked[0];
}

test.each([
  [{ provider: "openai", apiKey: "k" }, "models[0].model: is required"],
  [{ provider: "gigachat", model: "m" }, "models[0].apiKey: is required; add the authorization key"],
  [{ provider: "yandex", model: "m", apiKey: "k" }, "models[0].folder: is required"],
  [{ provider: "openai-compatible", model: "m" }, "models[0].baseUrl: is required"],
  [{ provider: "vllm", model: "m", baseUrl: "localhost:8000/v1" }, "models[0].baseUrl: must be an address"],
  [{ provider: "anthropic", model: "m", apiKey: "ваш ключ" }, "models[0].apiKey: holds a space"],
  [
    { provider: "openai", model: "gpt-5.5", apiKey: "k", api: "chat", reasoningEffort: "high" },
    "models[0].reasoningEffort",
  ],
  [{ provider: "code" }, 'models[0].provider: "code" stands for a model that a program gives'],
  [{ provider: "GigaChat" }, 'did you mean "gigachat"?'],
  [{ provider: "mistral" }, /use one of: gigachat, .*, rules$/],
])("%j is refused at load", async (entry, message) => {
  await expect(sandboxBot({ models: [entry] })).rejects.toThrow(message);
});

test.each([
  [{ provider: "gigachat" }, "https://ngw.devices.sberbank.ru:9443/api/v2/oauth"],
  [{ provider: "yandex", folder: "f" }, "https://ai.api.cloud.yandex.net/v1/chat/completions"],
  [{ provider: "anthropic" }, "https://api.anthropic.com/v1/messages"],
  [{ provider: "ollama" }, "http://127.0.0.1:11434/v1/chat/completions"],
  [
    { provider: "openai", baseUrl: "https://gate.example/v1/chat/completions/?v=2" },
    "https://gate.example/v1/chat/completions?v=2",
  ],
])("%j goes to %s, through its proxy", async (settings, address) => {
  const noNetwork = (url, { proxy }) => {
    throw new Error(`${url} by ${proxy}`);
  };
  const model = modelOf({ model: "m", apiKey: "k", proxy: "socks5://proxy.example", ...settings }, noNetwork);
  await expect(model.complete(requestOf())).rejects.toThrow(`${address} by socks5://proxy.example`);
});

test("Yandex gets the folder and an Api-Key, and may not log unless allowed", async () => {
  const { headers, body } = await requestUnder({ provider: "yandex", model: "yandexgpt/rc", apiKey: "Api-Key AQVN1" });
  expect(headers).toMatchObject({ authorization: "Api-Key AQVN1", "x-data-logging-enabled": "false" });
  expect(body.model).toBe("gpt://b1folder/yandexgpt/rc");

  const allowed = await requestUnder({
    provider: "yandex",
    model: "gpt://b1other/x",
    folder: undefined,
    dataLogging: true,
  });
  expect(allowed.headers).toMatchObject({ "openai-project": "b1other", "x-data-logging-enabled": "true" });
});

test.each([
  ["gpt-4o", { reasoningEffort: "low" }, "chat/completions", undefined, 0.3],
  ["gpt-5", {}, "chat/completions", undefined, undefined],
  ["gpt-5.2", { reasoningEffort: "low" }, "chat/completions", "low", undefined],
  ["gpt-5.4-mini", {}, "chat/completions", "none", 0.3],
  ["gpt-5.6-terra", {}, "chat/completions", "none", 0.3],
  ["gpt-6-luna", {}, "chat/completions", "none", 0.3],
  ["gpt-5.5", { reasoningEffort: "high" }, "responses", "high", undefined],
  ["gpt-5.5-pro", {}, "responses", undefined, undefined],
  ["gpt-5.1-codex", {}, "responses", undefined, undefined],
  ["gpt-6.1", {}, "responses", undefined, undefined],
  ["gpt-6.1", { api: "chat" }, "chat/completions", "none", 0.3],
  ["gpt-4o", { api: "responses" }, "responses", undefined, 0.3],
])("OpenAI's %s with %j is asked on %s", async (model, more, operation, effort, temperature) => {
  const { path, body } = await requestUnder({ provider: "openai", model, temperature: 0.3, ...more });
  expect([path, body.reasoning_effort ?? body.reasoning?.effort, body.temperature]).toEqual([
    `/v1/${operation}`,
    effort,
    temperature,
  ]);
  expect(body.prompt_cache_key).toBe("session-1");
  expect((body.tools[0].function ?? body.tools[0]).strict).toBe(true);
});

test("presets send what their servers need, and a plain server gets nothing extra", async () => {
  expect((await requestUnder({ provider: "llama.cpp" })).body.parallel_tool_calls).toBe(true);
  expect((await requestUnder({ provider: "openai", parallelCalls: false })).body.parallel_tool_calls).toBe(false);
  expect((await requestUnder({ provider: "deepseek", reasoningEffort: "none" })).body.thinking).toEqual({
    type: "disabled",
  });
  const plain = await requestUnder({ provider: "openai-compatible", stream: false, maxTokens: 9, apiKey: undefined });
  expect(Object.keys(plain.body)).toEqual(["model", "max_tokens", "tools", "messages"]);
  expect(plain.headers.authorization).toBeUndefined();
});
