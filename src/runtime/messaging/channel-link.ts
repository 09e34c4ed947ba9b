import { createHmac } from "node:crypto";
import { once, setMaxListeners } from "node:events";
import type { Channel, Update } from "../../channels/port.ts";
import { MINUTE_MS } from "../../durations.ts";
import { describeError } from "../../functions/failures.ts";
import { isSameSecret } from "../../net/same-secret.ts";
import type { Statement } from "../../store/database.ts";
import { waitingQueues } from "../../store/outbox.ts";
import { type Bot, channelSettingsOf } from "../bots/bot.ts";
import type { Runtime } from "../runtime.ts";
import { ChannelHealth } from "./channel-health.ts";
import { keepSubscribed, pollForever } from "./listening.ts";
import { outboxTopic, typingTopic } from "./outbox.ts";
import { Sender } from "./sender.ts";

// Longer than the pause between two checks of a webhook's subscription.
const RECENT_MS = 5 * MINUTE_MS;

/**
 * - `active`: updates came lately
 * - `quiet`: nobody writes, but the messenger answers and has our subscription
 * - `silent`: the messenger fails, or has not answered lately
 * - `standby`: another process listens and sends
 */
export type ChannelState = "active" | "quiet" | "silent" | "standby";

/** One bot's live connection to one messenger. Any process takes webhooks; one of them listens and sends. */
export class ChannelLink {
  readonly runtime: Runtime;
  readonly bot: Bot;
  readonly name: string;
  readonly channel: Channel;
  readonly mode: "webhook" | "polling" | "direct";
  readonly health: ChannelHealth;
  /** Derived from the token, so every process agrees on it and nothing needs storing. */
  readonly secret: string;
  #sender?: Sender;
  #resign?: () => Promise<void>;

  constructor(runtime: Runtime, bot: Bot, name: string, channel: Channel) {
    this.runtime = runtime;
    this.bot = bot;
    this.name = name;
    this.channel = channel;
    const settings = channelSettingsOf(bot, name);
    const mode = settings?.mode ?? (runtime.publicUrl ? "webhook" : "polling");
    this.mode = channel.intake ? mode : "direct";
    this.health = new ChannelHealth(runtime, bot, name);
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
    if (channelSettingsOf(this.bot, this.name)?.answerMentions)
      this.channel.identify().catch((error) => this.health.noteFailure(error));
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
    const waiting = await waitingQueues(runtime.db, { bot_id: bot.id, channel: name }).catch(() => []);
    for (const { queue } of waiting) sender.wake(queue);

    const { intake } = this.channel;
    const listen = this.mode === "polling" ? pollForever : keepSubscribed;
    if (intake) await listen(this, intake, signal);
    await resigned;
    for (const unsubscribe of subscriptions) unsubscribe();
    await sender.idle();
    this.#sender = undefined;
  }

  acceptsSecret(given: unknown): boolean {
    return this.mode === "webhook" && typeof given === "string" && isSameSecret(given, this.secret);
  }

  /** Stores raw updates. One that cannot be read is counted, and does not hold up the rest. */
  receive(raws: unknown[], also?: Statement[]): Promise<void> {
    const updates: Update[] = [];
    for (const raw of raws) {
      const update = this.#read(raw);
      if (update?.kind === "unreadable") {
        this.health.noteUnreadable(update.type);
      } else if (update) {
        this.health.noteUpdate();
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
}
