import type { ChannelSettings } from "../../bot/channel-schema.ts";
import type { Button } from "../../journal/events.ts";
import type { Network } from "../../net/network.ts";
import type { Channel, Part } from "../port.ts";
import { maxClient } from "./client.ts";
import { type BotIdentity, readUpdate, UPDATE_TYPES } from "./updates.ts";

const MAX_LENGTH = 4000;
const POLL_SECONDS = 30;
const POLL_DEADLINE_MS = 45_000;
const RECENT_MESSAGES = 10;

interface ListedMessage {
  timestamp: number;
  sender?: { is_bot?: boolean };
  body?: { mid?: string; text?: string; attachments?: unknown };
}

/** MAX lists a formatted message as bare text, so only letters and digits are compared. */
function shows({ body }: ListedMessage, { text, html, buttons = [] }: Part): boolean {
  const letters = (written: string) => written.replace(/[^\p{L}\p{N}]/gu, "");
  const keyboardText = JSON.stringify(body?.attachments ?? []);
  return (
    letters(body?.text ?? "") === letters(html ? text.replace(/<[^>]*>|&\w+;/g, "") : text) &&
    buttons.every((button) => !("payload" in button) || keyboardText.includes(button.payload))
  );
}

function keyboard(buttons: Button[]) {
  const row = buttons.map((button) =>
    "payload" in button
      ? { type: "callback", text: button.label, payload: button.payload }
      : { type: "request_contact", text: button.label },
  );
  return { type: "inline_keyboard", payload: { buttons: [row] } };
}

function bodyOf({ text, html, buttons }: Part) {
  // In an edit, no list keeps the old keyboard and an empty one removes it.
  const attachments = buttons && (buttons.length > 0 ? [keyboard(buttons)] : []);
  return { text, format: html ? "html" : undefined, attachments };
}

export function maxChannel(settings: ChannelSettings, network: Network): Channel {
  const call = maxClient(settings, network);
  const bot: BotIdentity = { token: settings.token };
  const byId = (messageId: string) => `/messages?message_id=${encodeURIComponent(messageId)}`;

  return {
    rate: { perSecond: 30, perChatPerSecond: 2, ...settings.rate },
    maxLength: MAX_LENGTH,

    async identify() {
      const me = await call<{ user_id: number | string; username?: string; first_name?: string }>("GET", "/me");
      Object.assign(bot, { id: String(me.user_id), username: me.username });
      return me.username ?? me.first_name ?? String(me.user_id);
    },
    async send(to, part) {
      const target = to.chat
        ? `/messages?chat_id=${encodeURIComponent(to.chat)}`
        : `/messages?user_id=${encodeURIComponent(`${to.user}`)}`;
      const sent = await call<{ message?: { body?: { mid?: string } } }>("POST", target, { body: bodyOf(part) });
      return sent.message?.body?.mid ?? "";
    },
    async findDelivered({ chat }, part, since) {
      if (!chat) return undefined;
      const target = `/messages?chat_id=${encodeURIComponent(chat)}&count=${RECENT_MESSAGES}`;
      const { messages = [] } = await call<{ messages?: ListedMessage[] }>("GET", target);
      const latest = messages.find(({ sender }) => sender?.is_bot);
      return latest && latest.timestamp >= since && shows(latest, part) ? latest.body?.mid : undefined;
    },
    edit: (_to, messageId, part) => call("PUT", byId(messageId), { body: bodyOf(part) }),
    remove: (_to, messageId) => call("DELETE", byId(messageId)),
    async acknowledge(_to, press, { toast, replaceWith }) {
      // MAX refuses an empty answer.
      if (!toast && !replaceWith) return;
      const message = replaceWith && { text: replaceWith.slice(-MAX_LENGTH), attachments: [] };
      await call("POST", `/answers?callback_id=${encodeURIComponent(press.id)}`, {
        body: { notification: toast, message },
      });
    },
    async showTyping({ chat }) {
      if (chat) await call("POST", `/chats/${encodeURIComponent(chat)}/actions`, { body: { action: "typing_on" } });
    },

    intake: {
      secretHeader: "x-max-bot-api-secret",
      read: (update) => readUpdate(update, bot),
      async subscriptions() {
        const { subscriptions = [] } = await call<{ subscriptions?: { url: string }[] }>("GET", "/subscriptions");
        return subscriptions.map(({ url }) => url);
      },
      subscribe: (url, secret) => call("POST", "/subscriptions", { body: { url, secret, update_types: UPDATE_TYPES } }),
      async poll(marker, signal) {
        const target = `/updates?limit=100&timeout=${POLL_SECONDS}&types=${UPDATE_TYPES.join(",")}${marker ? `&marker=${marker}` : ""}`;
        const batch = await call<{ updates?: unknown[]; marker?: number | string | null }>("GET", target, {
          timeoutMs: POLL_DEADLINE_MS,
          signal,
        });
        return { updates: batch.updates ?? [], marker: batch.marker?.toString() };
      },
    },
  };
}
