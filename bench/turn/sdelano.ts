import { defineBot, serve } from "sdelano";
import { FUNCTIONS, PROMPT, type Setup, TOKEN } from "./workload.ts";

const NO_LIMIT = 1_000_000;

function benchBot({ fakes, stream }: Setup, id = "shop", concurrency = 64) {
  return defineBot({
    id,
    prompt: PROMPT,
    batchMs: 0,
    models: [
      {
        provider: "openai-compatible",
        model: "bench",
        baseUrl: `${fakes}/model/v1`,
        apiKey: "bench-key",
        stream,
        concurrency,
        timeoutSeconds: 600,
      },
    ],
    channels: {
      max: {
        token: `${TOKEN}-${id}`,
        baseUrl: `${fakes}/max`,
        rate: { perSecond: NO_LIMIT, perChatPerSecond: NO_LIMIT },
      },
    },
    functions: FUNCTIONS.map((fn) => ({
      ...fn,
      effect: /^(get|search|find)_/.test(fn.name) ? "read" : "write",
      http: { url: `${fakes}/shop/${fn.name}` },
    })),
  });
}

/** The product as it ships: journal on disk, claim check on, console mounted. */
export async function start(setup: Setup): Promise<string> {
  const { bots = 1, concurrency, folder: data, database } = setup;
  const ids = Array.from({ length: bots }, (_, index) => (index ? `shop${index}` : "shop"));
  const sources = ids.map((id) => benchBot(setup, id, concurrency));
  const server = await serve({
    bots: sources,
    port: 0,
    data,
    database,
    publicUrl: "https://bench.example",
    logLevel: "error",
  });
  return server.url;
}
