import type { Address } from "../../channels/port.ts";
import type { JournalEvent } from "../../journal/events.ts";
import type { Journal } from "../../journal/journal.ts";
import { localTime } from "../../language/clock.ts";
import { Conflict, type Statement } from "../../store/database.ts";
import { markHandled } from "../../store/inbox.ts";
import { addSpend, appendEvent, indexDialog, rewriteEvent } from "../../store/journals.ts";
import type { Bot } from "../bots/bot.ts";
import type { Outgoing } from "../messaging/outbox.ts";
import type { Runtime } from "../runtime.ts";
import { addressOf, type DialogRef } from "./dialog-id.ts";
import { eventsToMask } from "./masked-events.ts";

/** Told a dialog's id after each of its commits, for live views. */
export const DIALOG_TOPIC = "dialog";

const SPOKEN = new Set(["client_message", "bot_message", "operator_message"]);

const isOutcomeOfWrite = (event: JournalEvent) => event.type === "function_call" && event.effect === "write";
const costOf = (event: JournalEvent) => ("cost" in event ? (event.cost ?? 0) : 0);

/** The draft that is on the client's screen before this event, if there is one. */
function draftBefore(journal: Journal, dialog: DialogRef, seq: number): string | undefined {
  const turn = journal.turns.findLast(({ events }) => (events[0]?.seq ?? 0) < seq);
  const latest = turn?.events.findLast(
    (event) => event.seq < seq && ["reply_streaming", "bot_message", "turn_ended"].includes(event.type),
  );
  return latest?.type === "reply_streaming" ? `draft/${dialog.id}/${latest.seq}/${latest.at}` : undefined;
}

/** A dialog while it is being drained. A commit stores its new events together with all that follows from them. */
export class OpenDialog {
  readonly ref: DialogRef;
  readonly journal: Journal;
  /** False once what is in memory differs from what is stored, and must be read again. */
  isCurrent = true;
  readonly #runtime: Runtime;
  readonly #bot: Bot;
  readonly #term: number;
  #outgoing: Outgoing[] = [];
  #lastCommit: Promise<void> = Promise.resolve();

  constructor(runtime: Runtime, bot: Bot, ref: DialogRef, journal: Journal) {
    this.#runtime = runtime;
    this.#bot = bot;
    this.#term = runtime.coordinator.term();
    this.ref = ref;
    this.journal = journal;
  }

  get address(): Address {
    return addressOf(this.ref, this.journal.chat);
  }

  checkOwnership(): void {
    if (this.#runtime.coordinator.term() !== this.#term) throw new Conflict("The dialog may have a new owner");
  }

  /** Sends something that is not a journalled message, with the next commit. */
  enqueue(content: Outgoing): void {
    this.#outgoing.push(content);
  }

  showDraft(text: string): void {
    const draft = () => draftBefore(this.journal, this.ref, this.journal.nextSeq);
    if (!draft()) this.journal.append({ type: "reply_streaming" });
    this.enqueue({ kind: "message", text, markdown: true, draft: true, ref: draft() });
    this.commitSoon();
  }

  /** Commits without waiting. A failure is met by the next commit, which fails too. */
  commitSoon(): void {
    this.commit().catch(() => {});
  }

  /** Commits come one after another, and after one has failed no other can succeed. */
  commit(handledItems: number[] = []): Promise<void> {
    const { db, outbox, coordinator } = this.#runtime;
    const events = this.journal.unsaved.splice(0);
    const contents = [...this.#outgoing.splice(0), ...events.flatMap((event) => this.#messageFor(event) ?? [])];
    const statements = [...this.#statementsFor(events), ...handledItems.map((id) => markHandled(db, { id }))];
    if (statements.length + contents.length === 0) return this.#lastCommit;

    const { botId, channel, id: dialogId } = this.ref;
    const envelopes = contents.map((content) => ({ botId, channel, dialogId, to: this.address, content }));
    this.#lastCommit = this.#lastCommit.then(async () => {
      const store = () => outbox.send(envelopes, statements);
      await (events.some(isOutcomeOfWrite) ? this.#runtime.untilStored(store) : store());
      if (events.length > 0) coordinator.publish(DIALOG_TOPIC, dialogId);
    });
    return this.#lastCommit;
  }

  #messageFor(event: JournalEvent): Outgoing | undefined {
    if (event.type !== "bot_message" && event.type !== "turn_ended") return undefined;
    const ref = draftBefore(this.journal, this.ref, event.seq);
    if (event.type === "turn_ended") return ref ? { kind: "retract", ref } : undefined;
    const markdown = event.source === "model" || event.source === "faq";
    return { kind: "message", text: event.text, buttons: event.buttons, markdown, ref };
  }

  #statementsFor(events: JournalEvent[]): Statement[] {
    if (events.length === 0) return [];
    const { db, features, now } = this.#runtime;
    const { ref: dialog, journal } = this;
    const bot = this.#bot;

    const masked = eventsToMask(journal, events);
    if (masked.length > 0) this.isCurrent = false;
    const stored = (event: JournalEvent) => masked.find(({ seq }) => seq === event.seq) ?? event;
    const statements = [
      ...events.map((event) => appendEvent(db, bot.id, dialog.id, stored(event))),
      ...masked.filter(({ seq }) => seq < (events[0]?.seq ?? 0)).map((event) => rewriteEvent(db, dialog.id, event)),
    ];

    const spoken = journal.turn.events.findLast(({ type }) => SPOKEN.has(type));
    const shown = spoken && stored(spoken);
    statements.push(indexDialog(db, dialog, journal, shown && "text" in shown ? shown.text : ""));

    const cost = events.reduce((sum, event) => sum + costOf(event), 0);
    if (cost > 0) statements.push(addSpend(db, bot.id, localTime(now(), bot.document.timezone).date, cost));
    for (const feature of features) statements.push(...(feature.onCommit?.({ bot, dialog, journal, events }) ?? []));
    return statements;
  }
}
