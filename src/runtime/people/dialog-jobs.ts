import { HOUR_MS } from "../../durations.ts";
import type { EventType, JournalEvent } from "../../journal/events.ts";
import { allEvents, type Journal } from "../../journal/journal.ts";
import type { Statement } from "../../store/database.ts";
import { scheduleJob } from "../../store/jobs.ts";
import { readJournal } from "../../store/journals.ts";
import type { Bot } from "../bots/bot.ts";
import type { Commit, Job, JobHandler } from "../feature.ts";
import type { Runtime } from "../runtime.ts";

const BUSY_RETRY_MS = 1000;

/** A timer that is later than this, after downtime, says nothing to the client. */
export const STALE_AFTER_MS = 2 * HOUR_MS;

/** A job that follows from a journal event. It stores only the event's number, so it holds nothing of the client's. */
export interface EventJob<Type extends EventType = EventType> {
  bot: Bot;
  dialogId: string;
  journal: Journal;
  event: JournalEvent<Type>;
  /** What the journal has got since. */
  later: JournalEvent[];
  /** Names this job for this event, however often it is run. */
  key: string;
  /** When it was meant to run. */
  plannedAt: number;
  /** Which of the event's several jobs of one kind this is. */
  step: number;
}

interface Stored {
  seq: number;
  plannedAt: number;
  step: number;
}

interface Plan {
  at?: number;
  step?: number;
  /** A job that is scheduled under the same slot later replaces this one. The default is a slot of its own. */
  slot?: string;
}

export const slotKey = (kind: string, slot: string, step = 0) => `${kind}/${slot}/${step}`;

export function jobAfter(
  { db }: Runtime,
  { bot, dialog }: Pick<Commit, "bot"> & { dialog: { id: string } },
  event: JournalEvent,
  kind: string,
  { at = event.at, step = 0, slot = `${dialog.id}/${event.seq}` }: Plan = {},
): Statement {
  const data: Stored = { seq: event.seq, plannedAt: at, step };
  return scheduleJob(db, bot.id, { key: slotKey(kind, slot, step), kind, dialogId: dialog.id, dueAt: at, data });
}

/** Handles the jobs of `jobAfter`. Those of a dialog that has been erased do nothing. */
export function onEventJob<Type extends EventType>(
  runtime: Runtime,
  handle: (job: EventJob<Type>) => Promise<void>,
): JobHandler {
  return async (bot, { dialogId = "", kind, data }: Job) => {
    const { seq, plannedAt, step } = data as Stored;
    const journal = await readJournal(runtime.db, dialogId, runtime.now);
    const [event, ...later] = allEvents(journal).filter((each) => each.seq >= seq);
    if (!event) return;
    const key = `${kind}/${dialogId}/${seq}/${event.at}/${step}`;
    await handle({ bot, dialogId, journal, event: event as JournalEvent<Type>, later, key, plannedAt, step });
  };
}

/** Holds a timer back while its dialog has work in hand, which may be just what makes the timer needless. */
export function whenIdle(runtime: Runtime, handler: JobHandler): JobHandler {
  return async (bot, job) => {
    if ((await runtime.inbox.pending(job.dialogId ?? "")).length === 0) return handler(bot, job);
    // Under another key, so as not to replace what the running turn schedules under this one.
    const { seq, step } = job.data as Stored;
    const key = slotKey(`${job.kind}/held`, `${job.dialogId}/${seq}`, step);
    await bot.jobs.schedule({ ...job, key, dueAt: runtime.now() + BUSY_RETRY_MS });
  };
}
