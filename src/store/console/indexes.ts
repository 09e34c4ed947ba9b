import { sql } from "kysely";
import { type Database, mustChange, prepared, type Statement } from "../database.ts";
import type { Tables } from "../tables.ts";

export type IndexRow = Tables["dialog_index"];

export const markUnindexed = prepared((query, row: Tables["unindexed"]) =>
  query
    .insertInto("unindexed")
    .values({ dialog_id: row.dialog_id, seq: row.seq })
    .onConflict((conflict) => conflict.doNothing()),
);

const deleteMarks = prepared((query, upTo: Tables["unindexed"]) =>
  query.deleteFrom("unindexed").where("dialog_id", "=", upTo.dialog_id).where("seq", "<=", upTo.seq),
);

const upsertIndex = prepared((query, row: IndexRow & { countedBefore: number }) => {
  const state = { last_at: row.last_at, counted_seq: row.counted_seq, closed_seq: row.closed_seq, words: row.words };
  return query
    .insertInto("dialog_index")
    .values({ dialog_id: row.dialog_id, bot_id: row.bot_id, ...state })
    .onConflict((conflict) =>
      conflict.column("dialog_id").doUpdateSet(state).where("dialog_index.counted_seq", "=", row.countedBefore),
    );
});

export const addToTotal = prepared((query, row: Tables["totals"]) =>
  query
    .insertInto("totals")
    .values({ bot_id: row.bot_id, day: row.day, metric: row.metric, value: row.value })
    .onConflict((conflict) =>
      conflict.columns(["bot_id", "day", "metric"]).doUpdateSet({ value: sql`totals.value + excluded.value` }),
    ),
);

export const selectIndex = prepared((query, where: { dialogId: string }) =>
  query.selectFrom("dialog_index").selectAll().where("dialog_id", "=", where.dialogId),
);

export const selectEventsBetween = prepared((query, where: { dialogId: string; after: number; upTo: number }) =>
  query
    .selectFrom("events")
    .select("data")
    .where("dialog_id", "=", where.dialogId)
    .where("seq", ">", where.after)
    .where("seq", "<=", where.upTo)
    .orderBy("seq"),
);

/** The dialogs that wait to be indexed, each with how far. */
export function unindexedDialogs(db: Database, limit: number): Promise<Tables["unindexed"][]> {
  return db.query
    .selectFrom("unindexed")
    .select(["dialog_id", (row) => row.fn.max("seq").as("seq")])
    .groupBy("dialog_id")
    .limit(limit)
    .execute();
}

/** Fails with `Conflict` if the dialog was erased, or indexed by another process, since it was read. */
export const dropMarks = (db: Database, upTo: Tables["unindexed"]): Statement => mustChange(deleteMarks(db, upTo));

export const storeIndex = (db: Database, row: IndexRow, countedBefore: number): Statement =>
  mustChange(upsertIndex(db, { ...row, countedBefore }));

export function readTotals(db: Database, botId: string, fromDay: string) {
  return db.query
    .selectFrom("totals")
    .select(["day", "metric", "value"])
    .where("bot_id", "=", botId)
    .where("day", ">=", fromDay)
    .execute();
}
