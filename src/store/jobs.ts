import { sql } from "kysely";
import type { NewJob } from "../functions/services.ts";
import { type Database, mustChange, prepared, type Statement } from "./database.ts";
import type { Tables } from "./tables.ts";

export type JobRow = Tables["jobs"];
type Lease = Pick<JobRow, "bot_id" | "key" | "lease">;

/** With `keep`, a job that already has this key stays as it is. */
export function scheduleJob(db: Database, botId: string, job: NewJob, { keep = false } = {}): Statement {
  const fields = {
    kind: job.kind,
    dialog_id: job.dialogId ?? null,
    due_at: Math.round(job.dueAt),
    attempts: 0,
    lease: null,
    leased_until: 0,
    data: JSON.stringify(job.data ?? null),
  };
  return db.query
    .insertInto("jobs")
    .values({ bot_id: botId, key: job.key, ...fields })
    .onConflict((conflict) => (keep ? conflict.doNothing() : conflict.columns(["bot_id", "key"]).doUpdateSet(fields)))
    .compile();
}

export function cancelJob(db: Database, botId: string, key: string): Statement {
  return db.query.deleteFrom("jobs").where("bot_id", "=", botId).where("key", "=", key).compile();
}

export function dueJobs(db: Database, botIds: string[], now: number, limit: number): Promise<JobRow[]> {
  return db.query
    .selectFrom("jobs")
    .selectAll()
    .where("due_at", "<=", now)
    .where("leased_until", "<=", Date.now())
    .where("bot_id", "in", botIds)
    .orderBy("due_at")
    .limit(limit)
    .execute();
}

/** Fails with `Conflict` if the job was taken, moved or cancelled since it was read. */
export function leaseJob(db: Database, job: JobRow, lease: string, until: number): Statement {
  const { bot_id, key, due_at, attempts, leased_until, data } = job;
  const update = db.query.updateTable("jobs").set({ lease, leased_until: until, attempts: sql`attempts + 1` });
  return mustChange(update.where((row) => row.and({ bot_id, key, due_at, attempts, leased_until, data })).compile());
}

/** These touch a job only while it is still ours: scheduling it again drops the lease. */
export function updateLeased(db: Database, lease: Lease, changes: Partial<JobRow>): Statement {
  return db.query
    .updateTable("jobs")
    .set(changes)
    .where((row) => row.and(lease))
    .compile();
}

export function deleteLeased(db: Database, lease: Lease): Statement {
  return db.query
    .deleteFrom("jobs")
    .where((row) => row.and(lease))
    .compile();
}

/** For a single process, which knows at start that nobody else is running a job. */
export function releaseAllLeases(db: Database): Statement {
  return db.query.updateTable("jobs").set({ lease: null, leased_until: 0 }).where("lease", "is not", null).compile();
}

/** Brings a job forward, and does nothing when there is none. Prepared, because each call that works runs it. */
export const hastenJob = prepared((query, job: { botId: string; key: string; dueAt: number }) =>
  query
    .updateTable("jobs")
    .set({ due_at: job.dueAt })
    .where("bot_id", "=", job.botId)
    .where("key", "=", job.key)
    .where("due_at", ">", job.dueAt),
);
