import type { Attachment, Button, Contact } from "../journal/events.ts";

/** Where a message goes. Ids are strings, because messengers' integers outgrow a double. */
export type Address = { user: string; chat?: string } | { user?: undefined; chat: string };

export interface Person {
  id: string;
  name?: string;
}

export interface Press {
  /** The messenger's id of this press. */
  id: string;
  payload: string;
  /** The message whose button it was. */
  messageId?: string;
}

interface UpdateBase {
  /** The same for a redelivery of this update, and for no other update of the bot. */
  key: string;
  at: number;
  from: Person;
  chat?: string;
  inGroup: boolean;
}

export type Update = UpdateBase &
  (
    | {
        kind: "message";
        text: string;
        attachments?: Attachment[];
        contact?: Contact;
        /** The id of the message that this one answers. */
        replyTo?: string;
        mentionsBot?: boolean;
      }
    | { kind: "press"; press: Press }
    /** The person blocked the bot, or the bot was removed from the group. */
    | { kind: "left" }
    /** The bot was added to the group. */
    | { kind: "joined" }
    /** The group has a new id. */
    | { kind: "moved"; newChat: string }
  );

/** An update that names nobody to answer. It is logged, counted and acknowledged. */
export interface Unreadable {
  kind: "unreadable";
  type: string;
}

/** One message, ready for the wire. */
export interface Part {
  text: string;
  html: boolean;
  /** One row. */
  buttons?: Button[];
}

export interface Intake {
  /** The header in which the messenger echoes the webhook's secret, in lower case. */
  secretHeader: string;
  /** Reads one parsed update. Types that we do not use give undefined. */
  read(update: unknown): Update | Unreadable | undefined;
  /** The URLs that the messenger now sends this bot's updates to. Rejects if it reports that `own` is out of its reach. */
  subscriptions(own?: string): Promise<string[]>;
  subscribe(url: string, secret: string): Promise<void>;
  /** Waits for updates. Passing a marker back tells the messenger that everything before it is stored. */
  poll(marker: string | undefined, signal: AbortSignal): Promise<{ updates: unknown[]; marker?: string }>;
}

/** One bot in one messenger. Each method makes a single request: queues, rates and retries are the outbox's work. */
export interface Channel {
  rate: { perSecond: number; perChatPerSecond: number };
  /** The longest message, markup included. */
  maxLength: number;
  /** Absent on a channel whose updates are handed in directly, such as the terminal. */
  intake?: Intake;
  /** Checks the token, and gives the bot's name in the messenger. */
  identify(): Promise<string>;
  /** Resolves to the message's id. */
  send(to: Address, part: Part): Promise<string>;
  /** The id of this very message, if the chat shows that it arrived since then. For a send that got no answer. */
  findDelivered?(to: Address, part: Part, since: number): Promise<string | undefined>;
  edit(to: Address, messageId: string, part: Part): Promise<void>;
  remove(to: Address, messageId: string): Promise<void>;
  acknowledge(to: Address, press: Press, effect: { toast?: string; replaceWith?: string }): Promise<void>;
  showTyping(to: Address): Promise<void>;
}

/**
 * - `temporary`: try again (429, 5xx, network)
 * - `unauthorized`: the token is bad, and everything waits for a new one
 * - `unreachable`: this chat takes no messages from the bot
 * - `rejected`: this request will never succeed
 */
export type ChannelErrorKind = "temporary" | "unauthorized" | "unreachable" | "rejected";

export class ChannelError extends Error {
  override name = "ChannelError";
  readonly kind: ChannelErrorKind;
  readonly retryAfterMs?: number;

  constructor(kind: ChannelErrorKind, message: string, retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}
