import { LRUCache } from "lru-cache";
import { withoutMarkup } from "../../channels/markdown.ts";
import { type Address, type Channel, ChannelError, type Part } from "../../channels/port.ts";
import { renderParts } from "../../channels/render.ts";
import { describeError } from "../../functions/failures.ts";
import { backoffMs } from "../../net/backoff.ts";
import {
  deleteOutgoing,
  findSent,
  notePartsSent,
  type QueueId,
  rememberSent,
  selectQueue,
} from "../../store/outbox.ts";
import { SerialRuns } from "../coordination/serial-runs.ts";
import { pause } from "../pause.ts";
import type { ChannelLink } from "./channel-link.ts";
import type { Outgoing } from "./outbox.ts";
import { Pacer } from "./pacer.ts";

const EDIT_GAP_MS = 1000;
const MAX_LOOKS = 3;
const LONGEST_BACKOFF_MS = 60_000;
// An answer that could not be sent for a day is no longer an answer.
const GIVE_UP_AFTER_MS = 24 * 3_600_000;

interface Queued {
  id: number;
  dialogId: string | null;
  at: number;
  partsSent: number;
  to: Address;
  content: Outgoing;
  /** Its next part may have reached the chat since then, though nobody heard back. */
  inDoubtSince?: number;
  failedLooks?: number;
}

const refOf = ({ content }: Queued) => ("ref" in content ? content.ref : undefined);
const isDraft = ({ content }: Queued) => content.kind === "message" && content.draft;

/** Delivers one channel's outbox: each chat in order, chats side by side, all within the messenger's rates. */
export class Sender {
  readonly #link: ChannelLink;
  readonly #channel: Channel;
  readonly #signal: AbortSignal;
  readonly #startedAt: number;
  readonly #pacer: Pacer;
  readonly #lastRequestAt = new LRUCache<string, number>({ max: 2000 });
  readonly #queues = new SerialRuns((queue) => this.#drain(queue));

  constructor(link: ChannelLink, signal: AbortSignal) {
    this.#link = link;
    this.#channel = link.channel;
    this.#signal = signal;
    this.#startedAt = link.runtime.now();
    this.#pacer = new Pacer(link.channel.rate.perSecond);
  }

  wake(queue: string): void {
    this.#queues.request(queue);
  }

  idle(): Promise<void> {
    return this.#queues.idle();
  }

  /** Replies go first: a typing notice is sent only when nothing is waiting for the rate. */
  showTyping(to: Address): void {
    if (!this.#pacer.isFree) return;
    void this.#pacer.takeTurn();
    this.#channel.showTyping(to).catch(() => {});
  }

  async #drain(queue: string): Promise<void> {
    const { runtime, bot, name } = this.#link;
    const where = { botId: bot.id, channel: name, queue };
    try {
      const rows = await runtime.db.read(selectQueue(runtime.db, where));
      const waiting = rows.map(
        (row): Queued => ({
          ...JSON.parse(row.data),
          id: row.id,
          dialogId: row.dialog_id,
          at: row.at,
          partsSent: row.parts_sent,
        }),
      );
      // Whoever sent before us may have died between sending the first of these and recording it.
      if (waiting[0] && waiting[0].at < this.#startedAt) waiting[0].inDoubtSince = waiting[0].at;
      for (const [index, item] of waiting.entries()) {
        const isOvertaken = isDraft(item) && waiting.slice(index + 1).some((later) => refOf(later) === refOf(item));
        if (!isOvertaken && !(await this.#deliverWithRetries(where, item))) return;
        await runtime.untilStored(() => runtime.db.write([deleteOutgoing(runtime.db, item)]));
      }
    } catch (error) {
      runtime.log.error({ err: error, ...where }, "the outbox could not be read; the sweep will try again");
    }
  }

  /** False when the sender is stopping, and the item stays for the next one. */
  async #deliverWithRetries(where: QueueId, item: Queued): Promise<boolean> {
    for (let attempt = 0; !this.#signal.aborted; attempt++) {
      try {
        await this.#deliver(where, item);
        this.#link.noteSuccess();
        return true;
      } catch (error) {
        if (this.#signal.aborted) break;
        const kind = error instanceof ChannelError ? error.kind : "temporary";
        // A press's acknowledgement and a draft are courtesies, and must not hold up the reply behind them.
        if (item.content.kind === "acknowledge" || isDraft(item)) return true;
        const isFinal = kind === "rejected" || kind === "unreachable";
        if (isFinal || this.#link.runtime.now() - item.at > GIVE_UP_AFTER_MS) {
          await this.#link.noteUndelivered(where.queue, item, describeError(error));
          return true;
        }
        this.#link.noteFailure(error);
        const asked = error instanceof ChannelError ? error.retryAfterMs : undefined;
        await pause(asked ?? backoffMs(attempt, 1000, LONGEST_BACKOFF_MS), this.#signal);
      }
    }
    return false;
  }

  async #deliver(where: QueueId, item: Queued): Promise<void> {
    const { to, content } = item;
    const { db } = this.#link.runtime;
    if (content.kind === "acknowledge") {
      return this.#paced(where.queue, () => this.#channel.acknowledge(to, content.press, content.effect));
    }
    const queue = `${where.channel}/${where.queue}`;
    const shown = content.ref ? await findSent(db, { bot_id: where.botId, ref: content.ref, queue }) : undefined;
    if (content.kind === "retract") {
      return shown && this.#paced(where.queue, () => this.#channel.remove(to, shown.message_id));
    }

    const parts = renderParts(content.text, content.markdown ?? false, this.#channel.maxLength).slice(
      0,
      content.draft ? 1 : undefined,
    );
    for (let index = item.partsSent; index < parts.length; index++) {
      const isLast = index === parts.length - 1;
      const part = { ...(parts[index] as Part), buttons: isLast ? content.buttons : undefined };
      const show = (version: Part) =>
        this.#show(where.queue, item, version, index === 0 ? shown?.message_id : undefined);
      // Markup that the messenger will not take costs the formatting, never the reply.
      const messageId = await show(part).catch((error) => {
        if (!part.html || error.kind !== "rejected") throw error;
        return show({ ...part, text: withoutMarkup(part.text), html: false });
      });
      item.partsSent = index + 1;

      const progress = isLast ? [] : [notePartsSent(db, item.id, item.partsSent)];
      if (content.ref && messageId !== shown?.message_id) {
        const ref = index === 0 ? content.ref : `${content.ref}/${index}`;
        progress.push(
          rememberSent(db, {
            bot_id: where.botId,
            ref,
            queue,
            message_id: messageId,
            dialog_id: item.dialogId,
            at: item.at,
          }),
        );
      }
      if (progress.length > 0) await this.#link.runtime.untilStored(() => db.write(progress));
    }
  }

  /** Edits the message that is being replaced. If that is refused, it is removed and a new one is sent. */
  async #show(queue: string, item: Queued, part: Part, replacing?: string): Promise<string> {
    const { to } = item;
    if (replacing) {
      try {
        await this.#paced(queue, () => this.#channel.edit(to, replacing, part), EDIT_GAP_MS);
        return replacing;
      } catch (error) {
        if (!(error instanceof ChannelError) || error.kind === "temporary" || error.kind === "unauthorized")
          throw error;
        await this.#paced(queue, () => this.#channel.remove(to, replacing)).catch(() => {});
      }
    }
    const messageId =
      (await this.#findDelivered(item, part)) ?? (await this.#paced(queue, () => this.#send(item, part)));
    item.inDoubtSince = undefined;
    return messageId;
  }

  #send(item: Queued, part: Part): Promise<string> {
    const began = Date.now();
    return this.#channel.send(item.to, part).catch((error) => {
      // A refusal that says when to come back has surely delivered nothing.
      if (error.retryAfterMs === undefined) item.inDoubtSince ??= began;
      throw error;
    });
  }

  /** Messengers have no idempotency key. If the chat cannot be read, a second copy is better than none. */
  async #findDelivered(item: Queued, part: Part): Promise<string | undefined> {
    if (item.inDoubtSince === undefined || !this.#channel.findDelivered) return undefined;
    await this.#pacer.takeTurn(this.#signal);
    return this.#channel.findDelivered(item.to, part, item.inDoubtSince).catch((error) => {
      item.failedLooks = (item.failedLooks ?? 0) + 1;
      if (error instanceof ChannelError && error.kind === "temporary" && item.failedLooks < MAX_LOOKS) throw error;
      return undefined;
    });
  }

  async #paced<T>(queue: string, request: () => Promise<T>, leastGapMs = 0): Promise<T> {
    const gapMs = Math.max(1000 / this.#channel.rate.perChatPerSecond, leastGapMs);
    const waitMs = (this.#lastRequestAt.get(queue) ?? Number.NEGATIVE_INFINITY) + gapMs - performance.now();
    if (waitMs >= 1) await pause(Math.ceil(waitMs) + 1, this.#signal);
    await this.#pacer.takeTurn(this.#signal);
    // A process that has just woken from a freeze learns here that it no longer leads.
    this.#link.runtime.coordinator.term();
    this.#signal.throwIfAborted();
    try {
      return await request();
    } finally {
      this.#lastRequestAt.set(queue, performance.now());
    }
  }
}
