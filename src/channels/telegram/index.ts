import type { Message, UserFromGetMe } from "@grammyjs/types";
import type { ChannelSettings } from "../../bot/channel-schema.ts";
import type { Button } from "../../journal/events.ts";
import type { Network } from "../../net/network.ts";
import { type Address, type Channel, ChannelError, type Part } from "../port.ts";
import { TelegramError, telegramClient } from "./client.ts";
import { telegramIntake } from "./intake.ts";
import { type BotIdentity, locateMessage, messageIdOf } from "./updates.ts";

const MAX_LENGTH = 4096;
const MAX_TOAST_CHARS = 200;

/** A private chat has its person's id. */
const chatOf = (to: Address) => (to.user === undefined ? to.chat : to.user);
const says = (error: unknown, words: string) => error instanceof TelegramError && error.message.includes(words);
const ignoring = (words: string) => (error: unknown) => (says(error, words) ? undefined : Promise.reject(error));
const asksForContact = (buttons: Button[] = []) => buttons.find((button) => "requestContact" in button);

function inlineKeyboard(buttons: Button[] = []) {
  const row = buttons.flatMap((button) =>
    "payload" in button ? [{ text: button.label, callback_data: button.payload }] : [],
  );
  return { inline_keyboard: row.length > 0 ? [row] : [] };
}

/** A number can be asked for only in a private chat, and only by a keyboard under the input field. */
function keyboardFor(to: Address, buttons?: Button[]) {
  const contact = to.user !== undefined && asksForContact(buttons);
  if (!contact) return buttons && inlineKeyboard(buttons);
  return {
    keyboard: [[{ text: contact.label, request_contact: true }]],
    one_time_keyboard: true,
    resize_keyboard: true,
  };
}

export function telegramChannel(settings: ChannelSettings, network: Network): Channel {
  const call = telegramClient(settings, network);
  const bot: BotIdentity = {};
  /** Groups that turned out to have become supergroups, for messages that were queued under the old id. */
  const newIds = new Map<string, string>();

  const callWithText = (method: string, fields: object, { text, html }: Part) =>
    call<Message>(method, { ...fields, text, parse_mode: html ? "HTML" : undefined });

  async function send(to: Address, part: Part): Promise<string> {
    const chat = chatOf(to);
    const fields = { chat_id: newIds.get(chat) ?? chat, reply_markup: keyboardFor(to, part.buttons) };
    try {
      return messageIdOf(await callWithText("sendMessage", fields, part));
    } catch (error) {
      if (!(error instanceof TelegramError) || !error.movedTo || newIds.has(chat)) throw error;
      newIds.set(chat, error.movedTo);
      return send(to, part);
    }
  }

  async function edit(_to: Address, messageId: string, part: Part): Promise<void> {
    if (asksForContact(part.buttons)) throw new ChannelError("rejected", "Telegram: an edit cannot ask for a contact");
    const fields = { ...locateMessage(messageId), reply_markup: inlineKeyboard(part.buttons) };
    await callWithText("editMessageText", fields, part).catch(ignoring("message is not modified"));
  }

  return {
    rate: { perSecond: 30, perChatPerSecond: 1, ...settings.rate },
    maxLength: MAX_LENGTH,
    intake: telegramIntake(call, bot),
    send,
    edit,

    async identify() {
      const { id, username } = await call<UserFromGetMe>("getMe");
      Object.assign(bot, { id, username });
      return username;
    },
    remove: (_to, messageId) => call("deleteMessage", locateMessage(messageId)),
    async acknowledge(to, { id, messageId }, { toast, replaceWith }) {
      // Even with nothing to say, or the button keeps spinning. A press too old to answer still loses its buttons.
      const answer = { callback_query_id: id, text: toast?.slice(0, MAX_TOAST_CHARS) };
      await call("answerCallbackQuery", answer).catch(ignoring("query is too old"));
      if (replaceWith && messageId) await edit(to, messageId, { text: replaceWith.slice(-MAX_LENGTH), html: false });
    },
    showTyping: (to) => call("sendChatAction", { chat_id: chatOf(to), action: "typing" }),
  };
}
