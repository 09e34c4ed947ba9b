import { type Kysely, Migrator } from "kysely";
import { UserError } from "../bot/problems.ts";
import type { Database, DatabaseKind } from "./database.ts";
import { up as core } from "./migrations/001-core.ts";
import { up as ownersConsole } from "./migrations/002-console.ts";
import { up as cluster } from "./migrations/003-cluster.ts";

const MIGRATIONS: Record<string, (db: Kysely<unknown>, kind: DatabaseKind) => Promise<void>> = {
  "001-core": core,
  "002-console": ownersConsole,
  "003-cluster": cluster,
};

/** Brings the schema up to date in one transaction. A database from a newer version is left untouched. */
export async function migrate(db: Database): Promise<void> {
  const entries = Object.entries(MIGRATIONS).map(([name, up]) => [
    name,
    { up: (query: Kysely<unknown>) => up(query, db.kind) },
  ]);
  const migrator = new Migrator({ db: db.query, provider: { getMigrations: async () => Object.fromEntries(entries) } });
  const { error } = await migrator.migrateToLatest();
  if (String(error).includes("previously executed migration")) {
    throw new UserError(
      "This database was written by a newer version of Sdelano. Upgrade Sdelano; nothing was changed.",
    );
  }
  if (error) throw error;
}
