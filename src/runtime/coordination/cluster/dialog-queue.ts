import { createPostgresBackend, type Job, WaitingError, withBackend } from "bullmq";
import type { Logger } from "pino";
import { DEAD_AFTER_MS } from "../../../store/cluster.ts";
import { connectionSettings } from "../../../store/postgres.ts";
import { pause } from "../../pause.ts";
import { SerialRuns } from "../serial-runs.ts";

const QUEUE = "dialogs";
// A turn mostly waits for a model, so many fit in one process.
const CONCURRENCY = 5000;
const CLOSE_MS = 1000;
const PASS_ON_MS = 200;
const PASS_ON_FOR_MS = 10_000;

interface Drain {
  botId: string;
  dialogId: string;
}

/** A job means "drain this dialog". It carries no message: those wait, in order, in our inbox. */
export async function openDialogQueue(url: string, log: Logger) {
  const { Queue, Worker } = withBackend(createPostgresBackend);
  const connection = { ...connectionSettings(url), max: 4 };
  const drains = new Map<string, SerialRuns>();
  let isOpen = true;
  const onError = (error: Error) => log.debug({ err: error }, "the queue cannot reach the database");

  const queue = new Queue<Drain>(QUEUE, { connection: { ...connection, migrate: true } }).on("error", onError);
  await queue.waitUntilReady();

  async function work(job: Job<Drain>, token?: string): Promise<void> {
    const runs = drains.get(job.data.botId);
    if (runs) return runs.request(job.data.dialogId);
    // This process lacks the bot. If none takes the job, the sweep of one that has the bot brings it back.
    if (Date.now() - job.timestamp > PASS_ON_FOR_MS) return;
    // It stands aside for a moment, or it would be the first to take the job again.
    if (!worker.isPaused()) {
      await worker.pause(true);
      setTimeout(() => isOpen && worker.resume(), PASS_ON_MS).unref();
    }
    await job.moveToWait(token);
    throw new WaitingError();
  }

  const worker = new Worker<Drain>(QUEUE, work, {
    connection,
    concurrency: CONCURRENCY,
    lockDuration: DEAD_AFTER_MS,
    lockRenewTime: DEAD_AFTER_MS / 3,
    stalledInterval: 1000,
    maxStalledCount: 1_000_000,
    runRetryDelay: 1000,
  }).on("error", onError);

  const add = ({ botId, dialogId }: Drain) =>
    queue
      .add(
        "drain",
        { botId, dialogId },
        { deduplication: { id: dialogId, keepLastIfActive: true }, removeOnComplete: true, removeOnFail: true },
      )
      .catch(onError);

  return {
    add,
    work(botId: string, drain: (dialogId: string) => Promise<void>) {
      const runs = new SerialRuns(drain);
      drains.set(botId, runs);
      return () => {
        drains.delete(botId);
        return runs.idle();
      };
    },
    async close(): Promise<void> {
      isOpen = false;
      // Turns have had their time to finish. Whatever still runs is taken over when its lock expires.
      await Promise.race([worker.close(), pause(CLOSE_MS)]);
      await queue.close();
    },
  };
}
