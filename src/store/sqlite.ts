import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteAdapter, SqliteDialect } from "kysely";
import { UserError } from "../bot/problems.ts";
import { Conflict, type Database, type Statement } from "./database.ts";
import type { Tables } from "./tables.ts";

export const DATABASE_FILE = "sdelano.db";
export const LOCK_FILE = "lock";
const MAX_PREPARED = 500;

interface PendingWrite {
  statements: Statement[];
  resolve(): void;
  reject(error: unknown): void;
}

/** Kysely would run migrations outside a transaction, and a crash would leave half of one. */
class TransactionalDialect extends SqliteDialect {
  override createAdapter() {
    return Object.defineProperty(new SqliteAdapter(), "supportsTransactionalDdl", { value: true });
  }
}

/** For clients' dialogs and keys: other users cannot read it, and `git add .` passes it by. */
export function makePrivateFolder(folder: string): void {
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, ".gitignore"), "*\n");
}

/** An exclusive lock on a file of its own: the system drops it when the process dies, and readers are not kept out. */
function lockFolder(folder: string): Sqlite.Database {
  makePrivateFolder(folder);
  const lock = new Sqlite(join(folder, LOCK_FILE), { timeout: 0 });
  try {
    return lock.exec("begin exclusive");
  } catch {
    lock.close();
    throw new UserError(
      `Another Sdelano process is using ${folder}. Stop it, choose another --data folder, or share a PostgreSQL database with --database.`,
    );
  }
}

export function checkHasDatabase(folder: string): void {
  if (existsSync(join(folder, DATABASE_FILE))) return;
  throw new UserError(`${folder}: holds no Sdelano database; name the server's folder with --data`);
}

/** Opens the database in a data folder, or one in memory when there is none. A `visitor` may join a running server. */
export function openSqlite(folder?: string, { visitor = false } = {}): Database {
  if (folder && visitor) checkHasDatabase(folder);
  const lock = folder && !visitor ? lockFolder(folder) : undefined;
  const connection = new Sqlite(folder ? join(folder, DATABASE_FILE) : ":memory:");
  connection.pragma("journal_mode = WAL");
  connection.pragma("synchronous = FULL");
  // Statements inside a transaction would otherwise keep their undo logs in temporary files.
  connection.pragma("temp_store = MEMORY");
  // Fewer checkpoints copy the same busy index pages fewer times.
  connection.pragma("wal_autocheckpoint = 4000");
  // Erased clients and masked values must not linger in the file's free space.
  connection.pragma("secure_delete = ON");

  const preparedStatements = new Map<string, Sqlite.Statement>();
  const prepare = (sql: string) => {
    if (preparedStatements.size > MAX_PREPARED) preparedStatements.clear();
    const statement = preparedStatements.get(sql) ?? connection.prepare(sql);
    preparedStatements.set(sql, statement);
    return statement;
  };

  const apply = connection.transaction((statements: Statement[]) => {
    for (const { sql, parameters, mustChange } of statements) {
      const { changes } = prepare(sql).run(parameters);
      if (mustChange && changes === 0) throw new Conflict("The row was changed by someone else");
    }
  });

  // Group commit: the writes of one pass of the event loop share a transaction, and so one sync of the disk.
  let pending: PendingWrite[] = [];
  function commit(group: PendingWrite[]): void {
    try {
      apply.immediate(group.flatMap((write) => write.statements));
      for (const write of group) write.resolve();
    } catch (error) {
      if (group.length === 1) group[0]?.reject(error);
      else for (const write of group) commit([write]);
    }
  }
  function flush(): void {
    const group = pending;
    pending = [];
    if (group.length > 0) commit(group);
  }

  return {
    kind: "sqlite",
    query: new Kysely<Tables>({ dialect: new TransactionalDialect({ database: { prepare, close() {} } }) }),
    read: async <Row>({ sql, parameters }: Statement<Row>) => prepare(sql).all(parameters) as Row[],
    write: (statements) =>
      new Promise((resolve, reject) => {
        if (pending.push({ statements, resolve, reject }) === 1) setImmediate(flush);
      }),
    async close() {
      flush();
      connection.close();
      lock?.close();
    },
  };
}
