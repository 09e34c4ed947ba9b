import { type Compilable, sql } from "kysely";
import type { RecordChange, Records, StoredRecord } from "../functions/services.ts";
import { type Database, mustChange, prepared, type Statement, tryWrite } from "./database.ts";
import type { Tables } from "./tables.ts";

const AFTER_EVERY_KEY = "\u{10FFFF}";
const COLUMNS = ["key", "value", "owner", "version"] as const;

const selectRecord = prepared((query, where: { botId: string; collection: string; key: string }) =>
  query
    .selectFrom("records")
    .select(COLUMNS)
    .where("bot_id", "=", where.botId)
    .where("collection", "=", where.collection)
    .where("key", "=", where.key),
);

type RecordRow = Pick<Tables["records"], (typeof COLUMNS)[number]>;

/** Records are listed by key, so keys that begin with this put the newest first. */
export const newestFirstKey = (at: number) => String(Number.MAX_SAFE_INTEGER - Math.round(at));

function toRecord<T>({ key, value, owner, version }: RecordRow): StoredRecord<T> {
  return { key, value: JSON.parse(value), owner: owner ?? undefined, version };
}

function queryFor({ query }: Database, botId: string, change: RecordChange, at: number): Compilable {
  const { collection, key, owner, ifVersion } = change;
  const identity = { bot_id: botId, collection, key };
  const current = ifVersion === undefined ? identity : { ...identity, version: ifVersion };
  if (change.value === undefined) return query.deleteFrom("records").where((row) => row.and(current));

  const value = JSON.stringify(change.value);
  // A change that names no owner keeps the old one, or the record would escape its client's erasure.
  const update = { value, at, owner, version: sql<number>`records.version + 1` };
  if (ifVersion)
    return query
      .updateTable("records")
      .set(update)
      .where((row) => row.and(current));

  const insert = query.insertInto("records").values({ ...identity, value, at, owner: owner ?? null, version: 1 });
  // Version 0 asks that there be no such record yet.
  if (ifVersion === 0) return insert.onConflict((conflict) => conflict.doNothing());
  return insert.onConflict((conflict) => conflict.columns(["bot_id", "collection", "key"]).doUpdateSet(update));
}

/** One change as a statement, for writes that must be atomic with something else. */
export function changeRecord(db: Database, botId: string, change: RecordChange, at: number): Statement {
  const statement = queryFor(db, botId, change, at).compile();
  return change.ifVersion === undefined ? statement : mustChange(statement);
}

export function botRecords(db: Database, botId: string, now: () => number): Records {
  return {
    async get<T>(collection: string, key: string) {
      const [row] = await db.read(selectRecord(db, { botId, collection, key }));
      return row && toRecord<T>(row);
    },
    async list<T>(collection: string, filter: Parameters<Records["list"]>[1] = {}) {
      const { owner, prefix, limit } = filter;
      let query = db.query
        .selectFrom("records")
        .select(COLUMNS)
        .where("bot_id", "=", botId)
        .where("collection", "=", collection);
      if (owner !== undefined) query = query.where("owner", "=", owner);
      if (prefix) query = query.where("key", ">=", prefix).where("key", "<", prefix + AFTER_EVERY_KEY);
      if (limit !== undefined) query = query.limit(limit);
      return (await query.orderBy("key").execute()).map((row) => toRecord<T>(row));
    },
    apply(changes) {
      const statements = changes.map((change) => changeRecord(db, botId, change, now()));
      return tryWrite(db, statements);
    },
  };
}

/** Prepared, because each call that works runs it. */
export const deleteCollection = prepared((query, where: { botId: string; collection: string }) =>
  query.deleteFrom("records").where("bot_id", "=", where.botId).where("collection", "=", where.collection),
);
