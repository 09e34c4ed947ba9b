import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from "kysely";
import type { DatabaseKind } from "../database.ts";

export const required = (column: ColumnDefinitionBuilder) => column.notNull();

/** A table whose `id` only ever grows. With `mayReuse`, SQLite may give the id of an erased last row again, for speed. */
export function numberedTable(
  db: Kysely<unknown>,
  kind: DatabaseKind,
  name: string,
  { mayReuse = false } = {},
): CreateTableBuilder<string, string> {
  const table = db.schema.createTable(name);
  if (kind === "postgres") return table.addColumn("id", "bigserial", (column) => column.primaryKey());
  return table.addColumn("id", "integer", (column) =>
    mayReuse ? column.primaryKey() : column.primaryKey().autoIncrement(),
  );
}

/** Text that sorts by code point on both databases, so that a key prefix is a range. */
const keyText = (kind: DatabaseKind) => (kind === "sqlite" ? sql`text` : sql`text collate "C"`);

export async function up(db: Kysely<unknown>, kind: DatabaseKind): Promise<void> {
  const index = (name: string, table: string, columns: string[]) =>
    db.schema.createIndex(name).on(table).columns(columns);
  const steps = [
    numberedTable(db, kind, "events", { mayReuse: true })
      .addColumn("bot_id", "text", required)
      .addColumn("dialog_id", "text", required)
      .addColumn("seq", "integer", required)
      .addColumn("at", "bigint", required)
      .addColumn("type", "text", required)
      .addColumn("name", "text")
      .addColumn("failed", "integer", required)
      .addColumn("data", "text", required),
    index("events_by_dialog", "events", ["dialog_id", "seq"]).unique(),

    db.schema
      .createTable("dialogs")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("bot_id", "text", required)
      .addColumn("user_id", "text", required)
      .addColumn("name", "text")
      .addColumn("last_at", "bigint", required)
      .addColumn("last_text", "text", required)
      .addColumn("needs_human", "text")
      .addColumn("paused_until", "bigint"),
    index("dialogs_by_time", "dialogs", ["bot_id", "last_at"]),

    numberedTable(db, kind, "inbox")
      .addColumn("key", "text", (column) => column.notNull().unique())
      .addColumn("bot_id", "text", required)
      .addColumn("dialog_id", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("item", "text"),
    index("inbox_pending", "inbox", ["dialog_id", "id"]).where(sql.ref("item"), "is not", null),

    numberedTable(db, kind, "outbox")
      .addColumn("bot_id", "text", required)
      .addColumn("channel", "text", required)
      .addColumn("queue", "text", required)
      .addColumn("dialog_id", "text")
      .addColumn("at", "bigint", required)
      .addColumn("parts_sent", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("data", "text", required),
    index("outbox_by_queue", "outbox", ["bot_id", "channel", "queue", "id"]),

    db.schema
      .createTable("sent_messages")
      .addColumn("bot_id", "text", required)
      .addColumn("ref", "text", required)
      .addColumn("queue", "text", required)
      .addColumn("message_id", "text", required)
      .addColumn("dialog_id", "text")
      .addColumn("at", "bigint", required)
      .addPrimaryKeyConstraint("sent_messages_key", ["bot_id", "ref", "queue"]),
    index("sent_messages_by_id", "sent_messages", ["bot_id", "message_id"]),

    db.schema
      .createTable("jobs")
      .addColumn("bot_id", "text", required)
      .addColumn("key", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("dialog_id", "text")
      .addColumn("due_at", "bigint", required)
      .addColumn("attempts", "integer", required)
      .addColumn("lease", "text")
      .addColumn("leased_until", "bigint", required)
      .addColumn("data", "text", required)
      .addPrimaryKeyConstraint("jobs_key", ["bot_id", "key"]),
    index("jobs_by_time", "jobs", ["due_at"]),

    db.schema
      .createTable("records")
      .addColumn("bot_id", "text", required)
      .addColumn("collection", "text", required)
      .addColumn("key", keyText(kind), required)
      .addColumn("owner", "text")
      .addColumn("version", "integer", required)
      .addColumn("at", "bigint", required)
      .addColumn("value", "text", required)
      .addPrimaryKeyConstraint("records_key", ["bot_id", "collection", "key"]),
    index("records_by_owner", "records", ["bot_id", "owner", "collection", "key"]),

    db.schema
      .createTable("spend")
      .addColumn("bot_id", "text", required)
      .addColumn("day", "text", required)
      .addColumn("cost", "double precision", required)
      .addPrimaryKeyConstraint("spend_key", ["bot_id", "day"]),
  ];
  for (const step of steps) await step.execute();
}
