import type { CallbackQuery, Chat, ChatMemberUpdated, Message, User, Update as WireUpdate } from "@grammyjs/types";
import type { Attachment, Contact } from "../../journal/events.ts";
import { isObject } from "../../net/json.ts";
import { contactWith } from "../contact.ts";
import type { Person, Unreadable, Update } from "../port.ts";

export interface BotIdentity {
  id?: number;
  username?: string;
}

export const UPDATE_TYPES = ["message", "callback_query", "my_chat_member"] as const;

// An animation also comes as a document, and a venue as a location, so the first match counts.
const ATTACHMENT_TYPES: [keyof Message, Attachment["type"]][] = [
  ["photo", "image"],
  ["animation", "video"],
  ["video", "video"],
  ["video_note", "video"],
  ["voice", "voice"],
  ["audio", "file"],
  ["document", "file"],
  ["sticker", "sticker"],
  ["location", "location"],
  ["poll", "other"],
  ["dice", "other"],
  ["story", "other"],
];

/** Telegram numbers messages in each chat apart, so our id of one names its chat too. */
export const messageIdOf = ({ chat, message_id }: { chat: Chat; message_id: number }) => `${chat.id}:${message_id}`;

export function locateMessage(messageId: string): { chat_id?: string; message_id: number } {
  const [chat, id] = messageId.split(":");
  return { chat_id: chat, message_id: Number(id) };
}

const senderOf = ({ id, first_name, last_name }: User): Person => ({
  id: String(id),
  name: [first_name, last_name].filter(Boolean).join(" ") || undefined,
});

/** A file's address would hold the bot's token, so none is given. */
function attachmentsOf(message: Message): Attachment[] | undefined {
  const type = ATTACHMENT_TYPES.find(([field]) => message[field])?.[1];
  const { location, document, sticker } = message;
  const detail = location ? `${location.latitude}, ${location.longitude}` : (document?.file_name ?? sticker?.emoji);
  return type && [{ type, detail }];
}

/** Nothing is signed here: a card is the sender's own only if it carries their id. */
function contactOf({ contact, from }: Message): Contact | undefined {
  return contactWith(contact?.phone_number, contact?.user_id === from?.id);
}

const baseOf = (key: string, user: User, chat: Chat | undefined, seconds?: number) => ({
  key,
  at: seconds ? seconds * 1000 : Date.now(),
  from: senderOf(user),
  chat: chat && String(chat.id),
  inGroup: chat !== undefined && chat.type !== "private",
});

function readMessage(key: string, message: Message, from: User, bot: BotIdentity): Update | undefined {
  const base = baseOf(key, from, message.chat, message.date);
  const { migrate_to_chat_id: newChat, migrate_from_chat_id: oldChat, reply_to_message: answered } = message;
  if (newChat) return { ...base, kind: "moved", newChat: String(newChat) };
  if (oldChat) return { ...base, kind: "moved", chat: String(oldChat), newChat: String(message.chat.id) };

  const text = message.text ?? message.caption ?? "";
  const attachments = attachmentsOf(message);
  const contact = contactOf(message);
  // What has none of these is Telegram's own remark, such as that a message was pinned.
  if (from.is_bot || !(text || attachments || contact)) return undefined;
  const isNamed = bot.username !== undefined && new RegExp(`@${bot.username}\\b`, "i").test(text);
  const mentionsBot = isNamed || (bot.id !== undefined && answered?.from?.id === bot.id);
  return {
    ...base,
    kind: "message",
    text,
    attachments,
    contact,
    replyTo: answered && messageIdOf(answered),
    mentionsBot,
  };
}

function readPress(key: string, { id, from, data = "", message }: CallbackQuery): Update {
  const press = { id, payload: data, messageId: message && messageIdOf(message) };
  return { ...baseOf(key, from, message?.chat), kind: "press", press };
}

function readMembership(key: string, { from, chat, date, new_chat_member: bot }: ChatMemberUpdated): Update {
  const isOut = bot.status === "kicked" || bot.status === "left" || (bot.status === "restricted" && !bot.is_member);
  return { ...baseOf(key, from, chat, date), kind: isOut ? "left" : "joined" };
}

export function readUpdate(raw: unknown, bot: BotIdentity): Update | Unreadable | undefined {
  const update: Partial<WireUpdate> = isObject(raw) ? raw : {};
  const type = UPDATE_TYPES.find((known) => update[known]);
  if (!type) return undefined;
  const { update_id: id, message, callback_query: press, my_chat_member: membership } = update;
  const from = update[type]?.from;
  if (id === undefined || !from?.id) return { kind: "unreadable", type };

  // Another token's updates are numbered anew.
  const key = `${id}:${from.id}`;
  if (message) return readMessage(key, message, from, bot);
  return press ? readPress(key, press) : membership && readMembership(key, membership);
}
