import { setMaxListeners } from "node:events";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { BotRegistry } from "../runtime/registry/registry.ts";

/** Hands every other address to the console's own application, which is loaded when it is first asked for. */
export async function consoleRoutes(app: FastifyInstance, { registry }: { registry: BotRegistry }): Promise<void> {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const services = { runtime: registry.runtime, registry, closing: closing.signal };
  let loaded: Promise<FastifyInstance> | undefined;

  // Before the body is read, since the console decides whether to read it at all.
  async function onRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    loaded ??= import("./api/app.ts").then(({ createConsoleApp }) => createConsoleApp(services));
    const consoleApp = await loaded;
    reply.hijack();
    consoleApp.routing(request.raw, reply.raw);
  }
  app.all("/*", { onRequest }, () => {});
  app.addHook("preClose", async () => closing.abort());
}
