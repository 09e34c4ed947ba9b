// CPU per model request in each adapter, beside an AI SDK provider on the same bytes: npx tsx bench/adapters.ts
// Replies come from memory, one read for each frame, so the figures hold no network.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { Dispatcher } from "undici";
import { modelSchema } from "../src/bot/model-schema.ts";
import { aiSdkModel } from "../src/models/ai-sdk/index.ts";
import { createModel } from "../src/models/create-model.ts";
import type { Model, ModelRequest } from "../src/models/port.ts";
import { writeAnthropic, writeChat, writeGigachat, writeResponses } from "../test/support/fake-models-replies.ts";

const SIZES = [
  { functions: 12, messages: 5, sentences: 5, requests: 600 },
  { functions: 60, messages: 49, sentences: 200, requests: 30 },
];
const ADAPTERS = [
  ["chat completions", { provider: "openai" }, writeChat],
  ["responses", { provider: "openai", api: "responses" }, writeResponses],
  ["gigachat", { provider: "gigachat" }, writeGigachat],
  ["anthropic", { provider: "anthropic" }, writeAnthropic],
] as const;
const SENTENCE = "Заказ уже в пути, ждите курьера. ";
const TOKEN = [Buffer.from('{"access_token":"token"}')];

function requestOf(size: (typeof SIZES)[number]): ModelRequest {
  const parameters = { type: "object", properties: { id: { type: "integer" }, note: { type: "string" } } };
  const tool = { description: SENTENCE.repeat(3), parameters, effect: "read" as const, examples: [] };
  return {
    system: SENTENCE.repeat(30),
    tools: Array.from({ length: size.functions }, (_, i) => ({ ...tool, name: `function_${i}` })),
    messages: Array.from({ length: size.messages }, (_, i) => ({
      role: i % 2 ? "assistant" : "user",
      text: SENTENCE,
      calls: [],
    })),
    language: "ru",
    session: "session",
    onText() {},
  };
}

function replying(chunks: Buffer[]): Dispatcher {
  const dispatch = (_target: unknown, handler: Required<Dispatcher.DispatchHandler>) => {
    const controller = {} as Dispatcher.DispatchController;
    handler.onResponseStart(controller, 200, {});
    for (const chunk of chunks) handler.onResponseData(controller, chunk);
    handler.onResponseEnd(controller, {});
  };
  return { dispatch } as unknown as Dispatcher;
}

async function cpuMicros(model: Model, request: ModelRequest, requests: number): Promise<number> {
  const samples = [];
  for (let round = 0; round < 3; round++) {
    const before = process.cpuUsage();
    for (let i = 0; i < requests; i++) await model.complete(request);
    const { user, system } = process.cpuUsage(before);
    samples.push((user + system) / requests);
  }
  return Math.round(Math.min(...samples));
}

for (const size of SIZES) {
  for (const stream of [false, true]) {
    const request = requestOf(size);
    const chunksBy = (write: (typeof ADAPTERS)[number][2]) => {
      const { whole, frames, last } = write({ text: SENTENCE.repeat(size.sentences) }, {});
      return (stream ? [...frames, ...last] : [JSON.stringify(whole)]).map((frame) => Buffer.from(frame));
    };
    const forSdk = chunksBy(writeChat);
    const fetch = async () => new Response(ReadableStream.from(forSdk));
    const sdk = createOpenAICompatible({ name: "sdk", baseURL: "http://memory/v1", fetch });
    const baseline = await cpuMicros(aiSdkModel(sdk("model"), { stream }), request, size.requests);

    const figures = [`AI SDK provider ${baseline} µs`];
    for (const [name, given, write] of ADAPTERS) {
      const chunks = chunksBy(write);
      const settings = modelSchema.parse({ ...given, model: "model", apiKey: "key", stream });
      const model = createModel(settings, (url) => replying(url.pathname.endsWith("/oauth") ? TOKEN : chunks));
      const micros = await cpuMicros(model, request, size.requests);
      figures.push(`${name} ${micros} µs (${(micros / baseline).toFixed(2)})`);
    }
    console.log(
      `${size.functions} functions, ${size.messages} messages, ${forSdk.length} frame(s): ${figures.join(", ")}`,
    );
  }
}
