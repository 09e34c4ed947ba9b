import { sql } from "kysely";
import type { Database } from "../database.ts";
import type { Tables } from "../tables.ts";

export type DialogRow = Tables["dialogs"];

/** The last row of the page before: its time, and what tells it from others of that time. */
export interface Position {
  at: number;
  id: string;
}

interface Page {
  before?: Position;
  limit: number;
}

const isBefore = (time: string, id: string, at: number, value: string | number) =>
  sql<boolean>`(${sql.ref(time)}, ${sql.ref(id)}) < (${at}, ${value})`;

export interface DialogFilter extends Page {
  /** Each must be found in the dialog's words. They hold only letters, digits and spaces. */
  terms: string[];
  needsHuman: boolean;
  pausedAt?: number;
}

export async function listDialogs(db: Database, botId: string, filter: DialogFilter): Promise<DialogRow[]> {
  const { terms, needsHuman, pausedAt, before, limit } = filter;
  let dialogs = db.query.selectFrom("dialogs").selectAll().where("bot_id", "=", botId);
  if (needsHuman) dialogs = dialogs.where("needs_human", "is not", null);
  if (pausedAt !== undefined) dialogs = dialogs.where("paused_until", ">", pausedAt);
  if (terms.length === 0) {
    if (before) dialogs = dialogs.where(isBefore("last_at", "id", before.at, before.id));
    return dialogs.orderBy("last_at", "desc").orderBy("id", "desc").limit(limit).execute();
  }

  let found = db.query.selectFrom("dialog_index").select(["dialog_id", "last_at"]).where("bot_id", "=", botId);
  for (const term of terms) found = found.where("words", "like", `%${term}%`);
  if (needsHuman || pausedAt !== undefined) found = found.where("dialog_id", "in", dialogs.clearSelect().select("id"));
  if (before) found = found.where(isBefore("last_at", "dialog_id", before.at, before.id));
  const page = found.orderBy("last_at", "desc").orderBy("dialog_id", "desc").limit(limit);
  return db.query
    .selectFrom(page.as("found"))
    .innerJoin("dialogs", "id", "dialog_id")
    .select(["id", "bot_id", "user_id", "name", "found.last_at", "last_text", "needs_human", "paused_until"])
    .orderBy("found.last_at", "desc")
    .orderBy("id", "desc")
    .execute();
}

export const findDialog = (db: Database, id: string): Promise<DialogRow | undefined> =>
  db.query.selectFrom("dialogs").selectAll().where("id", "=", id).executeTakeFirst();

export async function countNeedingHuman(db: Database, botId: string): Promise<number> {
  const { count } = await db.query
    .selectFrom("dialogs")
    .select((row) => row.fn.countAll().as("count"))
    .where("bot_id", "=", botId)
    .where("needs_human", "is not", null)
    .executeTakeFirstOrThrow();
  return Number(count);
}

export interface EventFilter extends Page {
  failed?: boolean;
  calls?: boolean;
  name?: string;
  from?: number;
  until?: number;
}

/** Newest first. */
export function listEvents(db: Database, botId: string, filter: EventFilter) {
  const { failed, calls, name, from, until, before, limit } = filter;
  const client = sql<string | null>`(select name from dialogs where dialogs.id = events.dialog_id)`;
  let events = db.query
    .selectFrom("events")
    .select(["id", "dialog_id", "at", "failed", "data", client.as("client")])
    .where("bot_id", "=", botId);
  // Literals, or the planner cannot know that a partial index applies.
  if (failed) events = events.where(sql<boolean>`failed = 1`);
  // Where a narrower index applies too, an expression in place of the column keeps the planner off the index of calls.
  const type = sql.raw(failed || name ? "type || ''" : "type");
  if (calls) events = events.where(sql<boolean>`${type} = 'function_call'`);
  if (name) events = events.where("name", "=", name);
  if (from !== undefined) events = events.where("at", ">=", from);
  if (before) events = events.where(isBefore("at", "id", before.at, Number(before.id) || 0));
  else if (until !== undefined) events = events.where("at", "<", until);
  return events.orderBy("at", "desc").orderBy("id", "desc").limit(limit).execute();
}

/** Latest change first, or else in the order of the keys, starting at `fromKey`. */
export function listRecords(db: Database, botId: string, collection: string, page: Page & { fromKey?: string }) {
  const { before, limit, fromKey } = page;
  let records = db.query
    .selectFrom("records")
    .select(["key", "at", "owner", "value"])
    .where("bot_id", "=", botId)
    .where("collection", "=", collection);
  if (fromKey) {
    records = before ? records.where("key", ">", String(before.id)) : records.where("key", ">=", fromKey);
    return records.orderBy("key").limit(limit).execute();
  }
  if (before) records = records.where(isBefore("at", "key", before.at, before.id));
  return records.orderBy("at", "desc").orderBy("key", "desc").limit(limit).execute();
}
