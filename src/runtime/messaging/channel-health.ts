import { ChannelError } from "../../channels/port.ts";
import { MINUTE_MS } from "../../durations.ts";
import { describeError } from "../../functions/failures.ts";
import { hideValues } from "../../journal/masking.ts";
import { backoffMs } from "../../net/backoff.ts";
import type { Bot } from "../bots/bot.ts";
import type { ChannelTrouble } from "../feature.ts";
import type { Runtime } from "../runtime.ts";

// A messenger that fails for less than this is having a hiccup, which the owner need not hear of.
const UNREACHABLE_AFTER_MS = 2 * MINUTE_MS;
const FIRST_BACKOFF_MS = 1000;
const LONGEST_BACKOFF_MS = MINUTE_MS;

/** How long to wait after a failed request: as long as the messenger asks, or else longer with each attempt. */
export function retryPauseMs(error: unknown, attempt: number): number {
  const asked = error instanceof ChannelError ? error.retryAfterMs : undefined;
  return asked ?? backoffMs(attempt, FIRST_BACKOFF_MS, LONGEST_BACKOFF_MS);
}

/** What this process has seen of a channel. It tells the features of trouble that lasts, and of its end. */
export class ChannelHealth {
  /** The last request to the messenger that went well: a poll, a check of the subscription or a send. */
  lastContactAt?: number;
  lastUpdateAt?: number;
  failingSince?: number;
  error?: string;
  unreadableUpdates = 0;
  readonly #runtime: Runtime;
  readonly #bot: Bot;
  readonly #channel: string;
  #reported?: ChannelTrouble["kind"];

  constructor(runtime: Runtime, bot: Bot, channel: string) {
    this.#runtime = runtime;
    this.#bot = bot;
    this.#channel = channel;
  }

  noteUpdate(): void {
    this.lastUpdateAt = this.#runtime.now();
  }

  noteUnreadable(type: string): void {
    this.unreadableUpdates++;
    this.#warn("an update could not be read", { type });
  }

  noteSuccess(): void {
    this.lastContactAt = this.#runtime.now();
    this.failingSince = undefined;
    this.error = undefined;
    if (this.#reported) this.report({ kind: "recovered", detail: "The messenger answers again" });
    this.#reported = undefined;
  }

  noteFailure(error: unknown): void {
    const now = this.#runtime.now();
    const detail = hideValues(describeError(error), this.#bot.secrets);
    if (detail !== this.error) this.#warn(detail);
    this.error = detail;
    this.failingSince ??= now;

    const isBadToken = error instanceof ChannelError && error.kind === "unauthorized";
    const isHiccup = !isBadToken && now - this.failingSince < UNREACHABLE_AFTER_MS;
    const kind = isBadToken ? "unauthorized" : "unreachable";
    if (isHiccup || kind === this.#reported) return;
    this.#reported = kind;
    this.report({ kind, detail });
  }

  report(trouble: Omit<ChannelTrouble, "channel">): void {
    const { features, log } = this.#runtime;
    this.#warn(trouble.detail, { kind: trouble.kind });
    for (const feature of features) {
      feature
        .onChannelTrouble?.(this.#bot, { ...trouble, channel: this.#channel })
        .catch((err) => log.error({ err }, "an alert was not stored"));
    }
  }

  #warn(message: string, fields?: object): void {
    this.#runtime.log.warn({ bot: this.#bot.id, channel: this.#channel, ...fields }, message);
  }
}
