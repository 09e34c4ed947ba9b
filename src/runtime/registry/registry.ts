import { isDeepStrictEqual } from "node:util";
import type { Difference, Written } from "../../bot/merge.ts";
import { DocumentError, UserError } from "../../bot/problems.ts";
import { describeError } from "../../functions/failures.ts";
import { listBots, readBot, readSecrets, type SecretRow } from "../../store/console/bots.ts";
import type { BotSource } from "../bots/source.ts";
import { SerialRuns } from "../coordination/serial-runs.ts";
import type { Runtime } from "../runtime.ts";
import type { AddressGuard } from "./address-guard.ts";
import { botFiles, type FileChanges } from "./bot-files.ts";
import { fieldMarks } from "./field-marks.ts";
import { guardedNetwork } from "./guarded-network.ts";
import { type Origin, templateOrigin } from "./origin.ts";
import { Trust } from "./trust.ts";
import type { Vault } from "./vault.ts";

/** Told a bot's id when it has a new version or is gone. */
export const BOT_TOPIC = "bot";
const POLL_MS = 5000;

/** A bot's latest version. */
export interface StoredBot {
  id: string;
  version: number;
  /** Null for a bot from a folder or from code; empty for one that began with nothing. */
  template: string | null;
  document: Written;
  /** The file as it was last merged. */
  fileDocument: Written;
  conflicts: Difference[];
}

export const sealingContext = ({ bot_id, name, destination }: Omit<SecretRow, "sealed">) =>
  JSON.stringify([bot_id, name, destination]);

/** Keeps the bots that this process runs the same as the latest versions in the store. */
export class BotRegistry {
  readonly runtime: Runtime;
  readonly vault: Vault;
  readonly guard: AddressGuard;
  /** The folders and code that this process was given, by bot id. */
  readonly given = new Map<string, Origin>();
  /** Why a bot's latest version does not run here. */
  readonly broken = new Map<string, { version: number; problem: string }>();
  readonly #templates = new Map<string, Promise<Origin | undefined>>();
  readonly #updates = new SerialRuns((id) => this.#update(id));
  #stop?: () => void;

  constructor(runtime: Runtime, vault: Vault, guard: AddressGuard) {
    this.runtime = runtime;
    this.vault = vault;
    this.guard = guard;
  }

  /** Runs the stored bots whose code is here, and follows their changes. */
  async start(): Promise<void> {
    const { coordinator, log } = this.runtime;
    const unsubscribe = coordinator.subscribe(BOT_TOPIC, (id) => this.#updates.request(id));
    // A published change is only a hint.
    const poll = () => this.#catchUp().catch((err) => log.error({ err }, "bots could not be read"));
    const timer = setInterval(poll, POLL_MS).unref();
    this.#stop = () => {
      unsubscribe();
      clearInterval(timer);
    };
    await this.#catchUp();
  }

  async close(): Promise<void> {
    this.#stop?.();
    await this.#updates.idle();
  }

  /** Has every process take up a stored change, and waits for this one. */
  async announce(id: string): Promise<void> {
    this.#updates.request(id);
    await this.#updates.idle();
    this.runtime.coordinator.publish(BOT_TOPIC, id);
  }

  async read(id: string): Promise<StoredBot | undefined> {
    const row = await readBot(this.runtime.db, id);
    if (!row) return undefined;
    return {
      id,
      version: row.version,
      template: row.template,
      document: JSON.parse(row.document),
      fileDocument: JSON.parse(row.file_document),
      conflicts: JSON.parse(row.conflicts),
    };
  }

  /** Undefined when this process does not have the bot's code. */
  async originFor({ id, template }: Pick<StoredBot, "id" | "template">): Promise<Origin | undefined> {
    if (template === null) return this.given.get(id);
    if (!this.#templates.has(template)) this.#templates.set(template, templateOrigin(template));
    return this.#templates.get(template);
  }

  async trustFor(bot: StoredBot, entered?: Map<string, string>): Promise<{ origin: Origin; trust: Trust }> {
    const origin = await this.originFor(bot);
    if (!origin) throw new UserError(`The server was not given the folder of the bot "${bot.id}", so it cannot run it`);
    const saved = (await readSecrets(this.runtime.db, bot.id)).flatMap((row) => {
      const value = this.vault.open(row.sealed, sealingContext(row));
      return value ? { name: row.name, destination: row.destination, value } : [];
    });
    return { origin, trust: new Trust(origin, bot.document, saved, entered) };
  }

  /** What to load for a version, stored or not. Rejects with a `DocumentError` when it oversteps the console's rights. */
  async sourceFor(bot: StoredBot, entered?: Map<string, string>, changes?: FileChanges) {
    const { id, version, document } = bot;
    const { origin, trust } = await this.trustFor(bot, entered);
    const isEdited =
      bot.template !== null ||
      !isDeepStrictEqual(document, origin.document) ||
      trust.secrets.some(({ from }) => from === "console");
    const files = botFiles(this.runtime.db, id, origin, isEdited, changes);
    const source: BotSource = { ...origin.source, id, version, document, files, readSecret: trust.readSecret };
    if (!isEdited) return { source, trust };

    const problems = [
      ...trust.problems(await fieldMarks(document)),
      ...(await trust.addressProblems(this.guard, { isNew: entered !== undefined })),
    ];
    if (problems.length > 0) throw new DocumentError(problems);
    const network = guardedNetwork(this.guard, trust.trustedEndpoints);
    return { source: { ...source, network, locate: undefined, models: codeModelsFor(origin, document) }, trust };
  }

  async #catchUp(): Promise<void> {
    const stored = await listBots(this.runtime.db);
    const running = new Set(this.runtime.bots.keys());
    for (const { id, version, template } of stored) {
      running.delete(id);
      if ((template !== null || this.given.has(id)) && !this.#hasTried(id, version)) this.#updates.request(id);
    }
    // A bot that runs from a stored version and is no longer listed has been deleted.
    for (const id of running) if (this.runtime.bots.get(id)?.source.version) this.#updates.request(id);
    await this.#updates.idle();
  }

  #hasTried(id: string, version: number): boolean {
    return this.runtime.bots.get(id)?.source.version === version || this.broken.get(id)?.version === version;
  }

  async #update(id: string): Promise<void> {
    const { runtime } = this;
    let bot: StoredBot | undefined;
    try {
      bot = await this.read(id);
      if (runtime.isStopping) return;
      if (bot) {
        if (this.#hasTried(id, bot.version) || !(await this.originFor(bot))) return;
        const { source } = await this.sourceFor(bot);
        await runtime.host(await runtime.load(source));
      } else {
        await runtime.remove(id);
      }
      this.broken.delete(id);
    } catch (err) {
      runtime.log.error({ bot: id, ...(!(err instanceof UserError) && { err }) }, describeError(err));
      if (bot && err instanceof UserError) this.broken.set(id, { version: bot.version, problem: err.message });
    }
  }
}

/** Models made in code follow their entries when the console reorders the list. */
function codeModelsFor({ source }: Origin, { models }: Written): BotSource["models"] {
  if (!source.models || !Array.isArray(models)) return undefined;
  return models.map((entry) =>
    entry?.provider === "code"
      ? (source.models?.find((made) => made?.model === entry.model) ?? source.models?.[0])
      : undefined,
  );
}
