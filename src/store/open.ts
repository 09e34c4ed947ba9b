import type { Database } from "./database.ts";
import { migrate } from "./migrate.ts";
import { openSqlite } from "./sqlite.ts";

export interface StoreOptions {
  /** The folder of the SQLite database. Without it or `database`, everything is kept in memory. */
  data?: string;
  /** A PostgreSQL URL, for several machines. */
  database?: string;
}

const loadPostgres = async () => (await import("./postgres.ts")).openPostgres;

export async function openDatabase({ data, database }: StoreOptions): Promise<Database> {
  if (database) {
    const openPostgres = await loadPostgres();
    const patient = await openPostgres(database, { patient: true });
    await migrate(patient).finally(patient.close);
    return openPostgres(database);
  }
  const db = openSqlite(data);
  try {
    await migrate(db);
  } catch (error) {
    await db.close();
    throw error;
  }
  return db;
}

/** Opens a server's database from a command, even while the server runs. It takes no lock and migrates nothing. */
export async function visitDatabase({ data, database }: StoreOptions): Promise<Database> {
  return database ? (await loadPostgres())(database, { patient: true }) : openSqlite(data, { visitor: true });
}

/** Visits a server's database for the length of some work. */
export async function withDatabase<T>(options: StoreOptions, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await visitDatabase(options);
  return work(db).finally(() => db.close());
}
