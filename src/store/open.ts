import type { Database } from "./database.ts";
import { migrate } from "./migrate.ts";
import { openSqlite } from "./sqlite.ts";

export interface StoreOptions {
  /** The folder of the SQLite database. Without it or `database`, everything is kept in memory. */
  data?: string;
  /** A PostgreSQL URL, for several machines. */
  database?: string;
}

async function connect({ data, database }: StoreOptions, visitor: boolean): Promise<Database> {
  return database ? (await import("./postgres.ts")).openPostgres(database) : openSqlite(data, { visitor });
}

export async function openDatabase(options: StoreOptions): Promise<Database> {
  const db = await connect(options, false);
  try {
    await migrate(db);
  } catch (error) {
    await db.close();
    throw error;
  }
  return db;
}

/** Opens a server's database from a command, even while the server runs. It takes no lock and migrates nothing. */
export const visitDatabase = (options: StoreOptions) => connect(options, true);
