import { createHash } from "node:crypto";
import type { ChannelName } from "../../bot/channel-schema.ts";
import type { ModelSettings } from "../../bot/model-schema.ts";
import { checkDocument, DocumentError, type Path, UserError } from "../../bot/problems.ts";
import { type BotDocument, botSchema } from "../../bot/schema.ts";
import { resolveSecrets, spellingsOf } from "../../bot/secrets.ts";
import { createChannel } from "../../channels/create-channel.ts";
import type { Channel } from "../../channels/port.ts";
import { assembleFunctions } from "../../functions/assemble.ts";
import { serviceFault } from "../../functions/failures.ts";
import type { BotFunction } from "../../functions/function.ts";
import { closeConnections, connectIntegrations } from "../../integrations/connect.ts";
import type { BotFiles } from "../../integrations/port.ts";
import { STANDARD_FUNCTIONS } from "../../integrations/standard/index.ts";
import { createFaq } from "../../language/faq.ts";
import type { ChainLink } from "../../models/chain.ts";
import { createModel } from "../../models/create-model.ts";
import type { Model } from "../../models/port.ts";
import { type Network, openNetwork } from "../../net/network.ts";
import { botRecords } from "../../store/records.ts";
import { systemPromptFor } from "../../turn/prompt.ts";
import { Toolbox } from "../../turn/toolbox.ts";
import type { Runtime } from "../runtime.ts";
import type { Bot } from "./bot.ts";
import type { BotSource } from "./source.ts";

const DEFAULT_CONCURRENCY = 64;
const NO_FILES: BotFiles = {
  list: async () => [],
  read: (path) => Promise.reject(new UserError(`${path}: this bot has no folder of files`)),
};

/** What a bot and its A/B variant have in common. */
type Shared = Omit<Bot, "document" | "functions" | "models" | "strongModel" | "systemPrompt" | "toolbox" | "variant">;

/** Runs `build`, and files what it objects to under the field that it was building. */
function under<T>(path: Path, build: () => T): T {
  try {
    return build();
  } catch (error) {
    if (error instanceof DocumentError) {
      throw new DocumentError(error.problems.map((problem) => ({ ...problem, path: [...path, ...problem.path] })));
    }
    if (error instanceof UserError) throw new DocumentError([{ path, message: error.message }]);
    if ((error as NodeJS.ErrnoException).code !== "ERR_INVALID_URL") throw error;
    throw new DocumentError([{ path, message: "needs a valid baseUrl, like https://host/v1" }]);
  }
}

function linkModel(
  runtime: Runtime,
  shared: Shared,
  settings: ModelSettings,
  functions: BotFunction[],
  fromCode?: Model,
): ChainLink {
  const made = fromCode ?? createModel(settings, shared.network);
  const objections = functions.flatMap((fn) => {
    const reason = made.objectTo?.(fn);
    return reason ? `cannot be given the function ${fn.name}: ${reason}` : [];
  });
  if (objections.length > 0) throw new UserError(objections.join("\n"));

  const credential = `${made.provider} ${settings.apiKey ?? settings.baseUrl ?? made.model}`;
  const quota = settings.concurrency ?? made.defaultConcurrency;
  const slot = {
    name: createHash("sha256").update(credential).digest("hex").slice(0, 16),
    limit: quota ?? DEFAULT_CONCURRENCY,
    perProcess: quota === undefined,
    owner: shared.id,
  };
  const model = shared.source.adaptModel?.(made) ?? made;
  return { model, price: settings.price, queue: (request) => runtime.coordinator.withSlot(slot, request) };
}

/** The parts of a bot that an A/B variant may replace. */
function completeBot(
  runtime: Runtime,
  shared: Shared,
  document: BotDocument,
  modelsFromCode: BotSource["models"],
): Bot {
  const { source, network, secrets } = shared;
  const offered = [...shared.connections].flatMap(([group, { functions }]) =>
    functions.map((fn) => ({ group, ...fn })),
  );
  const ready = new Map([...STANDARD_FUNCTIONS, ...offered].map((fn) => [fn.name, fn]));
  const assembled = assembleFunctions({ entries: document.functions, code: source.functions, ready, network, secrets });
  const functions = [...assembled.values()].map((fn) => source.adaptFunction?.(fn) ?? fn);

  const link = (path: Path, settings: ModelSettings, fromCode?: Model) =>
    under(path, () => linkModel(runtime, shared, settings, functions, fromCode));
  const models = document.models.map((settings, index) => link(["models", index], settings, modelsFromCode?.[index]));
  return {
    ...shared,
    document,
    functions: new Map(functions.map((fn) => [fn.name, fn])),
    models,
    strongModel: document.strongModel && link(["strongModel"], document.strongModel),
    systemPrompt: systemPromptFor(document),
    toolbox: new Toolbox(functions, { grouped: !models[0]?.model.withoutAi }),
  };
}

function takeSecret(source: BotSource, hidden: string[], name: string): string {
  const value = source.readSecretForCode?.(name);
  if (!value)
    throw serviceFault("not_connected", `The secret ${name} is not set; add it to the environment or to .env`);
  hidden.push(...spellingsOf([value]).filter((spelling) => !hidden.includes(spelling)));
  return value;
}

function channelsOf(source: BotSource, document: BotDocument, network: Network): Map<string, Channel> {
  const channels = new Map(Object.entries(source.channels ?? {}));
  for (const [name, settings] of Object.entries(document.channels)) {
    if (!settings) continue;
    const channel = under(["channels", name], () => createChannel(name as ChannelName, settings, network));
    channels.set(name, channel);
  }
  return channels;
}

async function build(runtime: Runtime, source: BotSource): Promise<Bot> {
  const { id, network = openNetwork, files = NO_FILES } = source;
  const { document, secrets } = resolveSecrets(checkDocument(botSchema, { ...source.document, id }), source.readSecret);
  const services = { network, records: botRecords(runtime.db, id, runtime.now), jobs: runtime.jobs.of(id) };

  const channels = channelsOf(source, document, network);
  const connections = await connectIntegrations(document.integrations, (integration) => ({
    ...services,
    document,
    files,
    now: runtime.now,
    webhookUrl: runtime.hookUrl(id, integration),
    post: (dialogId, key, news) => runtime.inbox.postNews(dialogId, key, news),
  }));

  try {
    const shared = {
      ...services,
      id,
      source,
      secrets,
      secret: (name: string) => takeSecret(source, secrets, name),
      channels,
      connections,
      linkedStaff: [],
      faq: createFaq(document.faq),
    };
    const bot = completeBot(runtime, shared, document, source.models);
    const changes = document.experiment?.variant;
    if (changes) {
      const models = changes.models ? undefined : source.models;
      const variant = { ...document, ...changes };
      bot.variant = under(["experiment", "variant"], () => completeBot(runtime, shared, variant, models));
    }
    return bot;
  } catch (error) {
    await closeConnections(connections);
    throw error;
  }
}

/** Checks a source and makes everything that it describes. Nothing is started. Rejects with a `DocumentError`. */
export function loadBot(runtime: Runtime, source: BotSource): Promise<Bot> {
  return build(runtime, source).catch((error) => {
    throw error instanceof DocumentError ? new DocumentError(error.problems, source.locate) : error;
  });
}
