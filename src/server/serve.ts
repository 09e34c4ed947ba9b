import type { AddressInfo } from "node:net";
import Fastify from "fastify";
import { pino } from "pino";
import { UserError } from "../bot/problems.ts";
import type { BotSource } from "../bot/source.ts";
import { readBotFolder } from "../runtime/bot-folder.ts";
import { openRuntime } from "../runtime/open-runtime.ts";
import type { Runtime } from "../runtime/runtime.ts";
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
  logLevel?: string;
  /** The clock, for tests that control it. */
  now?: () => number;
}

export interface Server {
  url: string;
  runtime: Runtime;
  /** Stops taking updates, lets running turns finish, and closes the store. */
  close(): Promise<void>;
}

async function readSources(bots: ServeOptions["bots"]): Promise<BotSource[]> {
  const sources: BotSource[] = [];
  for (const bot of bots) {
    const source = typeof bot === "string" ? await readBotFolder(bot) : bot;
    if (sources.some(({ id }) => id === source.id)) {
      throw new UserError(
        `${source.locate?.(["id"])}: another bot has the id "${source.id}" too; give each its own id`,
      );
    }
    sources.push(source);
  }
  return sources;
}

export async function startServer(options: ServeOptions): Promise<Server> {
  const { port = 3000, host = "127.0.0.1", data = ".sdelano", database, publicUrl, logLevel = "info", now } = options;
  if (publicUrl && !/^https:\/\/[^/]/.test(publicUrl))
    throw new UserError("The public URL must start with https://, as messengers require");
  const sources = await readSources(options.bots);
  const runtime = await openRuntime({ data, database, publicUrl, now, log: pino({ level: logLevel }) });
  const app = Fastify({ forceCloseConnections: "idle" });
  const close = async () => {
    await app.close();
    await runtime.close();
  };

  try {
    for (const source of sources) await runtime.host(await runtime.load(source));
    await app.register(hookRoutes, { runtime }).register(healthRoutes, { runtime });
    await app.listen({ port, host });
    await runtime.sweep();
  } catch (error) {
    await close();
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new UserError(`Port ${port} is taken. Stop the program that uses it, or choose another with --port.`);
  }
  return { url: `http://${host}:${(app.server.address() as AddressInfo).port}`, runtime, close };
}
