import { setTimeout as sleep } from "node:timers/promises";
import { FakeMessenger } from "./fake-messenger.ts";
import type { FakeAnswer, SeenRequest } from "./fake-server.ts";

const BOT = { id: 900, first_name: "Bot", username: "test_bot", is_bot: true };
const MAX_TEXT = 4096;
const MAX_BUTTON_BYTES = 64;
const POLL_WAIT_MS = 1000;
const TAG = /<(\/?)(b|i|u|s|code|pre|a|blockquote)(?: [^<>]*)?>/g;

interface WireButton {
  text: string;
  callback_data?: string;
  request_contact?: boolean;
}

interface WireBody {
  chat_id?: string | number;
  message_id?: number;
  text?: string;
  parse_mode?: string;
  reply_markup?: { inline_keyboard?: WireButton[][]; keyboard?: WireButton[][] };
  url?: string;
  secret_token?: string;
  offset?: number;
}

interface MessageOptions {
  user?: number;
  chat?: number;
  replyTo?: number;
  fields?: object;
}

export interface TelegramMessage {
  id: number;
  chat: number;
  text: string;
  format?: string;
  buttons: WireButton[];
  at: number;
}

const ok = (result: unknown = true) => ({ body: { ok: true, result } });
const person = (id: number) => ({ id, first_name: "Client", is_bot: false });
const chatWithId = (id: number) => ({ id, type: id < 0 ? "supergroup" : "private" });
const seconds = () => Math.floor(Date.now() / 1000);

/** What a reader sees of HTML. Undefined when a tag is unknown or unbalanced. */
function visibleText(html: string): string | undefined {
  const open: string[] = [];
  for (const [, closing, name = ""] of html.matchAll(TAG)) {
    if (!closing) open.push(name);
    else if (open.pop() !== name) return undefined;
  }
  const text = html.replace(TAG, "");
  return open.length > 0 || text.includes("<") ? undefined : text.replace(/&(lt|gt|amp);/g, "_");
}

/** The Telegram Bot API on loopback. It enforces the token, the limits, the markup, the pace in a chat and the offset. */
export class FakeTelegram extends FakeMessenger<TelegramMessage, { update_id: number }> {
  perChatPerSecond = 1;
  /** Telegram starts this anew, at random, after a silent week. */
  nextUpdateId = 1000;
  protected readonly secretHeader = "x-telegram-bot-api-secret-token";
  readonly #lastIds = new Map<number, number>();

  static start(token = "900:telegram-test-token"): Promise<FakeTelegram> {
    return new FakeTelegram(token).listen();
  }

  static chatOf = (user: number) => user;

  /** An error in Telegram's form, for `fault`. */
  static refusal(status: number, description: string, parameters?: object): FakeAnswer {
    return { status, body: { ok: false, error_code: status, description, parameters } };
  }

  /** A `message` update. A negative `chat` is a group, and `fields` are more fields of the message. */
  messageUpdate(text: string | undefined, { user = 501, chat = user, replyTo, fields }: MessageOptions = {}) {
    const place = { date: seconds(), chat: chatWithId(chat) };
    const reply_to_message = replyTo && { ...place, message_id: replyTo, from: BOT };
    const message = {
      ...place,
      message_id: this.#nextIdIn(chat),
      from: person(user),
      text,
      reply_to_message,
      ...fields,
    };
    return { update_id: this.nextUpdateId++, message };
  }

  pressUpdate({ id, chat, buttons }: TelegramMessage, button: number, user = 501) {
    const message = { message_id: id, date: seconds(), chat: chatWithId(chat) };
    const press = {
      id: `press${this.nextUpdateId}`,
      from: person(user),
      data: buttons[button]?.callback_data,
      message,
    };
    return { update_id: this.nextUpdateId++, callback_query: press };
  }

  /** The bot was blocked or removed ("kicked"), or let in again ("member"). */
  membershipUpdate(status: string, { user = 501, chat = user }: { user?: number; chat?: number } = {}) {
    const change = {
      from: person(user),
      chat: chatWithId(chat),
      date: seconds(),
      new_chat_member: { user: BOT, status },
    };
    return { update_id: this.nextUpdateId++, my_chat_member: change };
  }

  #nextIdIn(chat: number): number {
    const id = (this.#lastIds.get(chat) ?? 0) + 1;
    this.#lastIds.set(chat, id);
    return id;
  }

  async answer({ path, body }: SeenRequest): Promise<FakeAnswer> {
    const [, token, method] = path.split("/");
    if (token !== `bot${this.token}`) return FakeTelegram.refusal(401, "Unauthorized");
    const sent = (body ?? {}) as WireBody;
    const key = `${sent.chat_id}:${sent.message_id}`;
    const known = this.messages.get(key);
    switch (method) {
      case "getMe":
        return ok(BOT);
      case "getWebhookInfo":
        return ok({ url: this.subscriptions[0]?.url ?? "", pending_update_count: 0 });
      case "setWebhook":
        if (!sent.url?.startsWith("https://")) return badRequest("bad webhook: An HTTPS URL must be provided");
        if (!/^[\w-]{1,256}$/.test(sent.secret_token ?? "_"))
          return badRequest("secret token contains unallowed characters");
        this.subscriptions = [{ url: sent.url, secret: sent.secret_token }];
        return ok();
      case "getUpdates":
        return this.#updatesFrom(sent.offset ?? 0);
      case "sendMessage":
        return this.#show(Number(sent.chat_id), sent);
      case "editMessageText":
        return known ? this.#show(known.chat, sent, known) : badRequest("message to edit not found");
      case "deleteMessage":
        return this.messages.delete(key) ? ok() : badRequest("message to delete not found");
      case "answerCallbackQuery":
      case "sendChatAction":
        return ok();
      default:
        return FakeTelegram.refusal(404, "Not Found");
    }
  }

  /** An offset forgets every update below it. */
  async #updatesFrom(offset: number): Promise<FakeAnswer> {
    if (this.subscriptions.length > 0)
      return FakeTelegram.refusal(409, "Conflict: can't use getUpdates method while webhook is active");
    const unconfirmed = () => this.backlog.filter(({ update_id }) => update_id >= offset);
    this.backlog = unconfirmed();
    for (let waited = 0; unconfirmed().length === 0 && waited < POLL_WAIT_MS; waited += 10) await sleep(10);
    return ok(unconfirmed().slice(0, 100));
  }

  #show(
    chat: number,
    { text = "", parse_mode: format, reply_markup: markup }: WireBody,
    old?: TelegramMessage,
  ): FakeAnswer {
    const visible = format ? visibleText(text) : text;
    const buttons = (markup?.inline_keyboard ?? markup?.keyboard ?? []).flat();
    if (visible === undefined) return badRequest("can't parse entities");
    if (!visible.trim()) return badRequest("message text is empty");
    if (visible.length > MAX_TEXT) return badRequest("message is too long");
    if (buttons.some(({ callback_data: data = "" }) => Buffer.byteLength(data) > MAX_BUTTON_BYTES))
      return badRequest("BUTTON_DATA_INVALID");
    if (markup?.keyboard && (old || chat < 0)) return badRequest("inline keyboard expected");
    if (old?.text === text && JSON.stringify(old.buttons) === JSON.stringify(buttons))
      return badRequest("message is not modified");
    const at = Date.now();
    const lastSecond = this.shown.filter((message) => message.chat === chat && at - message.at < 1000);
    if (lastSecond.length >= this.perChatPerSecond)
      return FakeTelegram.refusal(429, "Too Many Requests: retry after 1", { retry_after: 1 });

    const message = { id: old?.id ?? this.#nextIdIn(chat), chat, text, format, buttons, at };
    this.messages.set(`${chat}:${message.id}`, message);
    this.shown.push(message);
    return ok({ message_id: message.id, date: seconds(), chat: chatWithId(chat), text });
  }
}

const badRequest = (cause: string) => FakeTelegram.refusal(400, `Bad Request: ${cause}`);
