import { type Database, prepared, type Statement } from "./database.ts";

interface NewItem {
  key: string;
  botId: string;
  dialogId: string;
  at: number;
  item: string;
}

/** Does nothing when the key has been seen. */
export const insertItem = prepared((query, row: NewItem) =>
  query
    .insertInto("inbox")
    .values({ key: row.key, bot_id: row.botId, dialog_id: row.dialogId, at: row.at, item: row.item })
    .onConflict((conflict) => conflict.column("key").doNothing()),
);

export const selectPending = prepared((query, where: { dialogId: string }) =>
  query
    .selectFrom("inbox")
    .select(["id", "at", "item"])
    .where("dialog_id", "=", where.dialogId)
    .where("item", "is not", null)
    .orderBy("id"),
);

export const markHandled = prepared((query, where: { id: number }) =>
  query.updateTable("inbox").set({ item: null }).where("id", "=", where.id),
);

export async function dialogsWithPendingItems(
  db: Database,
  before: number,
): Promise<{ bot_id: string; dialog_id: string }[]> {
  return db.query
    .selectFrom("inbox")
    .select(["bot_id", "dialog_id"])
    .distinct()
    .where("item", "is not", null)
    .where("at", "<=", before)
    .execute();
}

export function forgetHandledItems(db: Database, before: number): Statement {
  return db.query.deleteFrom("inbox").where("item", "is", null).where("at", "<", before).compile();
}
