import { LRUCache } from "lru-cache";
import { describeError } from "../../functions/failures.ts";
import type { Journal } from "../../journal/journal.ts";
import { hideValues } from "../../journal/masking.ts";
import { Conflict } from "../../store/database.ts";
import { readJournal } from "../../store/journals.ts";
import { giveUp } from "../../turn/ending.ts";
import { type Arrival, takeMessages, takePress } from "../../turn/intake.ts";
import { runTurn } from "../../turn/loop.ts";
import type { Turn } from "../../turn/turn.ts";
import type { Bot } from "../bots/bot.ts";
import { chooseArm } from "../bots/experiment.ts";
import { typingTopic } from "../messaging/outbox.ts";
import type { Runtime } from "../runtime.ts";
import { type DialogRef, parseDialogId } from "./dialog-id.ts";
import type { PendingItem } from "./inbox.ts";
import { OpenDialog } from "./open-dialog.ts";
import { hostTurn } from "./turn-host.ts";

const CACHED_EVENTS = 60_000;
const RETRY_MS = 1000;
// A quick answer needs no typing notice, and the notice fades after some five seconds.
const FIRST_TYPING_MS = 600;
const TYPING_AGAIN_MS = 4500;
// A client who keeps typing is answered all the same, after this many batch windows.
const MAX_BATCH_WINDOWS = 4;

function leadingArrivals(items: PendingItem[]) {
  const end = items.findIndex((item) => item.kind !== "arrival");
  return items.slice(0, end < 0 ? undefined : end) as Extract<PendingItem, { kind: "arrival" }>[];
}

/** How much longer to wait for the client's next message. */
function batchWaitMs({ document: { batchMs } }: Bot, items: PendingItem[], now: number): number {
  const [first] = items;
  const last = items.at(-1);
  if (!first || !last || leadingArrivals(items).length < items.length) return 0;
  return Math.min(last.at + batchMs, first.at + batchMs * MAX_BATCH_WINDOWS) - now;
}

/**
 * Works through a dialog's inbox. An item stays there until its turn has ended or asked for a button, so the inbox
 * alone says which dialogs have work left after a crash.
 */
export class DialogWorker {
  readonly #runtime: Runtime;
  readonly #journals = new LRUCache<string, Journal>({
    maxSize: CACHED_EVENTS,
    sizeCalculation: (journal) => journal.nextSeq,
  });

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async drain(dialogId: string): Promise<void> {
    const { inbox, coordinator, bots, log, now } = this.#runtime;
    const ref = parseDialogId(dialogId);
    try {
      const items = await inbox.pending(dialogId);
      const bot = bots.get(ref.botId);
      if (!bot || items.length === 0 || this.#runtime.isStopping) return;
      const waitMs = bot.document.batchMs && batchWaitMs(bot, items, now());
      if (waitMs > 0) return coordinator.schedule(ref.botId, dialogId, waitMs);

      const handled = await this.#step(bot, ref, items);
      if (handled.length < items.length) coordinator.schedule(ref.botId, dialogId);
    } catch (error) {
      if (error instanceof Conflict) log.warn({ dialog: dialogId }, "another process has taken over the dialog");
      else log.error({ err: error, dialog: dialogId }, "a turn could not be stored, and will be resumed");
      coordinator.schedule(ref.botId, dialogId, RETRY_MS);
    }
  }

  /** Takes the next items into the journal, runs the turn that follows, and gives their ids. */
  async #step(hosted: Bot, ref: DialogRef, items: PendingItem[]): Promise<number[]> {
    const runtime = this.#runtime;
    // While it is being changed it is out of the cache, so a failure leaves nothing stale there.
    const cached = this.#journals.get(ref.id);
    this.#journals.delete(ref.id);
    const journal = await readJournal(runtime.db, ref.id, runtime.now, cached);
    const { bot, arm } = chooseArm(hosted, ref.id, journal);
    const dialog = new OpenDialog(runtime, bot, ref, journal);
    const turn = hostTurn(runtime, bot, dialog);

    // A turn that a crash cut short has its items in the journal already.
    const alreadyTaken = items.filter(({ id }) => journal.turn.events.some((event) => event.item === id));
    const taken =
      alreadyTaken.length > 0 ? alreadyTaken : this.#take(turn, dialog, items, { version: bot.source.version, arm });
    if (journal.turnIsOpen && !journal.awaitingButton) await this.#run(turn, dialog);

    const handled = taken.map(({ id }) => id);
    await dialog.commit(handled);
    if (dialog.isCurrent) this.#journals.set(ref.id, journal);
    return handled;
  }

  #take(
    turn: Turn,
    dialog: OpenDialog,
    items: PendingItem[],
    start: Parameters<typeof takeMessages>[2],
  ): PendingItem[] {
    const first = items[0] as PendingItem;
    if (first.kind === "events") {
      for (const event of first.events) turn.journal.append(event, first.id);
      return [first];
    }
    if (first.kind === "press") {
      const effect = takePress(turn, first.press.payload, first.id);
      dialog.enqueue({ kind: "acknowledge", press: first.press, effect });
      return [first];
    }
    const arrivals = leadingArrivals(items);
    const messages = arrivals.map(({ id, event }): Arrival => ({ item: id, event }));
    takeMessages(turn, messages, start);
    return arrivals;
  }

  async #run(turn: Turn, dialog: OpenDialog): Promise<void> {
    const { coordinator, log } = this.#runtime;
    const showProgress = () => {
      // A slow turn is stored as it goes, so that the owner can watch it and a crash repeats less.
      dialog.commitSoon();
      coordinator.publish(typingTopic(dialog.ref.botId, dialog.ref.channel), JSON.stringify(dialog.address));
      timer = setTimeout(showProgress, TYPING_AGAIN_MS);
    };
    let timer = setTimeout(showProgress, FIRST_TYPING_MS);
    try {
      await runTurn(turn);
    } catch (error) {
      if (error instanceof Conflict) throw error;
      // If the store is what failed, this fails too, and the turn is resumed later. Otherwise the fault is ours.
      await dialog.commit();
      log.error({ err: error, dialog: dialog.ref.id }, "a turn failed");
      await giveUp(turn, "internal_error", hideValues(describeError(error), turn.bot.secrets));
    } finally {
      clearTimeout(timer);
    }
  }
}
