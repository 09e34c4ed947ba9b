import { createRequire } from "node:module";
import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { jsonSchemaTransform, validatorCompiler } from "fastify-type-provider-zod";
import { SESSION_COOKIE } from "./access.ts";
import { answerFor } from "./errors.ts";
import type { Services } from "./handler.ts";
import { addOperations } from "./operations.ts";
import { addPages } from "./pages.ts";

const { version } = createRequire(import.meta.url)("../../../package.json");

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
