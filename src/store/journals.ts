import { sql } from "kysely";
import type { JournalEvent } from "../journal/events.ts";
import { Journal } from "../journal/journal.ts";
import { type Database, mustChange, prepared, type Statement } from "./database.ts";
import type { Tables } from "./tables.ts";

type EventRow = Omit<Tables["events"], "id">;
type StoredEvent = Pick<EventRow, "seq" | "at" | "data">;

const PREVIEW_CHARS = 200;
const FAILURES = new Set(["model_failed", "action_claim_unbacked", "needs_human", "delivery_failed"]);

// Two writers of one dialog collide on `seq`, which is what keeps a frozen and replaced worker out.
const insertEvent = prepared((query, row: EventRow) =>
  query
    .insertInto("events")
    .values({
      bot_id: row.bot_id,
      dialog_id: row.dialog_id,
      seq: row.seq,
      at: row.at,
      type: row.type,
      name: row.name,
      failed: row.failed,
      data: row.data,
    })
    .onConflict((conflict) => conflict.columns(["dialog_id", "seq"]).doNothing()),
);

const selectEvents = prepared((query, where: { dialogId: string; fromSeq: number }) =>
  query
    .selectFrom("events")
    .select(["seq", "at", "data"])
    .where("dialog_id", "=", where.dialogId)
    .where("seq", ">=", where.fromSeq)
    .orderBy("seq"),
);

const upsertDialog = prepared((query, row: Tables["dialogs"]) => {
  const state = {
    name: row.name,
    last_at: row.last_at,
    last_text: row.last_text,
    needs_human: row.needs_human,
    paused_until: row.paused_until,
  };
  return query
    .insertInto("dialogs")
    .values({ id: row.id, bot_id: row.bot_id, user_id: row.user_id, ...state })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(state));
});

const addToSpend = prepared((query, row: Tables["spend"]) =>
  query
    .insertInto("spend")
    .values({ bot_id: row.bot_id, day: row.day, cost: row.cost })
    .onConflict((conflict) =>
      conflict.columns(["bot_id", "day"]).doUpdateSet({ cost: sql`spend.cost + excluded.cost` }),
    ),
);

const selectSpend = prepared((query, where: { botId: string; day: string }) =>
  query.selectFrom("spend").select("cost").where("bot_id", "=", where.botId).where("day", "=", where.day),
);

export const parseEvent = ({ data }: Pick<StoredEvent, "data">) => JSON.parse(data) as JournalEvent;

/** The `name` of a client's message is the client's, and that of a fact is the fact's. */
function functionNamedBy(event: JournalEvent): string | undefined {
  if (event.type === "client_message" || event.type === "fact") return undefined;
  return "name" in event ? event.name : undefined;
}

export function appendEvent(db: Database, botId: string, dialogId: string, event: JournalEvent): Statement {
  const isCall = event.type === "function_call";
  const row = {
    bot_id: botId,
    dialog_id: dialogId,
    seq: event.seq,
    at: event.at,
    type: event.type,
    name: functionNamedBy(event) || null,
    failed: Number(isCall ? !event.success : FAILURES.has(event.type)),
    data: JSON.stringify(event),
  };
  return mustChange(insertEvent(db, row));
}

/** The one change that a stored event ever gets: its sensitive values are masked. */
export function rewriteEvent(db: Database, dialogId: string, event: JournalEvent): Statement {
  return db.query
    .updateTable("events")
    .set({ data: JSON.stringify(event) })
    .where("dialog_id", "=", dialogId)
    .where("seq", "=", event.seq)
    .compile();
}

export function indexDialog(
  db: Database,
  dialog: { id: string; botId: string; user: string },
  journal: Journal,
  lastText: string,
): Statement {
  return upsertDialog(db, {
    id: dialog.id,
    bot_id: dialog.botId,
    user_id: dialog.user,
    name: journal.clientName ?? null,
    last_at: journal.last?.at ?? 0,
    last_text: lastText.slice(0, PREVIEW_CHARS).replaceAll("\0", ""),
    needs_human: journal.needsHuman?.reason ?? null,
    paused_until: journal.pause ? Math.round(journal.pause.until ?? Number.MAX_SAFE_INTEGER) : null,
  });
}

export const addSpend = (db: Database, botId: string, day: string, cost: number) =>
  addToSpend(db, { bot_id: botId, day, cost });

export async function readSpend(db: Database, botId: string, day: string): Promise<number> {
  const [row] = await db.read(selectSpend(db, { botId, day }));
  return row?.cost ?? 0;
}

/** Reads a journal. Given one that was read before, it reads only what has been added since. */
export async function readJournal(
  db: Database,
  dialogId: string,
  now: () => number,
  known?: Journal,
): Promise<Journal> {
  const last = known?.last;
  const rows = await db.read(selectEvents(db, { dialogId, fromSeq: last?.seq ?? 0 }));
  // The dialog was erased, and perhaps begun again, since it was read.
  if (last && rows.shift()?.at !== last.at) return readJournal(db, dialogId, now);

  const journal = known ?? new Journal(now);
  for (const row of rows) journal.replay(parseEvent(row));
  return journal;
}

/** The dialogs that are marked "answer by hand", the latest first. */
export async function markedDialogs(db: Database, botId: string): Promise<string[]> {
  const rows = await db.query
    .selectFrom("dialogs")
    .select("id")
    .where("bot_id", "=", botId)
    .where("needs_human", "is not", null)
    .orderBy("last_at", "desc")
    .execute();
  return rows.map(({ id }) => id);
}
