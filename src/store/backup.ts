import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { promisify } from "node:util";
import Sqlite from "better-sqlite3";
import { UserError } from "../bot/problems.ts";
import { checkHasDatabase, DATABASE_FILE, LOCK_FILE, makePrivateFolder } from "./sqlite.ts";

export const DUMP_FILE = "postgres.dump";

/** One read transaction, so the copy is of a single moment however busy the server is. */
function copySqlite(data: string, file: string): void {
  checkHasDatabase(data);
  const live = new Sqlite(join(data, DATABASE_FILE), { readonly: true });
  try {
    live.prepare("vacuum into ?").run(file);
  } finally {
    live.close();
  }
}

async function dumpPostgres(database: string, file: string): Promise<void> {
  if (!URL.canParse(database))
    throw new UserError("The database must be a URL like postgres://user:password@host/name");
  // The password goes by environment, where other users of the machine cannot see it.
  const url = new URL(database);
  const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = "";
  const args = [
    "--format=custom",
    "--no-owner",
    "--exclude-schema=bullmq",
    "--exclude-table-data=cluster_*",
    `--file=${file}`,
    url.href,
  ];
  await promisify(execFile)("pg_dump", args, { env }).catch((error) => {
    throw new UserError(
      error.code === "ENOENT" ? "Backing up PostgreSQL needs pg_dump; install its client tools" : error.stderr,
    );
  });
}

/** Writes a new folder with the database and the data folder's keys. It appears only once it is whole. */
export async function backUp(folder: string, { data, database }: { data: string; database?: string }): Promise<void> {
  if (existsSync(folder)) throw new UserError(`${folder}: exists already; name a new folder for the backup`);
  if (resolve(folder).startsWith(resolve(data) + sep))
    throw new UserError(`${folder}: is inside the data folder; keep backups elsewhere`);
  const partial = `${resolve(folder)}.partial-${process.pid}`;
  makePrivateFolder(partial);
  try {
    if (database) await dumpPostgres(database, join(partial, DUMP_FILE));
    else copySqlite(data, join(partial, DATABASE_FILE));
    for (const name of existsSync(data) ? readdirSync(data) : []) {
      if (!name.startsWith(DATABASE_FILE) && !name.startsWith(LOCK_FILE))
        cpSync(join(data, name), join(partial, name), { recursive: true });
    }
    renameSync(partial, folder);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}
