import { setTimeout as sleep } from "node:timers/promises";
import { FakeMessenger } from "./fake-messenger.ts";
import type { FakeAnswer, SeenRequest } from "./fake-server.ts";

const BOT = { user_id: 900, first_name: "Bot", username: "test_bot", is_bot: true };
const MAX_TEXT = 4000;
// A dialog's id is not its user's id, and code that mixes them up must fail here too.
const CHAT_OFFSET = 7000;
const POLL_WAIT_MS = 1000;

interface WireButton {
  type: string;
  text: string;
  payload?: string;
}

interface WireBody {
  text?: string;
  format?: string;
  attachments?: { type: string; payload: { buttons: WireButton[][] } }[];
}

interface MessageOptions {
  user?: number;
  chat?: number;
  replyTo?: string;
  attachments?: unknown[];
}

export interface MaxMessage {
  mid: string;
  chat: number;
  text: string;
  format?: string;
  buttons: WireButton[];
  at: number;
}

const refusal = (status: number, code: string, message: string) => ({ status, body: { code, message } });
const badPayload = (message: string) => refusal(400, "proto.payload", message);
const OK = { body: { success: true } };
const person = (user_id: number) => ({ user_id, first_name: "Client", is_bot: false });
const recipientIn = (chat: number) => ({ chat_id: chat, chat_type: chat < 0 ? "chat" : "dialog" });
const listed = ({ mid, text, buttons, at }: MaxMessage) => ({
  timestamp: at,
  sender: BOT,
  body: { mid, text, attachments: [{ type: "inline_keyboard", payload: { buttons: [buttons] } }] },
});

/** The MAX Bot API on loopback. It enforces the token, the text limit, the pace in a chat and the polling marker. */
export class FakeMax extends FakeMessenger<MaxMessage> {
  perChatPerSecond = 2;
  protected readonly secretHeader = "x-max-bot-api-secret";
  #serial = 0;

  static start(token = "max-test-token"): Promise<FakeMax> {
    return new FakeMax(token).listen();
  }

  static chatOf = (user: number) => user + CHAT_OFFSET;

  /** A `message_created` update. A negative `chat` is a group. */
  messageUpdate(text: string, { user = 501, chat = FakeMax.chatOf(user), replyTo, attachments }: MessageOptions = {}) {
    const timestamp = Date.now();
    const body = { mid: `mid.in${++this.#serial}`, text, attachments };
    const link = replyTo ? { type: "reply", sender: BOT, message: { mid: replyTo } } : undefined;
    return {
      update_type: "message_created",
      timestamp,
      message: { timestamp, sender: person(user), recipient: recipientIn(chat), body, link },
    };
  }

  pressUpdate(message: MaxMessage, button: number, user = 501) {
    const timestamp = Date.now();
    const callback = {
      callback_id: `${++this.#serial}:${message.mid}`,
      timestamp,
      payload: message.buttons[button]?.payload,
      user: person(user),
    };
    const pressed = { sender: BOT, recipient: recipientIn(message.chat), body: { mid: message.mid } };
    return { update_type: "message_callback", timestamp, callback, message: pressed };
  }

  async answer({ method, path, query, headers, body }: SeenRequest): Promise<FakeAnswer> {
    if (headers.authorization !== this.token) return refusal(401, "verify.token", "Invalid access_token");
    const sent = (body ?? {}) as WireBody & { url: string; notification?: string; message?: WireBody };
    const known = this.messages.get(query.get("message_id") ?? query.get("callback_id")?.split(":")[1] ?? "");
    switch (`${method} ${path}`) {
      case "GET /me":
        return { body: BOT };
      case "GET /subscriptions":
        return { body: { subscriptions: this.subscriptions.map(({ url }) => ({ url })) } };
      case "POST /subscriptions":
        if (!sent.url.startsWith("https://")) return badPayload("Only HTTPS is allowed");
        this.subscriptions = [...this.subscriptions.filter(({ url }) => url !== sent.url), sent];
        return OK;
      case "GET /updates":
        return this.#updatesFrom(query.get("marker"));
      case "POST /messages": {
        const chat = query.has("chat_id") ? Number(query.get("chat_id")) : FakeMax.chatOf(Number(query.get("user_id")));
        const mid = `mid.out${++this.#serial}`;
        return this.#show({ mid, chat, buttons: [] }, sent) ?? { body: { message: { body: { mid } } } };
      }
      case "GET /messages": {
        const inChat = [...this.messages.values()].filter(({ chat }) => chat === Number(query.get("chat_id")));
        return { body: { messages: inChat.reverse().map(listed) } };
      }
      case "PUT /messages":
        return known ? (this.#show(known, sent) ?? OK) : { body: { success: false, message: "Error on message edit" } };
      case "DELETE /messages":
        return { body: { success: this.messages.delete(known?.mid ?? "") } };
      case "POST /answers":
        if (!sent.notification && !sent.message) return badPayload("Empty answer");
        return (known && sent.message && this.#show(known, sent.message)) || OK;
      default:
        return path.endsWith("/actions") ? OK : refusal(404, "method.not.found", path);
    }
  }

  /** With no marker, only the latest update is promised. */
  async #updatesFrom(marker: string | null): Promise<FakeAnswer> {
    const from = marker === null ? Math.max(0, this.backlog.length - 1) : Number(marker);
    for (let waited = 0; this.backlog.length <= from && waited < POLL_WAIT_MS; waited += 10) await sleep(10);
    return { body: { updates: this.backlog.slice(from), marker: this.backlog.length } };
  }

  /** Gives the refusal, if there is one. */
  #show(
    { mid, chat, buttons }: Pick<MaxMessage, "mid" | "chat" | "buttons">,
    { text = "", format, attachments }: WireBody,
  ): FakeAnswer | undefined {
    if (!text.trim()) return badPayload("Empty message");
    if (text.length > MAX_TEXT) return badPayload(`Field 'text' size (${text.length}) must be at most ${MAX_TEXT}`);
    if (format === "html" && /<(?!\/?[a-z]+[ >])/.test(text)) return badPayload("Invalid markup");
    const at = Date.now();
    const lastSecond = this.shown.filter((message) => message.chat === chat && at - message.at < 1000);
    if (lastSecond.length >= this.perChatPerSecond) return refusal(429, "too.many.requests", "Too many requests");

    const message = {
      mid,
      chat,
      text,
      format,
      at,
      buttons: attachments?.flatMap(({ payload }) => payload.buttons.flat()) ?? buttons,
    };
    this.messages.set(mid, message);
    this.shown.push(message);
    return undefined;
  }
}
