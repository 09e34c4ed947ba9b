import { type Address, ChannelError } from "../../channels/port.ts";
import { DAY_MS } from "../../durations.ts";
import { describeError } from "../../functions/failures.ts";
import { hideValues } from "../../journal/masking.ts";
import { deleteOutgoing, type QueueId, selectQueue } from "../../store/outbox.ts";
import { SerialRuns } from "../coordination/serial-runs.ts";
import { addressOf, parseDialogId } from "../dialogs/dialog-id.ts";
import { pause } from "../pause.ts";
import { retryPauseMs } from "./channel-health.ts";
import type { ChannelLink } from "./channel-link.ts";
import { Courier, type Queued } from "./courier.ts";
import { queueOf } from "./outbox.ts";

// An answer that could not be sent for a day is no longer an answer.
const GIVE_UP_AFTER_MS = DAY_MS;

const refOf = ({ content }: Queued) => ("ref" in content ? content.ref : undefined);
const isDraft = ({ content }: Queued) => content.kind === "message" && content.draft;

/** Delivers one channel's outbox: each chat in order, chats side by side, each item until it arrives or never can. */
export class Sender {
  readonly #link: ChannelLink;
  readonly #signal: AbortSignal;
  readonly #startedAt: number;
  readonly #courier: Courier;
  readonly #queues = new SerialRuns((queue) => this.#drain(queue));

  constructor(link: ChannelLink, signal: AbortSignal) {
    this.#link = link;
    this.#signal = signal;
    this.#startedAt = link.runtime.now();
    this.#courier = new Courier(link.runtime, link.channel, signal);
  }

  wake(queue: string): void {
    this.#queues.request(queue);
  }

  idle(): Promise<void> {
    return this.#queues.idle();
  }

  showTyping(to: Address): void {
    this.#courier.showTyping(to);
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
        await this.#courier.deliver(where, item);
        this.#link.health.noteSuccess();
        return true;
      } catch (error) {
        if (this.#signal.aborted) break;
        const kind = error instanceof ChannelError ? error.kind : "temporary";
        // A press's acknowledgement and a draft are courtesies, and must not hold up the reply behind them.
        if (item.content.kind === "acknowledge" || isDraft(item)) return true;
        const isFinal = kind === "rejected" || kind === "unreachable";
        if (isFinal || this.#link.runtime.now() - item.at > GIVE_UP_AFTER_MS) {
          await this.#giveUp(where.queue, item, describeError(error));
          return true;
        }
        this.#link.health.noteFailure(error);
        await pause(retryPauseMs(error, attempt), this.#signal);
      }
    }
    return false;
  }

  /** A client's lost message is noted in their dialog. Any other, such as a notice to staff, is the channel's trouble. */
  async #giveUp(queue: string, item: Queued, cause: string): Promise<void> {
    const { runtime, bot, name, health } = this.#link;
    const error = hideValues(cause, bot.secrets);
    const dialog = item.dialogId ? parseDialogId(item.dialogId) : undefined;
    if (dialog?.channel === name && queueOf(addressOf(dialog)) === queue) {
      await runtime.inbox.postNews(dialog.id, `undelivered/${item.id}`, {
        events: [{ type: "delivery_failed", error }],
      });
    } else {
      health.report({ kind: "undelivered", detail: error, queue, dialogId: dialog?.id, ref: refOf(item) });
    }
  }
}
