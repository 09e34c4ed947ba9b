import { checkDocument, DocumentError, type Path } from "../bot/problems.ts";
import { botSchema } from "../bot/schema.ts";
import { resolveSecrets, type SecretReader } from "../bot/secrets.ts";
import { createModel } from "../models/create-model.ts";
import type { Model } from "../models/port.ts";
import { openNetwork } from "../net/network.ts";
import type { BotSource } from "../runtime/bots/source.ts";

const DEFAULT_CONCURRENCY = 4;
const TUNING = ["temperature", "maxTokens", "reasoningEffort", "strict", "parallelCalls"] as const;

/** A bot under test. Its models are made once for all dialogs, and they alone have a network. */
export interface Subject {
  source: BotSource;
  timezone: string;
  models: Model[];
  strongModel?: Model;
  /** How many dialogs its first model can take at once. */
  concurrency: number;
  /** The models' settings that change their answers. */
  tuning: unknown[];
  /** What must not be shown of a provider's error. */
  secrets: string[];
  /** A trial is refused when a function is only a placeholder. */
  needsTools: boolean;
}

/** Stands in for the secrets of services that a trial never reaches, so that CI needs none of them. */
function withStandIns(read: SecretReader, isNeeded: (path: Path) => boolean): SecretReader {
  return (name, path) => {
    const standIn = /url|webhook/i.test(String(path.at(-1))) ? "https://stand-in.invalid" : "stand-in-secret";
    return read(name, path) || (isNeeded(path) ? undefined : standIn);
  };
}

/** What must really answer: the models, and the MCP servers that describe the bot's tools. */
interface Needs {
  needsModels: boolean;
  needsTools: boolean;
}

export function subjectOf(original: BotSource, { needsModels, needsTools }: Needs): Subject {
  // No messenger, no alert by mail or webhook, and no split: every dialog gets the same bot.
  const { channels: _channels, alerts: _alerts, experiment: _experiment, ...written } = original.document;
  const isNeeded = ([section, id]: Path) =>
    section === "integrations"
      ? needsTools && id === "mcp"
      : needsModels && (section === "models" || section === "strongModel");
  const source = { ...original, document: written, readSecret: withStandIns(original.readSecret, isNeeded) };
  try {
    const { document, secrets } = resolveSecrets(
      checkDocument(botSchema, { ...written, id: source.id }),
      source.readSecret,
    );
    const network = source.network ?? openNetwork;
    const make = (index: number | "strong") => {
      const settings = index === "strong" ? document.strongModel : document.models[index];
      return settings && createModel(settings, network);
    };
    const models = document.models.flatMap((_, index) => source.models?.[index] ?? make(index) ?? []);
    const limit = document.models[0]?.concurrency ?? models[0]?.defaultConcurrency ?? DEFAULT_CONCURRENCY;
    const concurrency = Math.min(limit, DEFAULT_CONCURRENCY);
    const tuning = [...document.models, document.strongModel].map((model) => TUNING.map((key) => model?.[key]));
    return {
      source,
      timezone: document.timezone,
      models,
      strongModel: make("strong"),
      concurrency,
      tuning,
      secrets,
      needsTools,
    };
  } catch (error) {
    throw error instanceof DocumentError ? new DocumentError(error.problems, source.locate) : error;
  }
}
