import { DocumentError } from "../bot/problems.ts";
import type { Endpoint } from "./endpoint.ts";

/** How one server speaks OpenAI's dialects. */
export interface Preset {
  api: "chat" | "responses";
  headers: Record<string, string>;
  /** The model's name on the wire. */
  model: string;
  strict: boolean;
  parallelCalls?: boolean;
  temperature?: number;
  reasoningEffort?: string;
  /** Refuses every field about reasoning. */
  cannotReason?: boolean;
  maxTokensField: "max_tokens" | "max_completion_tokens";
  /** Takes `prompt_cache_key`, which keeps a dialog on the machine that has its prefix. */
  takesCacheKey?: boolean;
  /** Refuses an assistant message without `reasoning_content`. */
  needsReasoningField?: boolean;
  /** More fields for each request. */
  body?: object;
  defaultConcurrency?: number;
}

/** More would only wait inside the server, with our timeout running. */
const LOCAL_CONCURRENCY = 4;
const YANDEX_CONCURRENCY = 2;

function openai({ model, api, reasoningEffort: effort, temperature, strict = true }: Endpoint): Partial<Preset> {
  const name = model.replace(/^(ft:|openai\/)/, "");
  const version = Number(name.match(/^gpt-(\d+(\.\d+)?)/)?.[1] ?? 0);
  const reasons = version >= 5 || /^o\d|codex/.test(name);
  const cannotReason = version > 0 && !reasons;
  const lacksChat = /-pro\b|codex/.test(name) || (version >= 6 && !/^gpt-6-(sol|luna)/.test(name));
  // From gpt-5.4 on, chat completions take functions only while reasoning is off.
  const chatForbidsReasoning = version >= 5.4;
  const needsResponses = chatForbidsReasoning && effort !== undefined && effort !== "none";
  if (api === "chat" && needsResponses) {
    const message = `${model} cannot both reason and call functions with api: chat; set none here, or remove api`;
    throw new DocumentError([{ path: ["reasoningEffort"], message }]);
  }

  const chosen = api ?? (lacksChat || needsResponses ? "responses" : "chat");
  const reasoningEffort = chosen === "chat" && chatForbidsReasoning ? "none" : effort;
  return {
    api: chosen,
    strict,
    cannotReason,
    reasoningEffort: cannotReason ? undefined : reasoningEffort,
    temperature: reasons && reasoningEffort !== "none" ? undefined : temperature,
    maxTokensField: "max_completion_tokens",
    takesCacheKey: true,
  };
}

function yandex({ apiKey, folder = "", model, dataLogging = false }: Endpoint): Partial<Preset> {
  return {
    model: model.includes("://") ? model : `gpt://${folder}/${model}`,
    headers: {
      authorization: `${apiKey?.startsWith("t1.") ? "Bearer" : "Api-Key"} ${apiKey}`,
      "openai-project": folder,
      // Yandex keeps every request unless it is told not to.
      "x-data-logging-enabled": String(dataLogging),
    },
    defaultConcurrency: YANDEX_CONCURRENCY,
  };
}

function deepseek({ reasoningEffort }: Endpoint): Partial<Preset> {
  return reasoningEffort === "none" ? { reasoningEffort: undefined, body: { thinking: { type: "disabled" } } } : {};
}

const DIFFERENCES: Partial<Record<Endpoint["provider"], (endpoint: Endpoint) => Partial<Preset>>> = {
  openai,
  yandex,
  deepseek,
  "llama.cpp": ({ parallelCalls = true }) => ({ parallelCalls, defaultConcurrency: LOCAL_CONCURRENCY }),
  ollama: () => ({ defaultConcurrency: LOCAL_CONCURRENCY }),
};

export function presetFor(endpoint: Endpoint): Preset {
  const {
    provider,
    model,
    apiKey,
    api = "chat",
    strict = false,
    parallelCalls,
    temperature,
    reasoningEffort,
  } = endpoint;
  const { headers, ...differences } = DIFFERENCES[provider]?.(endpoint) ?? {};
  return {
    api,
    headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }), ...headers },
    model,
    strict,
    parallelCalls,
    temperature,
    reasoningEffort,
    maxTokensField: "max_tokens",
    // DeepSeek is also reached through gateways, under its own name. The old R1 refuses the field.
    needsReasoningField: /deepseek/i.test(provider + model) && !/r1/i.test(model),
    ...differences,
  };
}
