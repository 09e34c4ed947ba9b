import type { JournalEvent } from "../../journal/events.ts";
import { MASK, maskFinishedTurn } from "../../journal/masking.ts";
import { localTime } from "../../language/clock.ts";
import { words } from "../../language/words.ts";
import { readBot } from "../../store/console/bots.ts";
import {
  addToTotal,
  dropMarks,
  type IndexRow,
  markUnindexed,
  selectEventsBetween,
  selectIndex,
  storeIndex,
  unindexedDialogs,
} from "../../store/console/indexes.ts";
import { type Statement, tryWrite } from "../../store/database.ts";
import { parseEvent } from "../../store/journals.ts";
import type { Tables } from "../../store/tables.ts";
import { parseDialogId } from "../dialogs/dialog-id.ts";
import type { FeatureFactory } from "../feature.ts";
import { repeat } from "../pause.ts";
import type { Runtime } from "../runtime.ts";
import { addWords } from "./search-words.ts";
import { tally, tallyArm } from "./tally.ts";

const BATCH_DIALOGS = 100;
// Long enough to let waiting turns run.
const BETWEEN_BATCHES_MS = 1;
const REST_MS = 5000;

type Totals = Map<string, Tables["totals"]>;

async function timezoneOf({ bots, db }: Runtime, botId: string): Promise<string> {
  const running = bots.get(botId)?.document.timezone;
  return running ?? JSON.parse((await readBot(db, botId))?.document ?? "{}").timezone ?? "Europe/Moscow";
}

/** A turn that waits for a button is masked only when it ends, so its words are kept apart and read again. */
function splitAtOpenTurn(events: JournalEvent[]): [closed: JournalEvent[], open: JournalEvent[]] {
  const start = events.findLastIndex(({ type }) => type === "turn_started");
  if (start <= events.findLastIndex(({ type }) => type === "turn_ended")) return [events, []];
  const masked = maskFinishedTurn(events.slice(start));
  return [events.slice(0, start), masked.length > 0 ? masked : events.slice(start)];
}

/** Adds to the totals the events that the dialog's last indexing did not count. */
function countEvents(totals: Totals, botId: string, timezone: string, events: JournalEvent[], known?: IndexRow): void {
  const firstStart = events.find(({ type }) => type === "turn_started");
  let lastDay = known && localTime(known.last_at, timezone).date;
  let arm: string | undefined;
  for (const event of events) {
    if (event.type === "turn_started") arm = event.arm;
    if (event.seq <= (known?.counted_seq ?? 0)) continue;
    const day = localTime(event.at, timezone).date;
    const add = (metric: string, value = 1) => {
      const key = `${botId} ${day} ${metric}`;
      totals.set(key, { bot_id: botId, day, metric, value: value + (totals.get(key)?.value ?? 0) });
    };
    if (day !== lastDay) add("dialogs");
    lastDay = day;
    tally(event, add);
    if (arm) tallyArm(event, !known && event === firstStart, (metric, value) => add(`arm/${metric}/${arm}`, value));
  }
}

async function indexDialog(runtime: Runtime, mark: Tables["unindexed"], totals: Totals): Promise<Statement[]> {
  const { db } = runtime;
  const { id: dialogId, botId, user } = parseDialogId(mark.dialog_id);
  const [known] = await db.read(selectIndex(db, { dialogId }));
  const { closed_seq: after = 0, counted_seq: counted = 0 } = known ?? {};
  const rowsAfter = (after: number) => db.read(selectEventsBetween(db, { dialogId, after, upTo: mark.seq }));
  const rows = await rowsAfter(after);
  const events = rows.map(parseEvent);
  const last = events.at(-1);
  if (!last) return [dropMarks(db, mark)];

  countEvents(totals, botId, await timezoneOf(runtime, botId), events, known);

  const [closed, open] = splitAtOpenTurn(events);
  // A value that is masked now has been masked in earlier turns too, so their words are read again.
  const startsOver = !known || rows.some(({ data }) => data.includes(`"${MASK}"`));
  const earlier = startsOver && after > 0 ? (await rowsAfter(0)).slice(0, -rows.length).map(parseEvent) : [];
  const closedWords = startsOver ? addWords(words(user).join(" "), earlier) : (known.words.split("\n")[0] ?? "");
  const row = {
    dialog_id: dialogId,
    bot_id: botId,
    last_at: last.at,
    counted_seq: last.seq,
    closed_seq: closed.at(-1)?.seq ?? after,
    words: `${addWords(closedWords, closed)}\n${addWords("", open)}`,
  };
  return [dropMarks(db, mark), storeIndex(db, row, counted)];
}

/** Brings one batch of dialogs into the search words and the totals. True when more are waiting. */
export async function indexBatch(runtime: Runtime): Promise<boolean> {
  const { db } = runtime;
  const marks = await unindexedDialogs(db, BATCH_DIALOGS);
  if (marks.length === 0) return false;
  const totals: Totals = new Map();
  const statements: Statement[] = [];
  for (const mark of marks) statements.push(...(await indexDialog(runtime, mark, totals)));
  const isStored = await tryWrite(db, [...statements, ...[...totals.values()].map((row) => addToTotal(db, row))]);
  return !isStored || marks.length === BATCH_DIALOGS;
}

/** A turn pays only for a note that its dialog has grown. The reading and counting is done later, in batches. */
export const indexer: FeatureFactory = (runtime) => {
  async function indexSome(): Promise<number> {
    try {
      if (await indexBatch(runtime)) return BETWEEN_BATCHES_MS;
    } catch (err) {
      runtime.log.error({ err }, "dialogs could not be indexed");
    }
    return REST_MS;
  }

  const resign = runtime.coordinator.lead("indexer", (signal) => repeat(signal, REST_MS, indexSome));
  return {
    onCommit: ({ dialog, journal }) =>
      journal.turnIsOpen && !journal.awaitingButton
        ? []
        : [markUnindexed(runtime.db, { dialog_id: dialog.id, seq: journal.nextSeq - 1 })],
    close: resign,
  };
};
