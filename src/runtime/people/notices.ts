import type { Update } from "../../channels/port.ts";
import type { Button } from "../../journal/events.ts";
import { findSent } from "../../store/outbox.ts";
import type { Bot } from "../bots/bot.ts";
import { type Envelope, queueOf } from "../messaging/outbox.ts";
import type { Runtime } from "../runtime.ts";
import type { Recipient } from "./roster.ts";

export const NOTICE_REF = "notice/";

/** A message to staff. It is never Markdown, so whatever a client wrote stays text in it. */
export interface Notice {
  /** A second notice with this key replaces the first, so work that is run again says nothing twice. */
  key: string;
  text: string;
  /** The dialog that a reply to the notice goes to. */
  dialogId?: string;
  buttons?: Button[];
}

export function envelopesFor(bot: Bot, recipients: Recipient[], { key, dialogId, ...message }: Notice): Envelope[] {
  const content = { kind: "message", ...message, ref: NOTICE_REF + key } as const;
  return recipients.map((recipient) => ({ botId: bot.id, ...recipient, dialogId, content }));
}

/** The chat that an update came from. */
export function originOf(channel: string, { inGroup, chat = "", from }: Update): Recipient {
  return { channel, to: inGroup ? { chat } : { user: from.id } };
}

/** The notice that a message answers, if it answers one. */
export async function noticeAnsweredBy(
  { db }: Runtime,
  bot: Bot,
  channel: string,
  update: Update & { kind: "message" },
): Promise<Pick<Notice, "dialogId"> | undefined> {
  if (!update.replyTo) return undefined;
  // A group may have got a new id since the notice was queued, so there the message's own id has to do.
  const inChat = update.inGroup ? {} : { queue: `${channel}/${queueOf(originOf(channel, update).to)}` };
  const sent = await findSent(db, { bot_id: bot.id, message_id: update.replyTo, ...inChat });
  return sent?.ref.startsWith(NOTICE_REF) ? { dialogId: sent.dialog_id ?? undefined } : undefined;
}

/** Outside text on one line and of a bounded length, so that it cannot pose as another line of a notice. */
export function oneLine(text: string, maxChars = 500): string {
  const characters = [...text.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  return characters.slice(0, maxChars).join("") + (characters.length > maxChars ? "…" : "");
}
