import { afterAll } from "vitest";
import { tempFolder } from "./bots.ts";
import { POSTGRES_BIN, startPostgres } from "./postgres-server.ts";

/** Skips a test for lack of PostgreSQL, saying so. In CI it fails instead. */
export function needPostgres({ skip }) {
  if (!POSTGRES_BIN && process.env.CI) throw new Error("CI must have PostgreSQL installed");
  skip(!POSTGRES_BIN, "PostgreSQL is not installed");
}

/** For a test file: one PostgreSQL server, started when it is first needed, and a new store for each test. */
export function useDatabases() {
  let started;
  afterAll(async () => (await started)?.close());
  const postgres = (context) => {
    needPostgres(context);
    return (started ??= startPostgres());
  };
  const newStore = async (kind, context) => ({
    data: tempFolder(),
    database: kind === "postgres" ? await (await postgres(context)).newDatabase() : undefined,
  });
  return { postgres, newStore };
}
