import type { FastifyInstance } from "fastify";
import type { Runtime } from "../runtime/runtime.ts";

export async function healthRoutes(app: FastifyInstance, { runtime }: { runtime: Runtime }): Promise<void> {
  app.get("/healthz", (_request, reply) =>
    reply.code(runtime.isStopping ? 503 : 200).send({ ok: !runtime.isStopping }),
  );
}
