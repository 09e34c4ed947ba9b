import type { AddressInfo } from "node:net";
import Fastify from "fastify";
import { pino } from "pino";
import { UserError } from "../bot/problems.ts";
import { readBotFolder } from "../runtime/bots/bot-folder.ts";
import { type BotSource, checkIdIsFree } from "../runtime/bots/source.ts";
import { retention } from "../runtime/dialogs/erasure.ts";
import { openRuntime } from "../runtime/open-runtime.ts";
import { AddressGuard } from "../runtime/registry/address-guard.ts";
import { adoptBots } from "../runtime/registry/adopt.ts";
import { rememberFolder } from "../runtime/registry/export.ts";
import { BotRegistry } from "../runtime/registry/registry.ts";
import { Vault } from "../runtime/registry/vault.ts";
import { indexer } from "../runtime/reports/indexer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { firstRunPath } from "./accounts/tokens.ts";
import { consoleRoutes } from "./console.ts";
import { healthRoutes } from "./health.ts";
import { hookRoutes } from "./hooks.ts";

export interface ServeOptions {
  /** Bots from `defineBot`, and paths of bot folders. */
  bots: (BotSource | string)[];
  /** The default is 3000; 0 takes any free port. */
  port?: number;
  /** The default is loopback. */
  host?: string;
  /** The default is `.sdelano` in the working folder. */
  data?: string;
  /** A PostgreSQL URL, for several machines. */
  database?: string;
  /** Where messengers reach this server. Without it, bots poll. */
  publicUrl?: string;
  /** Encrypts the secrets that are saved in the console. The default is a key made in `data`. */
  secretKey?: string;
  /** Private hosts, addresses and ranges, like "10.0.0.0/8", that URLs entered in the console may reach. */
  allowAddress?: string[];
  logLevel?: string;
  /** The clock, for tests that control it. */
  now?: () => number;
}

export interface Server {
  url: string;
  /** Until the first account exists: the one-time link that creates it. */
  firstRunUrl?: string;
  runtime: Runtime;
  /** Stops taking updates, lets running turns finish, and closes the store. */
  close(): Promise<void>;
}

async function readSources(bots: ServeOptions["bots"]): Promise<BotSource[]> {
  const sources: BotSource[] = [];
  for (const bot of bots) {
    const source = typeof bot === "string" ? await readBotFolder(bot) : bot;
    checkIdIsFree(source, sources);
    sources.push(source);
  }
  return sources;
}

export async function startServer(options: ServeOptions): Promise<Server> {
  const { port = 3000, host = "127.0.0.1", data = ".sdelano", database, publicUrl, logLevel = "info", now } = options;
  if (!Array.isArray(options.bots)) throw new UserError("serve takes a list of bots: serve({ bots: [bot] })");
  if (publicUrl && !/^https:\/\/[^/]/.test(publicUrl))
    throw new UserError("The public URL must start with https://, as messengers require");
  const sources = await readSources(options.bots);
  const vault = new Vault({ secretKey: options.secretKey, folder: database ? undefined : data });
  const guard = new AddressGuard(options.allowAddress);
  const log = pino({ level: logLevel });
  const runtime = await openRuntime({ data, database, publicUrl, now, log, features: [indexer, retention] });
  const registry = new BotRegistry(runtime, vault, guard);
  const app = Fastify({ forceCloseConnections: "idle" });
  const close = async () => {
    await app.close();
    await registry.close();
    await runtime.close();
  };

  try {
    await adoptBots(registry, sources);
    for (const [index, source] of sources.entries()) {
      const given = options.bots[index];
      if (typeof given === "string") await rememberFolder(runtime.db, source.id, given);
    }
    await registry.start();
    await app
      .register(hookRoutes, { runtime })
      .register(healthRoutes, { runtime })
      .register(consoleRoutes, { registry });
    await app.listen({ port, host });
    await runtime.sweep();
    const url = `http://${host}:${(app.server.address() as AddressInfo).port}`;
    const setup = await firstRunPath(runtime);
    const origin = runtime.publicUrl ?? url.replace("//0.0.0.0", "//localhost");
    return { url, firstRunUrl: setup && origin + setup, runtime, close };
  } catch (error) {
    await close();
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new UserError(`Port ${port} is taken. Stop the program that uses it, or choose another with --port.`);
  }
}
