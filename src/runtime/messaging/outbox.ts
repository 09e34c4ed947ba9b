import type { Address, Press } from "../../channels/port.ts";
import type { Button } from "../../journal/events.ts";
import type { Statement } from "../../store/database.ts";
import { insertOutgoing, type QueueId } from "../../store/outbox.ts";
import type { PressEffect } from "../../turn/intake.ts";
import type { Runtime } from "../runtime.ts";

export type Outgoing =
  | {
      kind: "message";
      text: string;
      markdown?: boolean;
      buttons?: Button[];
      /** Names the message, so that replies to it can be traced. A later one with the same name replaces it. */
      ref?: string;
      /** The beginning of a streamed reply: it may be skipped for a later one. */
      draft?: boolean;
    }
  | { kind: "retract"; ref: string }
  | { kind: "acknowledge"; press: Press; effect: PressEffect };

export interface Envelope {
  botId: string;
  channel: string;
  to: Address;
  /** The dialog that it belongs to or is about. */
  dialogId?: string;
  content: Outgoing;
}

export const outboxTopic = (botId: string, channel: string) => `outbox/${botId}/${channel}`;
export const typingTopic = (botId: string, channel: string) => `typing/${botId}/${channel}`;

/** A person's chat has one queue, whether or not its id is known. */
export const queueOf = (to: Address) => (to.user === undefined ? `chat:${to.chat}` : `user:${to.user}`);

/** The way out to messengers: stored first, then sent by the process that leads the channel. */
export class Outbox {
  readonly #runtime: Runtime;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Stores messages, with `also` in the same transaction, and wakes their senders. */
  async send(envelopes: Envelope[], also: Statement[] = []): Promise<void> {
    const { db, now } = this.#runtime;
    const rows = envelopes.map(({ botId, channel, to, dialogId = null, content }) => ({
      botId,
      channel,
      queue: queueOf(to),
      dialogId,
      at: now(),
      data: JSON.stringify({ to, content }),
    }));
    await db.write([...also, ...rows.map((row) => insertOutgoing(db, row))]);
    for (const row of rows) this.wake(row);
  }

  wake({ botId, channel, queue }: QueueId): void {
    this.#runtime.coordinator.publish(outboxTopic(botId, channel), queue);
  }
}
