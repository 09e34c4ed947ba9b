import type { Database } from "./database.ts";
import { migrate } from "./migrate.ts";
import { openSqlite } from "./sqlite.ts";

export interface StoreOptions {
  /** The folder of the SQLite database. Without it or `database`, everything is kept in memory. */
  data?: string;
  /** A PostgreSQL URL, for several machines. */
  database?: string;
}

export async function openDatabase({ data, database }: StoreOptions): Promise<Database> {
  const db = database ? await (await import("./postgres.ts")).openPostgres(database) : openSqlite(data);
  try {
    await migrate(db);
  } catch (error) {
    await db.close();
    throw error;
  }
  return db;
}
