import { sql } from "kysely";
import { type Database, mustChange, type Statement } from "../database.ts";

const OF_A_DIALOG = ["events", "unindexed", "dialog_index", "inbox", "outbox", "sent_messages", "jobs"] as const;
const OF_A_BOT = [
  "events",
  "dialog_index",
  "dialogs",
  "inbox",
  "outbox",
  "sent_messages",
  "jobs",
  "records",
  "spend",
  "totals",
  "members",
  "tokens",
  "bot_versions",
  "bot_secrets",
  "bot_files",
] as const;

/** Fails with `Conflict` while one of them has a turn to run or a job running, which would write part of it back. */
export function eraseDialogs(db: Database, ids: string[]): Statement[] {
  const pending = db.query.selectFrom("inbox").select("id").where("dialog_id", "in", ids).where("item", "is not", null);
  const running = db.query
    .selectFrom("jobs")
    .select("key")
    .where("dialog_id", "in", ids)
    .where("leased_until", ">", Date.now());
  const whileIdle = db.query
    .deleteFrom("dialogs")
    .where("id", "in", ids)
    .where(({ not, exists, or }) => not(or([exists(pending), exists(running)])));
  return [
    mustChange(whileIdle.compile()),
    ...OF_A_DIALOG.map((table) => db.query.deleteFrom(table).where("dialog_id", "in", ids).compile()),
  ];
}

export function eraseRecords(db: Database, botId: string, owners: string[], collections?: string[]): Statement {
  const owned = db.query.deleteFrom("records").where("bot_id", "=", botId).where("owner", "in", owners);
  return (collections ? owned.where("collection", "in", collections) : owned).compile();
}

export function eraseBot(db: Database, botId: string): Statement[] {
  return [
    ...OF_A_BOT.map((table) => db.query.deleteFrom(table).where("bot_id", "=", botId).compile()),
    db.query.deleteFrom("bots").where("id", "=", botId).compile(),
  ];
}

export async function dialogsOfClient(db: Database, botId: string, user: string): Promise<string[]> {
  const dialogs = db.query.selectFrom("dialogs").select("id").where("bot_id", "=", botId).where("user_id", "=", user);
  return (await dialogs.execute()).map(({ id }) => id);
}

/** Dialogs that have been silent since before a time, and have nothing ahead, such as a reminder. */
export function silentDialogs(db: Database, botId: string, before: number, limit: number) {
  const planned = db.query.selectFrom("jobs").where("bot_id", "=", botId).where("dialog_id", "is not", null);
  return db.query
    .selectFrom("dialogs")
    .select(["id", "user_id"])
    .where("bot_id", "=", botId)
    .where("last_at", "<", before)
    .where("id", "not in", planned.select("dialog_id").$narrowType<{ dialog_id: string }>())
    .limit(limit)
    .execute();
}

/** SQLite's log keeps old copies of erased pages until it is emptied. */
export async function dropErasedPages(db: Database): Promise<void> {
  if (db.kind === "sqlite") await sql`pragma wal_checkpoint(truncate)`.execute(db.query);
}
