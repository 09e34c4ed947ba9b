import { createHash, timingSafeEqual } from "node:crypto";
import type { FastifyInstance } from "fastify";
import type { ChannelState } from "../runtime/messaging/channel-link.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isReachable } from "../store/database.ts";

// Digests are compared, so that the time taken does not tell even the length of the token.
const digest = (text: string) => createHash("sha256").update(text).digest();

/** `/healthz` for anybody, with counts and no names. `/metrics` exists only when a token is set for it. */
export async function healthRoutes(app: FastifyInstance, { runtime }: { runtime: Runtime }): Promise<void> {
  // A silent messenger is reported but is no reason to restart this process, so the status stays 200.
  app.get("/healthz", async (_request, reply) => {
    const database = await isReachable(runtime.db);
    const channels: Partial<Record<ChannelState, number>> = {};
    for (const { state } of runtime.allLinks()) channels[state] = (channels[state] ?? 0) + 1;
    const ok = database && !runtime.isStopping;
    return reply.code(ok ? 200 : 503).send({ ok, database, channels });
  });

  const token = process.env.SDELANO_METRICS_TOKEN;
  if (!token) return;
  const registry = (await import("../runtime/reports/metrics.ts")).collectMetrics(runtime);
  app.get("/metrics", async ({ headers }, reply) => {
    if (!timingSafeEqual(digest(headers.authorization ?? ""), digest(`Bearer ${token}`))) return reply.code(401).send();
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
