import type { FastifyInstance, FastifyRequest } from "fastify";
import { tryParseJson } from "../net/json.ts";
import type { Runtime } from "../runtime/runtime.ts";

const MAX_BODY_BYTES = 1024 * 1024;

type HookRequest = FastifyRequest<{ Params: { bot: string; name: string }; Body: string | undefined }>;

/** Webhooks of messengers and services. 200 means that the update is on disk; a store that fails gives 500. */
export async function hookRoutes(app: FastifyInstance, { runtime }: { runtime: Runtime }): Promise<void> {
  // As text, because ids can outgrow a double and signatures cover the exact bytes.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "string" }, (_request, body, done) => done(null, body));

  async function statusFor({ params, headers, body = "" }: HookRequest): Promise<number> {
    const link = runtime.links.get(params.bot)?.get(params.name);
    const intake = link?.channel.intake;
    if (!link || !intake) {
      const connection = runtime.bots.get(params.bot)?.connections.get(params.name);
      return connection?.webhook?.({ body, headers }) ?? 404;
    }

    if (!link.acceptsSecret(headers[intake.secretHeader])) return 403;
    const update = tryParseJson(body);
    if (update === undefined) return 400;
    await link.receive([update]);
    return 200;
  }

  app.post("/hooks/:bot/:name", { bodyLimit: MAX_BODY_BYTES }, async (request: HookRequest, reply) => {
    const status = await statusFor(request).catch((err) => {
      runtime.log.error({ err, ...request.params }, "an update could not be stored");
      return 500;
    });
    return reply.code(status).send();
  });
}
