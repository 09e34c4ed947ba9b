import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN_ROOT = "/usr/lib/postgresql";
const debianFolders = existsSync(DEBIAN_ROOT)
  ? readdirSync(DEBIAN_ROOT).map((version) => join(DEBIAN_ROOT, version, "bin"))
  : [];

/** The folder of PostgreSQL's server programs, if they are installed. */
export const POSTGRES_BIN = [...debianFolders, ...process.env.PATH.split(delimiter)].find((folder) =>
  existsSync(join(folder, "pg_ctl")),
);

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A throwaway PostgreSQL server on loopback. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "sdelano-postgres-"));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) => promisify(execFile)(join(POSTGRES_BIN, program), args, { ...user, cwd: folder });

  const port = await freePort();
  const data = join(folder, "data");
  const control = (...args) => run("pg_ctl", "-D", data, "-l", join(folder, "log"), "-w", ...args);
  const start = () => control("-o", `-p ${port} -k ${folder} -h 127.0.0.1`, "start");
  const stop = () => control("-m", "immediate", "stop");
  await run("initdb", "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  await start();
  const urlOf = (name) => `postgres://postgres@127.0.0.1:${port}/${name}`;

  return {
    start,
    /** As a power cut would. */
    stop,
    async newDatabase() {
      const name = `test_${randomUUID().slice(0, 8)}`;
      const client = new pg.Client(urlOf("postgres"));
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return urlOf(name);
    },
    async close() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
