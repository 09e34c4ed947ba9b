import { type Database, prepared } from "./database.ts";

/** Prepared, because each call that works runs these two. */
export const deleteCollection = prepared((query, where: { botId: string; collection: string }) =>
  query.deleteFrom("records").where("bot_id", "=", where.botId).where("collection", "=", where.collection),
);

/** Brings a job forward, and does nothing when there is none. */
export const hastenJob = prepared((query, job: { botId: string; key: string; dueAt: number }) =>
  query
    .updateTable("jobs")
    .set({ due_at: job.dueAt })
    .where("bot_id", "=", job.botId)
    .where("key", "=", job.key)
    .where("due_at", ">", job.dueAt),
);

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
