import type { Press, Update } from "../../channels/port.ts";
import type { NewEvent } from "../../journal/events.ts";
import { scrubSecrets } from "../../journal/masking.ts";
import { phrases } from "../../language/phrases.ts";
import { isApplied, mustChange, type Statement } from "../../store/database.ts";
import { insertItem, selectPending } from "../../store/inbox.ts";
import { type Bot, channelSettingsOf } from "../bots/bot.ts";
import type { Envelope } from "../messaging/outbox.ts";
import type { Runtime } from "../runtime.ts";
import { dialogIdOf, parseDialogId } from "./dialog-id.ts";
import { FloodLimit } from "./flood-limit.ts";

/** The only way into a dialog. */
export type InboxItem =
  /** Starts a turn. */
  | { kind: "arrival"; event: NewEvent<"client_message" | "notice"> }
  | { kind: "press"; press: Press }
  /** Goes into the journal between turns. A `bot_message` among these is sent to the client. */
  | { kind: "events"; events: NewEvent[] };

export type PendingItem = InboxItem & { id: number; at: number };

export interface Posting {
  dialogId: string;
  /** Unique in the bot. A key that was seen in the last days is ignored. */
  key: string;
  item: InboxItem;
}

export class Inbox {
  readonly #runtime: Runtime;
  readonly #flood = new FloodLimit();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Stores items, with `also` in the same transaction, and has their dialogs drained. */
  async post(postings: Posting[], also: Statement[] = []): Promise<void> {
    const { db, coordinator } = this.#runtime;
    const rows = postings.map((posting) => this.#rowOf(posting));
    if (rows.length + also.length > 0) await db.write([...rows.map((row) => insertItem(db, row)), ...also]);
    for (const { botId, dialogId } of rows) coordinator.schedule(botId, dialogId);
  }

  /** Stores an item, and sends messages that must not wait for a running turn. A key that was seen does neither. */
  async postAndSend(posting: Posting, envelopes: Envelope[]): Promise<void> {
    const { db, outbox, coordinator } = this.#runtime;
    const row = this.#rowOf(posting);
    await isApplied(outbox.send(envelopes, [mustChange(insertItem(db, row))]));
    coordinator.schedule(row.botId, row.dialogId);
  }

  postNews(dialogId: string, key: string, { events, notice }: { events?: NewEvent[]; notice?: string }): Promise<void> {
    const postings: Posting[] = [];
    if (events) postings.push({ dialogId, key, item: { kind: "events", events } });
    if (notice)
      postings.push({
        dialogId,
        key: `${key}/notice`,
        item: { kind: "arrival", event: { type: "notice", text: notice } },
      });
    return this.post(postings);
  }

  /** Takes a messenger's updates. Once this resolves they are on disk, and may be acknowledged. */
  async receive(bot: Bot, channel: string, updates: Update[], also?: Statement[]): Promise<void> {
    const postings: Posting[] = [];
    for (const update of updates) {
      if (await this.#isIntercepted(bot, channel, update)) continue;
      const posting = this.#postingFor(bot, channel, update);
      if (posting) postings.push(posting);
    }
    await this.post(postings, also);
  }

  async pending(dialogId: string): Promise<PendingItem[]> {
    const { db } = this.#runtime;
    const rows = await db.read(selectPending(db, { dialogId }));
    return rows.map(({ id, at, item }) => ({ id, at, ...(JSON.parse(item ?? "") as InboxItem) }));
  }

  #rowOf({ dialogId, key, item }: Posting) {
    const { botId } = parseDialogId(dialogId);
    return { key: `${botId}/${key}`, botId, dialogId, at: this.#runtime.now(), item: JSON.stringify(item) };
  }

  async #isIntercepted(bot: Bot, channel: string, update: Update): Promise<boolean> {
    for (const feature of this.#runtime.features) {
      if (feature.intercept && (await feature.intercept(bot, channel, update))) return true;
    }
    return false;
  }

  #postingFor(bot: Bot, channel: string, update: Update): Posting | undefined {
    if (update.kind === "joined" || update.kind === "moved") return undefined;
    const isAddressed = update.kind === "press" || (update.kind === "message" && update.mentionsBot);
    if (update.inGroup && !(isAddressed && channelSettingsOf(bot, channel)?.answerMentions)) return undefined;

    const user = `${channel}:${update.from.id}`;
    const dialogId = dialogIdOf(bot.id, user, update.inGroup ? update.chat : undefined);
    const posting = (item: InboxItem, key = update.key) => ({ dialogId, key: `${channel}/${key}`, item });
    if (update.kind === "left")
      return posting({ kind: "events", events: [{ type: "fact", name: "blocked_bot", data: {} }] });

    const floodedSince = this.#flood.overSince(`${bot.id}/${user}`, update.at, update.key);
    if (floodedSince !== undefined) {
      const warning = {
        type: "bot_message",
        source: "platform",
        text: phrases.tooFast[bot.document.language],
      } as const;
      return posting({ kind: "events", events: [warning] }, `flood/${user}/${floodedSince}`);
    }
    if (update.kind === "press") return posting({ kind: "press", press: update.press });

    const { text, contact, chat } = update;
    // A message with nothing that we can read is still answered, as an attachment of no known type.
    const attachments = update.attachments ?? (text || contact ? undefined : [{ type: "other" as const }]);
    const event = { type: "client_message", text, attachments, contact, chat, name: update.from.name } as const;
    return posting({ kind: "arrival", event: attachments ? scrubSecrets(event, bot.secrets) : event });
  }
}
