import { randomUUID } from "node:crypto";
import { UserError } from "../../../bot/problems.ts";
import { MINUTE_MS } from "../../../durations.ts";
import type { NewEvent } from "../../../journal/events.ts";
import { hideValues } from "../../../journal/masking.ts";
import { readJournal } from "../../../store/journals.ts";
import type { Bot } from "../../bots/bot.ts";
import { addressOf, parseDialogId } from "../../dialogs/dialog-id.ts";
import type { Runtime } from "../../runtime.ts";

const MAX_REPLY_CHARS = 16_000;

export interface Action {
  /** Who acts: a messenger account like "max:42", or the name of a console user. */
  by: string;
  /** Makes a repeat of this request do nothing. */
  key?: string;
}

/** Each action is on disk when it resolves. It enters the journal when no turn runs, but its words go out at once. */
async function act(
  runtime: Runtime,
  bot: Bot,
  dialogId: string,
  key: string | undefined,
  eventsFor: (pause?: NewEvent<"paused">) => NewEvent[],
): Promise<void> {
  // In this order, so that an item which is being taken just now is seen in one or the other.
  const pending = await runtime.inbox.pending(dialogId);
  const journal = await readJournal(runtime.db, dialogId, runtime.now);
  const dialog = parseDialogId(dialogId);
  const exists = journal.last || pending.length > 0;
  if (!exists || dialog.botId !== bot.id) throw new UserError(`There is no dialog ${dialogId}`);

  const queued = pending.flatMap((item) => (item.kind === "events" ? item.events : []));
  const latest = queued.findLast(({ type }) => type === "paused" || type === "resumed") ?? journal.pause;
  const events = eventsFor(latest?.type === "paused" ? latest : undefined);
  const destination = { botId: bot.id, channel: dialog.channel, to: addressOf(dialog, journal.chat), dialogId };
  await runtime.inbox.postAndSend(
    { dialogId, key: `operator/${dialogId}/${key ?? randomUUID()}`, item: { kind: "events", events } },
    events
      .filter((event) => event.type === "operator_message")
      .map(({ text }) => ({ ...destination, content: { kind: "message", text } })),
  );
}

/** A longer pause that somebody chose is not cut short, and one with no end keeps none. */
function pauseEndAfterReply(pause: NewEvent<"paused"> | undefined, until: number): number | undefined {
  if (!pause || pause.by === "bot") return until;
  return pause.until && Math.max(pause.until, until);
}

/** Sends a person's words to the client, and silences the bot there for `operators.pauseMinutes`. */
export async function replyAsOperator(
  runtime: Runtime,
  bot: Bot,
  dialogId: string,
  { text, by, key }: Action & { text: string },
): Promise<void> {
  if (!text.trim()) throw new UserError("The reply is empty");
  if (text.length > MAX_REPLY_CHARS) throw new UserError(`The reply is longer than ${MAX_REPLY_CHARS} characters`);
  const until = runtime.now() + bot.document.operators.pauseMinutes * MINUTE_MS;
  await act(runtime, bot, dialogId, key, (pause) => [
    { type: "paused", by, until: pauseEndAfterReply(pause, until) },
    { type: "operator_message", by, text: hideValues(text, bot.secrets) },
  ]);
}

/** Silences the bot in a dialog: for `minutes`, or else until it is resumed. */
export function pauseDialog(
  runtime: Runtime,
  bot: Bot,
  dialogId: string,
  { by, key, minutes }: Action & { minutes?: number },
): Promise<void> {
  const until = minutes === undefined ? undefined : Math.round(runtime.now() + minutes * MINUTE_MS);
  return act(runtime, bot, dialogId, key, () => [{ type: "paused", by, until }]);
}

export function resumeDialog(runtime: Runtime, bot: Bot, dialogId: string, { by, key }: Action): Promise<void> {
  return act(runtime, bot, dialogId, key, () => [{ type: "resumed", by }]);
}

/** Takes the "answer by hand" mark off a dialog. */
export function markHandled(runtime: Runtime, bot: Bot, dialogId: string, { by, key }: Action): Promise<void> {
  return act(runtime, bot, dialogId, key, () => [{ type: "handled", by }]);
}
