import type { Database } from "./database.ts";
import { parseEvent } from "./journals.ts";

/** A bot's dialogs that began on a side of an A/B split, newest first. */
export async function dialogsInArms(db: Database, botId: string, limit: number) {
  const starts = await db.query
    .selectFrom("events")
    .select(["dialog_id", "data"])
    .where("id", "in", (query) =>
      query
        .selectFrom("events")
        .select(({ fn }) => fn.min("id").as("id"))
        .where("bot_id", "=", botId)
        .where("type", "=", "turn_started")
        .groupBy("dialog_id"),
    )
    .where("data", "like", '%"arm":%')
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
  return starts.flatMap((row) => {
    const event = parseEvent(row);
    return event.type === "turn_started" && event.arm ? { dialogId: row.dialog_id, arm: event.arm } : [];
  });
}
