import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { UserError } from "../bot/problems.ts";
import { Conflict, type Database, type Statement } from "./database.ts";
import type { Tables } from "./tables.ts";

const MAX_PREPARED = 500;
const DEADLOCK = "40P01";

// Times and counts fit a double, and SQLite gives them as numbers too.
const types = new pg.TypeOverrides();
for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);

export function connectionSettings(url: string) {
  return {
    connectionString: url,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
    // A connection that has gone silent is dropped, so that a webhook is answered and the pool heals.
    query_timeout: 8000,
    connectionTimeoutMillis: 5000,
    // A frozen process must not keep its row locks from the one that takes over.
    idle_in_transaction_session_timeout: 5000,
  };
}

/** A broken connection fails its queries, which report it. Unheard, its `error` event would end the process. */
function createPool(settings: pg.PoolConfig): pg.Pool {
  const ignore = () => {};
  return new pg.Pool(settings).on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

/** A `patient` connection has no limit on a query's time, as migrations need. */
export async function openPostgres(url: string, { patient = false } = {}): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new UserError("The database must be a URL like postgres://user:password@host/name");
  const pool = createPool({
    ...connectionSettings(url),
    ...(patient && { query_timeout: 0 }),
    types,
    max: 10,
    pipeline: true,
  });
  await pool.query("select 1").catch(async (error: NodeJS.ErrnoException) => {
    await pool.end();
    throw new UserError(`Could not connect to PostgreSQL: ${error.message || error.code}`);
  });

  const names = new Map<string, string>();
  function toQuery({ sql, parameters }: Statement): pg.QueryConfig {
    if (!names.has(sql) && names.size < MAX_PREPARED) names.set(sql, `sdelano_${names.size}`);
    return { name: names.get(sql), text: sql, values: parameters as unknown[] };
  }

  async function apply(connection: pg.Pool | pg.PoolClient, statement: Statement): Promise<void> {
    const { rowCount } = await connection.query(toQuery(statement));
    if (statement.mustChange && rowCount === 0) throw new Conflict("The row was changed by someone else");
  }

  async function write(statements: Statement[]): Promise<void> {
    if (statements.length <= 1) return statements[0] && apply(pool, statements[0]);
    const client = await pool.connect();
    try {
      // Sent together, so a transaction costs two round trips however long it is.
      await Promise.all([client.query("begin"), ...statements.map((statement) => apply(client, statement))]);
      await client.query("commit");
      client.release();
    } catch (error) {
      await client.query("rollback").then(() => client.release(), client.release);
      if ((error as pg.DatabaseError).code !== DEADLOCK) throw error;
      return write(statements);
    }
  }

  return {
    kind: "postgres",
    query: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }),
    read: async (statement) => (await pool.query(toQuery(statement))).rows,
    write,
    close: () => pool.end(),
  };
}
