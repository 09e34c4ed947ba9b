import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import staticFiles from "@fastify/static";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from "fastify";
import { jsonSchemaTransform, validatorCompiler } from "fastify-type-provider-zod";
import { z } from "zod";
import { type Actor, admit, SESSION_COOKIE } from "./access.ts";
import { answerFor, Refused } from "./errors.ts";
import type { Handlers, Services } from "./handler.ts";
import { accountHandlers } from "./handlers/accounts.ts";
import { botHandlers } from "./handlers/bots.ts";
import { dialogHandlers } from "./handlers/dialogs.ts";
import { documentHandlers } from "./handlers/documents.ts";
import { evalHandlers } from "./handlers/evals.ts";
import { functionHandlers } from "./handlers/functions.ts";
import { reportHandlers } from "./handlers/reports.ts";
import { teamHandlers } from "./handlers/team.ts";
import { tryOutHandlers } from "./handlers/try-out.ts";
import { apiError, type Operation } from "./schemas/common.ts";
import { OPERATIONS, type Route } from "./schemas/index.ts";

const PAGES = fileURLToPath(new URL("../../../dist/console", import.meta.url));
const { version } = createRequire(import.meta.url)("../../../package.json");
// A file of 5 MB, as base64.
const MAX_BODY_BYTES = 7 * 1024 * 1024;
const MAX_PUBLIC_BODY_BYTES = 4096;

// Changes that leave no version or journal event to say who made them.
const LOGGED = ["admin", "team", "clients:erase"];

const POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  imgSrc: ["'self'", "data:"],
  fontSrc: ["'self'"],
  connectSrc: ["'self'"],
  manifestSrc: ["'self'"],
  formAction: ["'self'"],
  baseUri: ["'none'"],
  frameAncestors: ["'none'"],
};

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

function addOperations(app: FastifyInstance, services: Services): void {
  const handlers: Handlers = {
    ...accountHandlers(services, app),
    ...teamHandlers(services),
    ...botHandlers(services),
    ...documentHandlers(services),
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

/** The console's built files. Any other address that a browser opens is one of its pages. */
async function addPages(app: FastifyInstance): Promise<void> {
  const isBuilt = existsSync(`${PAGES}/index.html`);
  if (isBuilt) {
    await app.register(staticFiles, {
      root: PAGES,
      wildcard: false,
      preCompressed: true,
      cacheControl: false,
      // Vite puts a hash in the name of each asset.
      setHeaders: (response, file) =>
        response.setHeader("cache-control", /[\\/]assets[\\/]/.test(file) ? "max-age=31536000, immutable" : "no-cache"),
    });
  }
  app.setNotFoundHandler((request, reply) => {
    if (!["GET", "HEAD"].includes(request.method) || /^\/(api|assets|hooks|metrics)\b/.test(request.url))
      throw new Refused("not_found", "There is no such address; /api/openapi.json lists the API's");
    return isBuilt
      ? reply.sendFile("index.html")
      : reply.code(503).send("The console is not built. Run: npm run build");
  });
}

/** The API and the console, as an application of their own: none of their plugins is in a webhook's way. */
export async function createConsoleApp(services: Services): Promise<FastifyInstance> {
  const app = Fastify({ routerOptions: { maxParamLength: 1000 } });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  // A form on another site can send text, but not JSON.
  app.removeContentTypeParser("text/plain");
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { status, body } = answerFor(error);
    if (status === 500) services.runtime.log.error({ err: error, route: request.routeOptions.url }, "a request failed");
    return reply.code(status).type("application/json").send(JSON.stringify(body));
  });

  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    strictTransportSecurity: { includeSubDomains: false },
  });
  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: "3.1.0",
      info: { title: "Sdelano", version },
      components: {
        securitySchemes: {
          key: { type: "http", scheme: "bearer" },
          session: { type: "apiKey", in: "cookie", name: SESSION_COOKIE },
        },
      },
    },
  });
  app.get("/api/openapi.json", { schema: { summary: "This document", security: [] } }, async () => app.swagger());
  addOperations(app, services);
  await addPages(app);
  await app.ready();
  return app;
}
