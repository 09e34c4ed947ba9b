import { addressProblems } from "../bot/addresses.ts";
import type { ModelSettings } from "../bot/model-schema.ts";
import { DocumentError, type Problem } from "../bot/problems.ts";

export type RemoteProvider = Exclude<ModelSettings["provider"], "rules" | "code">;

/** A model's settings with the defaults filled in and everything that its provider needs present. */
export interface Endpoint extends ModelSettings {
  provider: RemoteProvider;
  model: string;
  baseUrl: string;
}

interface Defaults {
  baseUrl?: string;
  /** What to ask for as `apiKey`, where one is needed. */
  key?: string;
}

const DEFAULTS: Record<RemoteProvider, Defaults> = {
  gigachat: { baseUrl: "https://api.giga.chat/v1", key: "the authorization key of your GigaChat API project" },
  yandex: { baseUrl: "https://ai.api.cloud.yandex.net/v1", key: "the API key of a Yandex Cloud service account" },
  openai: { baseUrl: "https://api.openai.com/v1", key: "your OpenAI API key" },
  anthropic: { baseUrl: "https://api.anthropic.com/v1", key: "your Anthropic API key" },
  deepseek: { baseUrl: "https://api.deepseek.com/v1", key: "your DeepSeek API key" },
  vllm: { baseUrl: "http://127.0.0.1:8000/v1" },
  "llama.cpp": { baseUrl: "http://127.0.0.1:8080/v1" },
  ollama: { baseUrl: "http://127.0.0.1:11434/v1" },
  "openai-compatible": {},
};

export const defaultBaseUrl = (provider: string) => DEFAULTS[provider as RemoteProvider]?.baseUrl;

const HEADER_VALUE = /^[!-~]+$/;

function problemsOf(endpoint: Endpoint): Problem[] {
  const { provider } = endpoint;
  const { key } = DEFAULTS[provider];
  const problems: Problem[] = [];
  const complain = (field: keyof Endpoint, message: string) => problems.push({ path: [field], message });

  if (!endpoint.model) complain("model", "is required; add the model's name as its provider lists it");
  if (!endpoint.baseUrl) complain("baseUrl", "is required; add the server's address, like https://host/v1");
  else problems.push(...addressProblems(endpoint));
  if (key && !endpoint.apiKey) complain("apiKey", `is required; add ${key}`);
  if (provider === "yandex" && !endpoint.folder)
    complain("folder", "is required; add the id of the Yandex Cloud folder");
  for (const field of ["apiKey", "folder"] as const) {
    const value = endpoint[field];
    if (value && !HEADER_VALUE.test(value))
      complain(field, "holds a space or a letter that is not Latin; copy it again");
  }
  return problems;
}

/** Throws a `DocumentError` whose paths start at the model's entry. */
export function endpointOf(provider: RemoteProvider, settings: ModelSettings): Endpoint {
  const model = settings.model ?? "";
  const endpoint = {
    ...settings,
    provider,
    model,
    baseUrl: settings.baseUrl?.trim() || (DEFAULTS[provider].baseUrl ?? ""),
    // Keys are often copied from an example, along with the scheme of their header.
    apiKey: settings.apiKey?.trim().replace(/^(Basic|Bearer|Api-Key) +/i, ""),
    folder: settings.folder?.trim() || model.match(/^gpt:\/\/([^/]+)/)?.[1],
  };
  const problems = problemsOf(endpoint);
  if (problems.length > 0) throw new DocumentError(problems);
  return endpoint;
}

/** The address of an operation. It keeps the base's query, and forgives a base that already names an operation. */
export function urlOf({ baseUrl }: Endpoint, operation: string): URL {
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/(\/(chat\/completions|responses|messages))?\/*$/, "")}/${operation}`;
  return url;
}
