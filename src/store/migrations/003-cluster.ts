import type { Kysely } from "kysely";
import type { DatabaseKind } from "../database.ts";
import { numberedTable, required } from "./001-core.ts";

/**
 * Who is alive and what they hold: posts, and tickets in the queues for slots. These tables exist only in PostgreSQL,
 * and are never copied or backed up.
 */
export async function up(db: Kysely<unknown>, kind: DatabaseKind): Promise<void> {
  if (kind !== "postgres") return;
  const keyedBy = (table: string, key: string) =>
    db.schema.createTable(table).addColumn(key, "text", (column) => column.primaryKey());
  await keyedBy("cluster_members", "id").addColumn("seen_at", "timestamptz", required).execute();
  await keyedBy("cluster_leaders", "name").addColumn("member", "text", required).execute();
  await numberedTable(db, kind, "cluster_tickets")
    .addColumn("name", "text", required)
    .addColumn("member", "text", required)
    .addColumn("ticket", "text", (column) => column.notNull().unique())
    .execute();
}
