import { z } from "zod";
import { suggest } from "./problems.ts";

const PROVIDERS = [
  "gigachat",
  "yandex",
  "openai",
  "anthropic",
  "deepseek",
  "vllm",
  "llama.cpp",
  "ollama",
  "openai-compatible",
  "rules",
] as const;

const perMillion = z.number().min(0);

/** A setting that a provider has no use for is ignored, so that changing `provider` is enough to try another. */
export const modelSchema = z.strictObject({
  /** `code` only holds the place of a model made in code, so it is never suggested. */
  provider: z.enum([...PROVIDERS, "code"], {
    error: ({ input }) =>
      `${input ? `"${input}" is not allowed` : "is required"}; ${suggest(String(input), PROVIDERS)}`,
  }),
  model: z.string().trim().min(1).optional(),
  baseUrl: z.string().optional(),
  apiKey: z.string().optional(),
  proxy: z.string().optional(),
  /** GigaChat's token address and kind of account. */
  authUrl: z.string().optional(),
  scope: z.enum(["GIGACHAT_API_PERS", "GIGACHAT_API_B2B", "GIGACHAT_API_CORP"]).optional(),
  /** `false` stops returning GigaChat's `functions_state_id`, which some proxies refuse. */
  stateIds: z.boolean().optional(),
  /** Yandex's folder id, and whether Yandex may keep the requests. */
  folder: z.string().optional(),
  dataLogging: z.boolean().optional(),
  /** Which of OpenAI's two APIs to speak. By default the model's name decides. */
  api: z.enum(["chat", "responses"]).optional(),
  reasoningEffort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh"]).optional(),
  /** Has the server hold arguments to the schema, for each function whose schema allows it. */
  strict: z.boolean().optional(),
  parallelCalls: z.boolean().optional(),
  stream: z.boolean().default(true),
  /** Requests in flight on this credential. */
  concurrency: z.int().positive().optional(),
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().positive().optional(),
  /** The longest wait for a reply, or for the next piece of a streamed one. */
  timeoutSeconds: z.number().min(1).max(600).default(60),
  /** Per million tokens, in the owner's currency. */
  price: z
    .strictObject({
      input: perMillion,
      output: perMillion,
      cached: perMillion.optional(),
      cacheWrite: perMillion.optional(),
    })
    .optional(),
});

export type ModelSettings = z.output<typeof modelSchema>;
