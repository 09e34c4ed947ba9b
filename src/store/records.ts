import { sql } from "kysely";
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

function toRecord<T>({
  key,
  value,
  owner,
  version,
}: Pick<Tables["records"], (typeof COLUMNS)[number]>): StoredRecord<T> {
  return { key, value: JSON.parse(value), owner: owner ?? undefined, version };
}

/** One change as a statement, for writes that must be atomic with something else. */
export function changeRecord(db: Database, botId: string, change: RecordChange, at: number): Statement {
  const { collection, key, ifVersion } = change;
  const identity = { bot_id: botId, collection, key };
  const current = ifVersion === undefined ? identity : { ...identity, version: ifVersion };
  const guarded = (statement: Statement) => (ifVersion === undefined ? statement : mustChange(statement));
  if (change.value === undefined)
    return guarded(
      db.query
        .deleteFrom("records")
        .where((row) => row.and(current))
        .compile(),
    );

  const value = JSON.stringify(change.value);
  // A change that names no owner keeps the old one, or the record would escape its client's erasure.
  const update = { value, at, owner: change.owner, version: sql<number>`records.version + 1` };
  if (ifVersion)
    return mustChange(
      db.query
        .updateTable("records")
        .set(update)
        .where((row) => row.and(current))
        .compile(),
    );

  const insert = db.query
    .insertInto("records")
    .values({ ...identity, value, at, owner: change.owner ?? null, version: 1 });
  const keyColumns = ["bot_id", "collection", "key"] as const;
  return guarded(
    insert
      .onConflict((conflict) =>
        ifVersion === 0 ? conflict.doNothing() : conflict.columns(keyColumns).doUpdateSet(update),
      )
      .compile(),
  );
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
    apply: (changes) =>
      tryWrite(
        db,
        changes.map((change) => changeRecord(db, botId, change, now())),
      ),
  };
}
