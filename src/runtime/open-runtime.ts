import { type Logger, pino } from "pino";
import type { Database } from "../store/database.ts";
import { releaseAllLeases } from "../store/jobs.ts";
import { openDatabase, type StoreOptions } from "../store/open.ts";
import type { Coordinator } from "./coordination/coordinator.ts";
import { localCoordinator } from "./coordination/local-coordinator.ts";
import type { FeatureFactory } from "./feature.ts";
import { lateCalls } from "./jobs/late-calls.ts";
import { summaries } from "./jobs/summaries.ts";
import { PEOPLE_FEATURES } from "./people/index.ts";
import { Runtime } from "./runtime.ts";

export interface RuntimeOptions extends StoreOptions {
  publicUrl?: string;
  /** The default logs nothing. */
  log?: Logger;
  now?: () => number;
  /** Beside the built-in ones. */
  features?: FeatureFactory[];
}

async function coordinatorFor(db: Database, url: string | undefined, log: Logger): Promise<Coordinator> {
  if (url) return (await import("./coordination/cluster/index.ts")).clusterCoordinator(db, url, log);
  await db.write([releaseAllLeases(db)]);
  return localCoordinator();
}

export async function openRuntime(options: RuntimeOptions = {}): Promise<Runtime> {
  const { publicUrl, now, log = pino({ enabled: false }) } = options;
  const db = await openDatabase(options);
  const coordinator = await coordinatorFor(db, options.database, log);
  const features = [lateCalls, summaries, ...PEOPLE_FEATURES, ...(options.features ?? [])];
  return new Runtime({ db, coordinator, log, features, publicUrl, now });
}
