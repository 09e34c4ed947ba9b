import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { type Actor, admit } from "./access.ts";
import { Refused } from "./errors.ts";
import type { Handlers, Services } from "./handler.ts";
import { accountHandlers } from "./handlers/accounts.ts";
import { botHandlers } from "./handlers/bots.ts";
import { dialogHandlers } from "./handlers/dialogs.ts";
import { documentHandlers } from "./handlers/documents.ts";
import { evalHandlers } from "./handlers/evals.ts";
import { fileHandlers } from "./handlers/files.ts";
import { functionHandlers } from "./handlers/functions.ts";
import { reportHandlers } from "./handlers/reports.ts";
import { teamHandlers } from "./handlers/team.ts";
import { tryOutHandlers } from "./handlers/try-out.ts";
import { apiError, type Operation } from "./schemas/common.ts";
import { OPERATIONS, type Route } from "./schemas/index.ts";

// A file of 5 MB, as base64.
const MAX_BODY_BYTES = 7 * 1024 * 1024;
const MAX_PUBLIC_BODY_BYTES = 4096;

// Changes that leave no version or journal event to say who made them.
const LOGGED = ["admin", "team", "clients:erase"];

function schemaOf(path: string, { summary, access, query, body, response, produces }: Operation) {
  const names = [...path.matchAll(/:(\w+)/g)].map(([, name]) => [name, z.string()]);
  const answer = response ?? { description: summary, content: { [`${produces}`]: { schema: z.string() } } };
  const byPerson = ["account", "admin", "team"].includes(access);
  const security: Record<string, string[]>[] = [{ session: [] }, ...(byPerson ? [] : [{ key: [] }])];
  return {
    summary,
    description: `Access: ${access}`,
    security: access === "public" ? [] : security,
    ...(names.length > 0 && { params: z.object(Object.fromEntries(names)) }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { 200: answer, "4xx": apiError },
  };
}

/** Adds a route for each operation of the contract, which admits and validates a request before its handler sees it. */
export function addOperations(app: FastifyInstance, services: Services): void {
  const handlers: Handlers = {
    ...accountHandlers(services, app),
    ...teamHandlers(services),
    ...botHandlers(services),
    ...documentHandlers(services),
    ...fileHandlers(services),
    ...dialogHandlers(services),
    ...tryOutHandlers(services),
    ...functionHandlers(services),
    ...reportHandlers(services),
    ...evalHandlers(services),
  };
  const actors = new WeakMap<FastifyRequest, Actor>();

  for (const [route, operation] of Object.entries<Operation>(OPERATIONS)) {
    const [method = "", url = ""] = route.split(" ");
    const { access } = operation;
    const handle = handlers[route as Route] as (call: unknown) => Promise<unknown>;
    app.route({
      method,
      url,
      schema: schemaOf(url, operation),
      bodyLimit: access === "public" ? MAX_PUBLIC_BODY_BYTES : MAX_BODY_BYTES,
      async onRequest(request, reply) {
        reply.header("cache-control", "no-store");
        // PostgreSQL takes no NUL in text.
        const hasNul = request.url.includes("%00");
        if (access !== "public" && !(hasNul && url.includes(":")))
          actors.set(request, await admit(services.runtime, request, access));
        if (hasNul) throw new Refused("forbidden", "The address has a NUL character");
      },
      async handler(request, reply) {
        const { params, query, body } = request;
        const actor = actors.get(request);
        const answer = await handle({ params, query, body, actor, request, reply });
        if (method !== "GET" && LOGGED.includes(access))
          services.runtime.log.info({ by: actor?.name, bot: (params as { bot?: string }).bot }, route);
        return answer;
      },
    });
  }
}
