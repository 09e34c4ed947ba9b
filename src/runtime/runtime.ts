import type { Logger } from "pino";
import { DocumentError, type Problem } from "../bot/problems.ts";
import { HOUR_MS, WEEK_MS } from "../durations.ts";
import { closeConnections } from "../integrations/connect.ts";
import { backoffMs } from "../net/backoff.ts";
import { Conflict, type Database } from "../store/database.ts";
import { dialogsWithPendingItems, forgetHandledItems } from "../store/inbox.ts";
import { forgetSentMessages, waitingQueues } from "../store/outbox.ts";
import { type Bot, channelSettingsOf } from "./bots/bot.ts";
import { loadBot } from "./bots/load-bot.ts";
import type { BotSource } from "./bots/source.ts";
import type { Coordinator } from "./coordination/coordinator.ts";
import { DialogWorker } from "./dialogs/dialog-worker.ts";
import { Inbox } from "./dialogs/inbox.ts";
import type { Feature, FeatureFactory } from "./feature.ts";
import { JobRunner } from "./jobs/job-runner.ts";
import { ChannelLink } from "./messaging/channel-link.ts";
import { Outbox } from "./messaging/outbox.ts";
import { pause } from "./pause.ts";

const SWEEP_MS = 3000;
const TIDY_MS = HOUR_MS;
// MAX redelivers an update for up to five days.
const REMEMBER_MS = WEEK_MS;
const DRAIN_MS = 25_000;

export interface RuntimeParts {
  db: Database;
  coordinator: Coordinator;
  log: Logger;
  features: FeatureFactory[];
  publicUrl?: string;
  /** The clock, for tests that control it. */
  now?: () => number;
}

/** Why a bot's messengers cannot be served here, beside these other bots. */
function channelProblem(bot: Bot, others: Bot[], publicUrl: string | undefined): Problem | undefined {
  for (const [name, settings] of Object.entries(bot.document.channels)) {
    const rival = others.find(
      (other) => other.id !== bot.id && channelSettingsOf(other, name)?.token === settings?.token,
    );
    if (rival) {
      const message = `the bot "${rival.id}" has this token too; each bot needs its own`;
      return { path: ["channels", name, "token"], message };
    }
    if (settings?.mode === "webhook" && !publicUrl)
      return { path: ["channels", name, "mode"], message: "a webhook needs --public-url; set it, or use polling" };
  }
  return undefined;
}

/** Hosts bots: wires the store, the channels and the turn together. */
export class Runtime {
  readonly db: Database;
  readonly coordinator: Coordinator;
  readonly log: Logger;
  readonly publicUrl?: string;
  readonly now: () => number;
  readonly bots = new Map<string, Bot>();
  /** By bot id, then by channel name. */
  readonly links = new Map<string, Map<string, ChannelLink>>();
  readonly inbox = new Inbox(this);
  readonly outbox = new Outbox(this);
  readonly jobs = new JobRunner(this);
  readonly features: Feature[];
  isStopping = false;
  #isClosed = false;
  readonly #worker = new DialogWorker(this);
  readonly #stopWorking = new Map<string, () => Promise<void>>();
  readonly #timers: NodeJS.Timeout[];

  constructor({ db, coordinator, log, features, publicUrl, now = Date.now }: RuntimeParts) {
    this.db = db;
    this.coordinator = coordinator;
    this.log = log;
    this.publicUrl = publicUrl?.replace(/\/$/, "");
    this.now = now;
    this.features = features.map((create) => create(this));
    const every = (ms: number, chore: () => Promise<void>) =>
      setInterval(() => chore().catch((err) => log.error({ err }, "the store cannot be reached")), ms).unref();
    this.#timers = [every(SWEEP_MS, () => this.sweep(SWEEP_MS)), every(TIDY_MS, () => this.#tidy())];
  }

  /** Where a messenger or service sends what it has for a bot. */
  hookUrl(botId: string, name: string): string | undefined {
    return this.publicUrl && `${this.publicUrl}/hooks/${encodeURIComponent(botId)}/${name}`;
  }

  allLinks(): ChannelLink[] {
    return [...this.links.values()].flatMap((byName) => [...byName.values()]);
  }

  /** Makes a bot of a source, without starting it; `beside` are others about to start. Rejects with a `DocumentError`. */
  async load(source: BotSource, beside: Bot[] = []): Promise<Bot> {
    const bot = await loadBot(this, source);
    const problem = channelProblem(bot, [...this.bots.values(), ...beside], this.publicUrl);
    if (!problem) return bot;
    await closeConnections(bot.connections);
    throw new DocumentError([problem], source.locate);
  }

  /** Rejects as `load` does, and keeps nothing. */
  async check(source: BotSource, beside?: Bot[]): Promise<void> {
    await closeConnections((await this.load(source, beside)).connections);
  }

  /** Starts a loaded bot, in place of the one with its id. Turns that are running finish on the old one. */
  async host(bot: Bot): Promise<void> {
    for (const feature of this.features) await feature.onBot?.(bot);
    const old = this.bots.get(bot.id);
    await this.#disconnect(bot.id);
    const links = new Map(
      [...bot.channels].map(([name, channel]) => [name, new ChannelLink(this, bot, name, channel)]),
    );
    this.bots.set(bot.id, bot);
    this.links.set(bot.id, links);
    for (const link of links.values()) link.start();
    if (old) {
      setTimeout(() => closeConnections(old.connections).catch(() => {}), 2 * DRAIN_MS).unref();
    } else {
      const stopWorking = this.coordinator.work(bot.id, (dialogId) => this.#worker.drain(dialogId));
      this.#stopWorking.set(bot.id, stopWorking);
    }
  }

  async remove(botId: string): Promise<void> {
    await this.#stopWorking.get(botId)?.();
    await this.#disconnect(botId);
    await closeConnections(this.bots.get(botId)?.connections ?? new Map());
    for (const registry of [this.#stopWorking, this.links, this.bots]) registry.delete(botId);
  }

  /** Picks up stored work that nobody was told of: after a crash, or when a hint was lost. */
  async sweep(olderThanMs = 0): Promise<void> {
    for (const { bot_id, dialog_id } of await dialogsWithPendingItems(this.db, this.now() - olderThanMs)) {
      if (this.bots.has(bot_id)) this.coordinator.schedule(bot_id, dialog_id);
    }
    for (const queue of await waitingQueues(this.db)) this.outbox.wake(queue);
  }

  /** For the record of something that has already happened outside, which must not happen again. */
  async untilStored(write: () => Promise<void>): Promise<void> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await write();
      } catch (error) {
        if (this.#isClosed || error instanceof Conflict) throw error;
        await pause(backoffMs(attempt, 100, 2000));
      }
    }
  }

  /** Lets running turns finish and their replies go out, for a while. What is left is resumed at the next start. */
  async close(drainMs = DRAIN_MS): Promise<void> {
    this.isStopping = true;
    for (const timer of this.#timers) clearInterval(timer);
    const links = this.allLinks();
    const drained = new AbortController();
    const drain = async () => {
      await Promise.all([this.jobs.stop(), ...[...this.#stopWorking.values()].map((stop) => stop())]);
      await Promise.all(links.map((link) => link.flush()));
    };
    await Promise.race([drain(), pause(drainMs, drained.signal)]);
    drained.abort();

    this.#isClosed = true;
    await Promise.all(links.map((link) => link.stop()));
    await Promise.all([...this.bots.values()].map((bot) => closeConnections(bot.connections)));
    for (const feature of this.features) await feature.close?.();
    await this.coordinator.close();
    await this.db.close();
  }

  async #disconnect(botId: string): Promise<void> {
    await Promise.all([...(this.links.get(botId)?.values() ?? [])].map((link) => link.stop()));
  }

  #tidy(): Promise<void> {
    const before = this.now() - REMEMBER_MS;
    return this.db.write([forgetHandledItems(this.db, before), forgetSentMessages(this.db, before)]);
  }
}
