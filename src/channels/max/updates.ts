import { createHmac } from "node:crypto";
import type { Attachment, Contact } from "../../journal/events.ts";
import { isObject } from "../../net/json.ts";
import { contactWith } from "../contact.ts";
import type { Person, Unreadable, Update } from "../port.ts";

/** An int64: a number, or its digits when it is too large for one. */
type Id = number | string;

interface User {
  user_id?: Id;
  first_name?: string;
  last_name?: string | null;
  is_bot?: boolean;
}

interface WireAttachment {
  type?: string;
  payload?: { url?: string; vcf_info?: string; hash?: string; max_info?: User | null };
  filename?: string;
  transcription?: string | null;
  latitude?: number;
  longitude?: number;
}

interface Body {
  mid?: string;
  text?: string | null;
  attachments?: WireAttachment[] | null;
  markup?: { type?: string; user_id?: Id }[] | null;
}

interface Message {
  sender?: User | null;
  recipient?: { chat_id?: Id; chat_type?: string };
  body?: Body | null;
  link?: { type?: string; message?: Body; sender?: User | null } | null;
}

/** Real traffic omits fields that the schema requires, so nothing is taken for granted. */
interface WireUpdate {
  update_type?: string;
  timestamp?: number;
  message?: Message | null;
  callback?: { callback_id?: string; timestamp?: number; payload?: string; user?: User };
  chat_id?: Id;
  user?: User;
  payload?: string | null;
}

export interface BotIdentity {
  token: string;
  id?: string;
  username?: string;
}

export const UPDATE_TYPES = [
  "message_created",
  "message_callback",
  "bot_started",
  "bot_stopped",
  "bot_added",
  "bot_removed",
];

const ATTACHMENT_TYPES: Record<string, Attachment["type"]> = {
  image: "image",
  file: "file",
  audio: "voice",
  video: "video",
  sticker: "sticker",
  location: "location",
};
// A link's preview and our own keyboard are not things that the client sent.
const NOT_ATTACHMENTS = ["share", "inline_keyboard", "contact"];
const VCARD_PHONE = /^TEL[^:\n]*:(.+)$/m;

const idOf = (id: Id | undefined | null) => (/^-?\d+$/.test(String(id)) ? String(id) : undefined);
const textOf = (text: unknown) => (typeof text === "string" ? text : "");

function senderOf(user: User | null | undefined): Person | undefined {
  const id = idOf(user?.user_id);
  return id ? { id, name: `${textOf(user?.first_name)} ${textOf(user?.last_name)}`.trim() || undefined } : undefined;
}

function attachmentOf({ type = "", payload, filename, latitude, longitude }: WireAttachment): Attachment {
  const detail = type === "location" ? `${latitude}, ${longitude}` : textOf(filename) || undefined;
  return { type: ATTACHMENT_TYPES[type] ?? "other", url: payload?.url, detail };
}

/** A card from the address book has no hash, and a forwarded one has somebody else's id. */
function contactOf(attachment: WireAttachment | undefined, from: Person, token: string): Contact | undefined {
  const { vcf_info: card, hash, max_info: owner } = attachment?.payload ?? {};
  const number = textOf(card).match(VCARD_PHONE)?.[1];
  if (!card || !number) return undefined;
  const verified = hash === createHmac("sha256", token).update(card).digest("hex") && idOf(owner?.user_id) === from.id;
  return contactWith(number, verified);
}

function readMessage({ sender, body, link }: Message, from: Person, bot: BotIdentity) {
  if (sender?.is_bot) return undefined;
  const forwarded = link?.type === "forward" ? link.message : undefined;
  const all = [...(body?.attachments ?? []), ...(forwarded?.attachments ?? [])];
  // A voice note that MAX has transcribed is as good as text.
  const attachments = all
    .filter((item) => !NOT_ATTACHMENTS.includes(item.type ?? "") && !item.transcription)
    .map(attachmentOf);
  const text = [body?.text, forwarded?.text, ...all.map((item) => item.transcription)]
    .map(textOf)
    .filter(Boolean)
    .join("\n");
  const isReply = link?.type === "reply";
  const mentioned = [...(body?.markup ?? []).map((mark) => mark.user_id), isReply ? link.sender?.user_id : undefined];
  const card = body?.attachments?.find((item) => item.type === "contact");
  return {
    kind: "message",
    text,
    attachments: attachments.length > 0 ? attachments : undefined,
    contact: contactOf(card, from, bot.token),
    replyTo: isReply ? link.message?.mid : undefined,
    mentionsBot:
      mentioned.some((id) => id && idOf(id) === bot.id) || Boolean(bot.username && text.includes(`@${bot.username}`)),
  } as const;
}

/** MAX gives updates no id, so the key is made of what stays the same in a redelivery. */
export function readUpdate(raw: unknown, bot: BotIdentity): Update | Unreadable | undefined {
  const update: WireUpdate = isObject(raw) ? raw : {};
  const { update_type: type = "", timestamp, message, callback } = update;
  if (!UPDATE_TYPES.includes(type)) return undefined;

  const from = senderOf(type === "message_created" ? message?.sender : (callback?.user ?? update.user));
  if (!from) return { kind: "unreadable", type };
  const chat = idOf(message?.recipient?.chat_id ?? update.chat_id);
  const inGroup =
    (message?.recipient?.chat_type ?? "dialog") !== "dialog" || type === "bot_added" || type === "bot_removed";
  const at = typeof timestamp === "number" ? timestamp : Date.now();
  const base = { key: `${type}:${chat}:${from.id}:${timestamp}`, at, from, chat, inGroup };

  if (type === "message_created" && message) {
    const content = readMessage(message, from, bot);
    return content && { ...base, key: message.body?.mid ?? base.key, ...content };
  }
  if (type === "message_callback" && callback) {
    const press = {
      id: textOf(callback.callback_id),
      payload: textOf(callback.payload),
      messageId: message?.body?.mid,
    };
    // The pressed message may be anybody's, so it does not say where this person's own chat is.
    return {
      ...base,
      key: `${press.id}:${from.id}:${callback.timestamp}`,
      chat: inGroup ? chat : undefined,
      kind: "press",
      press,
    };
  }
  if (type === "bot_started") return { ...base, kind: "message", text: `/start ${textOf(update.payload)}`.trim() };
  return { ...base, kind: type === "bot_added" ? "joined" : "left" };
}
