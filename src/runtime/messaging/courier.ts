import { LRUCache } from "lru-cache";
import { withoutMarkup } from "../../channels/markdown.ts";
import { type Address, type Channel, ChannelError, type Part } from "../../channels/port.ts";
import { renderParts } from "../../channels/render.ts";
import { findSent, notePartsSent, type QueueId, rememberSent } from "../../store/outbox.ts";
import { pause } from "../pause.ts";
import type { Runtime } from "../runtime.ts";
import type { Outgoing } from "./outbox.ts";
import { Pacer } from "./pacer.ts";

const EDIT_GAP_MS = 1000;
const MAX_LOOKS = 3;
const REMEMBERED_CHATS = 2000;

/** An item of the outbox, and how far its delivery has got. */
export interface Queued {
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

type Message = Extract<Outgoing, { kind: "message" }>;

/** What a sent message is remembered under. */
const sentAs = ({ botId, channel, queue }: QueueId, ref: string) => ({
  bot_id: botId,
  ref,
  queue: `${channel}/${queue}`,
});

/** Makes one attempt to bring an item into its chat, within the messenger's rates. Order and retries are the sender's. */
export class Courier {
  readonly #runtime: Runtime;
  readonly #channel: Channel;
  readonly #signal: AbortSignal;
  readonly #pacer: Pacer;
  readonly #lastRequestAt = new LRUCache<string, number>({ max: REMEMBERED_CHATS });

  constructor(runtime: Runtime, channel: Channel, signal: AbortSignal) {
    this.#runtime = runtime;
    this.#channel = channel;
    this.#signal = signal;
    this.#pacer = new Pacer(channel.rate.perSecond);
  }

  /** Replies go first: a typing notice is sent only when nothing is waiting for the rate. */
  showTyping(to: Address): void {
    if (!this.#pacer.isFree) return;
    void this.#pacer.takeTurn();
    this.#channel.showTyping(to).catch(() => {});
  }

  async deliver(where: QueueId, item: Queued): Promise<void> {
    const { to, content } = item;
    if (content.kind === "acknowledge") {
      return this.#paced(where.queue, () => this.#channel.acknowledge(to, content.press, content.effect));
    }
    const shown = content.ref ? await findSent(this.#runtime.db, sentAs(where, content.ref)) : undefined;
    if (content.kind === "message") return this.#deliverParts(where, item, content, shown?.message_id);
    if (shown) await this.#paced(where.queue, () => this.#channel.remove(to, shown.message_id));
  }

  /** Goes on from the last part that was sent. The first part takes the place of the message `shownId`. */
  async #deliverParts(where: QueueId, item: Queued, message: Message, shownId?: string): Promise<void> {
    const { db } = this.#runtime;
    const rendered = renderParts(message.text, message.markdown ?? false, this.#channel.maxLength);
    const parts = message.draft ? rendered.slice(0, 1) : rendered;
    for (let index = item.partsSent; index < parts.length; index++) {
      const isLast = index === parts.length - 1;
      const part = { ...(parts[index] as Part), buttons: isLast ? message.buttons : undefined };
      const replacing = index === 0 ? shownId : undefined;
      // Markup that the messenger will not take costs the formatting, never the reply.
      const messageId = await this.#show(where.queue, item, part, replacing).catch((error) => {
        if (!part.html || error.kind !== "rejected") throw error;
        return this.#show(where.queue, item, { ...part, text: withoutMarkup(part.text), html: false }, replacing);
      });
      item.partsSent = index + 1;

      const progress = isLast ? [] : [notePartsSent(db, item.id, item.partsSent)];
      if (message.ref && messageId !== shownId) {
        const name = sentAs(where, index === 0 ? message.ref : `${message.ref}/${index}`);
        progress.push(rememberSent(db, { ...name, message_id: messageId, dialog_id: item.dialogId, at: item.at }));
      }
      if (progress.length > 0) await this.#runtime.untilStored(() => db.write(progress));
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
    this.#runtime.coordinator.term();
    this.#signal.throwIfAborted();
    try {
      return await request();
    } finally {
      this.#lastRequestAt.set(queue, performance.now());
    }
  }
}
