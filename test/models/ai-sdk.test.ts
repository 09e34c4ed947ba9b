import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { aiSdkModel } from "sdelano";
import { expect, test } from "vitest";
import { fakeProvider, requestOf } from "../support/fake-models.ts";

test("a model's name in place of a model is refused", () => {
  expect(() => aiSdkModel("openai/gpt-4o")).toThrow("needs a language model of AI SDK 5 or later");
});

test("a model of the specification's version 2 is read too", async () => {
  const result = {
    content: [{ type: "tool-call", toolCallId: "1", toolName: "get_help", input: "{}" }],
    finishReason: "tool-calls",
    usage: { inputTokens: 100, outputTokens: 10, cachedInputTokens: 30 },
  };
  const older = { specificationVersion: "v2", provider: "p", modelId: "m", doGenerate: async () => result };
  expect(await aiSdkModel(older, { stream: false }).complete(requestOf())).toMatchObject({
    calls: [{ name: "get_help" }],
    usage: { input: 100, cached: 30, output: 10 },
  });
});

test("a stream that falls silent is given up", async () => {
  const fake = await fakeProvider({ provider: "vllm" }, { text: "Ваш заказ", instead: [], afterwards: "hang" });
  const sdk = createOpenAICompatible({ name: "sdk", baseURL: fake.settings.baseUrl });
  const asking = aiSdkModel(sdk("m"), { timeoutSeconds: 0.2 }).complete(requestOf());
  await expect(asking).rejects.toMatchObject({ kind: "unavailable", message: "The model was silent for 0.2 s" });
});
