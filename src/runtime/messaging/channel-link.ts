import { createHmac, timingSafeEqual } from "node:crypto";
import { once, setMaxListeners } from "node:events";
import type { ChannelName } from "../../bot/channel-schema.ts";
import { type Address, type Channel, ChannelError, type Update } from "../../channels/port.ts";
import { describeError } from "../../functions/failures.ts";
import { hideValues } from "../../journal/masking.ts";
import type { Statement } from "../../store/database.ts";
import { waitingQueues } from "../../store/outbox.ts";
import type { Bot } from "../bots/bot.ts";
import { addressOf, parseDialogId } from "../dialogs/dialog-id.ts";
import type { ChannelTrouble } from "../feature.ts";
import type { Runtime } from "../runtime.ts";
import { keepSubscribed, pollForever } from "./listening.ts";
import { type Outgoing, outboxTopic, queueOf } from "./outbox.ts";
import { Sender } from "./sender.ts";

// A messenger that fails for less than this is having a hiccup, which the owner need not hear of.
const UNREACHABLE_AFTER_MS = 120_000;
// Longer than the pause between two checks of a webhook's subscription.
const RECENT_MS = 5 * 60_000;

/**
 * - `active`: updates came lately
 * - `quiet`: nobody writes, but the messenger answers and has our subscription
 * - `silent`: the messenger fails, or has not answered lately
 * - `standby`: another process listens and sends
 */
export type ChannelState = "active" | "quiet" | "silent" | "standby";

export const typingTopic = (botId: string, channel: string) => `typing/${botId}/${channel}`;

/** What this process has seen of a channel. */
export interface ChannelHealth {
  mode: "webhook" | "polling" | "direct";
  /** The last request to the messenger that went well: a poll, a check of the subscription or a send. */
  lastContactAt?: number;
  lastUpdateAt?: number;
  failingSince?: number;
  error?: string;
  unreadableUpdates: number;
}

/** One bot's live connection to one messenger. Any process takes webhooks; one of them listens and sends. */
export class ChannelLink {
  readonly runtime: Runtime;
  readonly bot: Bot;
  readonly name: string;
  readonly channel: Channel;
  readonly health: ChannelHealth;
  /** Derived from the token, so every process agrees on it and nothing needs storing. */
  readonly secret: string;
  #sender?: Sender;
  #resign?: () => Promise<void>;
  #reported?: ChannelTrouble["kind"];

  constructor(runtime: Runtime, bot: Bot, name: string, channel: Channel) {
    this.runtime = runtime;
    this.bot = bot;
    this.name = name;
    this.channel = channel;
    const settings = bot.document.channels[name as ChannelName];
    const mode = settings?.mode ?? (runtime.publicUrl ? "webhook" : "polling");
    this.health = { mode: channel.intake ? mode : "direct", unreadableUpdates: 0 };
    this.secret = createHmac("sha256", settings?.token ?? "")
      .update(`webhook ${bot.id}`)
      .digest("base64url");
  }

  get state(): ChannelState {
    const { error, lastContactAt = 0, lastUpdateAt = 0 } = this.health;
    const recently = this.runtime.now() - RECENT_MS;
    if (!this.#sender) return "standby";
    if (error || (this.channel.intake && lastContactAt < recently)) return "silent";
    return lastUpdateAt > recently ? "active" : "quiet";
  }

  start(): void {
    this.#resign = this.runtime.coordinator.lead(`${this.bot.id}/${this.name}`, (signal) => this.#lead(signal));
    // Every process that takes webhooks must know the bot's own id to recognise a mention.
    if (this.bot.document.channels[this.name as ChannelName]?.answerMentions)
      this.channel.identify().catch((error) => this.noteFailure(error));
  }

  async stop(): Promise<void> {
    await this.#resign?.();
  }

  /** Resolves when this process has nothing more to send. */
  async flush(): Promise<void> {
    await this.#sender?.idle();
  }

  async #lead(signal: AbortSignal): Promise<void> {
    const { runtime, bot, name } = this;
    setMaxListeners(0, signal);
    const resigned = once(signal, "abort");
    const sender = new Sender(this, signal);
    this.#sender = sender;
    const subscriptions = [
      runtime.coordinator.subscribe(outboxTopic(bot.id, name), (queue) => sender.wake(queue)),
      runtime.coordinator.subscribe(typingTopic(bot.id, name), (to) => sender.showTyping(JSON.parse(to))),
    ];
    for (const { queue } of await waitingQueues(runtime.db, { bot_id: bot.id, channel: name }).catch(() => []))
      sender.wake(queue);

    const { intake } = this.channel;
    if (intake) await (this.health.mode === "polling" ? pollForever : keepSubscribed)(this, intake, signal);
    await resigned;
    for (const unsubscribe of subscriptions) unsubscribe();
    await sender.idle();
    this.#sender = undefined;
  }

  acceptsSecret(given: unknown): boolean {
    const bytes = Buffer.from(typeof given === "string" ? given : "");
    return (
      this.health.mode === "webhook" &&
      bytes.length === this.secret.length &&
      timingSafeEqual(bytes, Buffer.from(this.secret))
    );
  }

  /** Stores raw updates. One that cannot be read is counted, and does not hold up the rest. */
  receive(raws: unknown[], also?: Statement[]): Promise<void> {
    const updates: Update[] = [];
    for (const raw of raws) {
      const update = this.#read(raw);
      if (update?.kind === "unreadable") {
        this.health.unreadableUpdates++;
        this.runtime.log.warn(
          { bot: this.bot.id, channel: this.name, type: update.type },
          "an update could not be read",
        );
      } else if (update) {
        this.health.lastUpdateAt = this.runtime.now();
        updates.push(update);
      }
    }
    return this.runtime.inbox.receive(this.bot, this.name, updates, also);
  }

  #read(raw: unknown) {
    try {
      return this.channel.intake?.read(raw);
    } catch (error) {
      return { kind: "unreadable", type: describeError(error) } as const;
    }
  }

  noteSuccess(): void {
    const { health } = this;
    health.lastContactAt = this.runtime.now();
    health.failingSince = health.error = undefined;
    if (this.#reported) this.report({ kind: "recovered", detail: "The messenger answers again" });
    this.#reported = undefined;
  }

  noteFailure(error: unknown): void {
    const { health, runtime } = this;
    const detail = hideValues(describeError(error), this.bot.secrets);
    if (detail !== health.error) runtime.log.warn({ bot: this.bot.id, channel: this.name }, detail);
    health.error = detail;
    health.failingSince ??= runtime.now();

    const isBadToken = error instanceof ChannelError && error.kind === "unauthorized";
    const kind = isBadToken ? "unauthorized" : "unreachable";
    if (kind === this.#reported || (!isBadToken && runtime.now() - health.failingSince < UNREACHABLE_AFTER_MS)) return;
    this.#reported = kind;
    this.report({ kind, detail });
  }

  async noteUndelivered(
    queue: string,
    item: { id: number; dialogId: string | null; to: Address; content: Outgoing },
    cause: string,
  ): Promise<void> {
    const error = hideValues(cause, this.bot.secrets);
    const dialog = item.dialogId ? parseDialogId(item.dialogId) : undefined;
    if (dialog?.channel === this.name && queueOf(addressOf(dialog)) === queue) {
      await this.runtime.inbox.postNews(dialog.id, `undelivered/${item.id}`, {
        events: [{ type: "delivery_failed", error }],
      });
    } else {
      const ref = "ref" in item.content ? item.content.ref : undefined;
      this.report({ kind: "undelivered", detail: error, queue, dialogId: dialog?.id, ref });
    }
  }

  report(trouble: Omit<ChannelTrouble, "channel">): void {
    const { runtime, bot, name: channel } = this;
    runtime.log.warn({ bot: bot.id, channel, kind: trouble.kind }, trouble.detail);
    for (const feature of runtime.features) {
      feature
        .onChannelTrouble?.(bot, { ...trouble, channel })
        .catch((err) => runtime.log.error({ err }, "an alert was not stored"));
    }
  }
}
