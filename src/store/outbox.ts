import { type Database, prepared, type Statement } from "./database.ts";
import type { Tables } from "./tables.ts";

export interface QueueId {
  botId: string;
  channel: string;
  queue: string;
}

export const insertOutgoing = prepared((query, row: QueueId & { dialogId: string | null; at: number; data: string }) =>
  query.insertInto("outbox").values({
    bot_id: row.botId,
    channel: row.channel,
    queue: row.queue,
    dialog_id: row.dialogId,
    at: row.at,
    data: row.data,
  }),
);

export const selectQueue = prepared((query, where: QueueId) =>
  query
    .selectFrom("outbox")
    .select(["id", "dialog_id", "at", "parts_sent", "data"])
    .where("bot_id", "=", where.botId)
    .where("channel", "=", where.channel)
    .where("queue", "=", where.queue)
    .orderBy("id"),
);

export const deleteOutgoing = prepared((query, where: { id: number }) =>
  query.deleteFrom("outbox").where("id", "=", where.id),
);

export function notePartsSent(db: Database, id: number, parts: number): Statement {
  return db.query.updateTable("outbox").set({ parts_sent: parts }).where("id", "=", id).compile();
}

export async function waitingQueues(
  db: Database,
  where: { bot_id?: string; channel?: string } = {},
): Promise<QueueId[]> {
  return db.query
    .selectFrom("outbox")
    .select(["bot_id as botId", "channel", "queue"])
    .distinct()
    .where((row) => row.and(where))
    .execute();
}

export function rememberSent(db: Database, row: Tables["sent_messages"]): Statement {
  return db.query
    .insertInto("sent_messages")
    .values(row)
    .onConflict((conflict) => conflict.columns(["bot_id", "ref", "queue"]).doUpdateSet({ message_id: row.message_id }))
    .compile();
}

export async function findSent(db: Database, where: Partial<Tables["sent_messages"]> & { bot_id: string }) {
  return db.query
    .selectFrom("sent_messages")
    .selectAll()
    .where((row) => row.and(where))
    .executeTakeFirst();
}

export function forgetSentMessages(db: Database, before: number): Statement {
  return db.query.deleteFrom("sent_messages").where("at", "<", before).compile();
}
