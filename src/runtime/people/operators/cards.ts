import { describeCall } from "../../../functions/confirm.ts";
import type { JournalEvent } from "../../../journal/events.ts";
import { allEvents, type Call, type Journal, requestOf } from "../../../journal/journal.ts";
import { maskSensitive } from "../../../journal/masking.ts";
import type { Bot } from "../../bots/bot.ts";
import { parseDialogId } from "../../dialogs/dialog-id.ts";
import { oneLine } from "../notices.ts";
import { staffWords } from "../words/index.ts";

const SPEAKERS = { client_message: "client", bot_message: "bot", operator_message: "staff" } as const;
const QUOTED_MESSAGES = 4;
const NAME_CHARS = 60;

type Spoken = JournalEvent<keyof typeof SPEAKERS>;

export const isSpoken = (event: JournalEvent): event is Spoken => event.type in SPEAKERS;

/** «Анна (max:501), +79001234567» */
export function clientLine(dialogId: string, { clientName, verifiedPhone }: Journal): string {
  const { user } = parseDialogId(dialogId);
  return [clientName ? `${oneLine(clientName, NAME_CHARS)} (${user})` : user, verifiedPhone].filter(Boolean).join(", ");
}

export function quote(bot: Bot, event: Spoken, maxChars?: number): string {
  const words = staffWords(bot);
  const { attachments = [], contact } = event.type === "client_message" ? event : {};
  const extras = attachments.map(({ type, detail }) => `[${words.attachment}: ${detail ?? type}]`);
  return `${words[SPEAKERS[event.type]]}: «${oneLine([event.text, contact?.phone, ...extras].join(" "), maxChars)}»`;
}

/** The last few messages, for a person who has not seen the dialog. */
export function recentLines(bot: Bot, journal: Journal): string[] {
  const spoken = allEvents(journal).filter(isSpoken);
  return spoken.slice(-QUOTED_MESSAGES).map((event) => quote(bot, event));
}

export function callLines(bot: Bot, call: Call): string[] {
  const fn = bot.functions.get(call.name);
  const described = fn ? describeCall(fn, maskSensitive(requestOf(call))).split("\n") : [];
  return [call.name, ...described.map((line) => oneLine(line))];
}

/** A line for a value that may be missing. */
export const labelled = (label: string, value: unknown, maxChars?: number) =>
  typeof value === "string" && value.trim() ? [`${label}: ${oneLine(value, maxChars)}`] : [];

/** A notice's text: what it is, whose dialog it is about, and paragraphs of lines. */
export function card(
  title: string,
  { dialogId, journal }: { dialogId: string; journal: Journal },
  ...body: string[][]
) {
  const paragraphs = [[title, clientLine(dialogId, journal)], ...body].map((lines) => lines.join("\n"));
  return paragraphs.filter(Boolean).join("\n\n");
}
