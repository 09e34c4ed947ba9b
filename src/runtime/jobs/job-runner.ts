import { randomUUID } from "node:crypto";
import { MINUTE_MS } from "../../durations.ts";
import type { Jobs } from "../../functions/services.ts";
import { backoffMs } from "../../net/backoff.ts";
import { tryWrite } from "../../store/database.ts";
import {
  cancelJob,
  deleteLeased,
  dueJobs,
  type JobRow,
  leaseJob,
  scheduleJob,
  updateLeased,
} from "../../store/jobs.ts";
import type { Bot } from "../bots/bot.ts";
import { SerialRuns } from "../coordination/serial-runs.ts";
import type { Job, JobHandler } from "../feature.ts";
import type { Runtime } from "../runtime.ts";

const POLL_MS = 500;
const LEASE_MS = 9000;
const MAX_RUNNING = 64;
const MAX_ATTEMPTS = 20;
const FIRST_BACKOFF_MS = 2000;
const LONGEST_BACKOFF_MS = 15 * MINUTE_MS;

function jobOf({ key, kind, dialog_id, due_at, data, attempts }: JobRow): Job {
  return { key, kind, dialogId: dialog_id ?? undefined, dueAt: due_at, data: JSON.parse(data), attempt: attempts + 1 };
}

/** Runs stored jobs when they fall due. A job is leased while it runs, so one that dies is taken up again. */
export class JobRunner {
  readonly #runtime: Runtime;
  readonly #running = new Set<Promise<void>>();
  readonly #polls = new SerialRuns(() => this.#startDueJobs());
  #timer?: NodeJS.Timeout;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#timer = setInterval(() => this.#polls.request("due"), POLL_MS).unref();
  }

  of(botId: string): Jobs {
    const { db } = this.#runtime;
    return {
      schedule: (job) => db.write([scheduleJob(db, botId, job)]),
      cancel: (key) => db.write([cancelJob(db, botId, key)]),
    };
  }

  /** Runs what is due now without waiting for the next poll. True when there was something. */
  async runDue(): Promise<boolean> {
    this.#polls.request("due");
    await this.#polls.idle();
    return (await Promise.all(this.#running)).length > 0;
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await this.runDue();
  }

  async #startDueJobs(): Promise<void> {
    const { db, bots, now, log } = this.#runtime;
    if (!this.#timer || bots.size === 0) return;
    try {
      for (const row of await dueJobs(db, [...bots.keys()], now(), MAX_RUNNING - this.#running.size)) {
        const run = this.#run(row)
          .catch((err) => log.error({ err, job: row.key }, "a job could not be recorded"))
          .finally(() => this.#running.delete(run));
        this.#running.add(run);
      }
    } catch (err) {
      log.error({ err }, "jobs could not be read");
    }
  }

  #handlerFor(bot: Bot, kind: string): JobHandler | undefined {
    const ofFeature = this.#runtime.features.find((feature) => feature.jobs?.[kind])?.jobs?.[kind];
    if (ofFeature) return ofFeature;
    const ofIntegration = [...bot.connections.values()].find((connection) => connection.jobs?.[kind])?.jobs?.[kind];
    return ofIntegration && ((_bot, job) => ofIntegration(job));
  }

  async #run(row: JobRow): Promise<void> {
    const { db, bots, now, log } = this.#runtime;
    const bot = bots.get(row.bot_id);
    const lease = { bot_id: row.bot_id, key: row.key, lease: randomUUID() };
    if (!bot || !(await tryWrite(db, [leaseJob(db, row, lease.lease, Date.now() + LEASE_MS)]))) return;

    const renew = () => db.write([updateLeased(db, lease, { leased_until: Date.now() + LEASE_MS })]).catch(() => {});
    const heartbeat = setInterval(renew, LEASE_MS / 3).unref();
    const job = jobOf(row);
    let next = deleteLeased(db, lease);
    try {
      const handler = this.#handlerFor(bot, job.kind);
      if (!handler) throw new Error(`Nothing handles jobs of the kind ${job.kind}`);
      await handler(bot, job);
    } catch (err) {
      log.error({ err, bot: bot.id, job: job.key, attempt: job.attempt }, "a job failed");
      const dueAt = Math.round(now() + backoffMs(row.attempts, FIRST_BACKOFF_MS, LONGEST_BACKOFF_MS));
      if (job.attempt < MAX_ATTEMPTS) next = updateLeased(db, lease, { due_at: dueAt, lease: null, leased_until: 0 });
    } finally {
      clearInterval(heartbeat);
    }
    await db.write([next]);
  }
}
