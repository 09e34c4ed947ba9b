import { PROBE } from "../../../evals/doctor/live.ts";
import { describeError } from "../../../functions/failures.ts";
import { closeConnections } from "../../../integrations/connect.ts";
import { scrubSecrets } from "../../../journal/masking.ts";
import type { Bot } from "../../../runtime/bots/bot.ts";
import { loadBot } from "../../../runtime/bots/load-bot.ts";
import type { BotSource } from "../../../runtime/bots/source.ts";
import { draftOf } from "../../../runtime/registry/edit.ts";
import { TestChats } from "../../../runtime/try-out/test-chats.ts";
import { tryFunction } from "../../../runtime/try-out/trial.ts";
import { found, Refused } from "../errors.ts";
import { type Handlers, runningBot, type Services, storedBot } from "../handler.ts";
import type { Draft } from "../schemas/bots.ts";
import type { Check } from "../schemas/functions.ts";
import { readyFunction } from "./functions.ts";

type Drafted = { params: { bot: string }; body: { draft?: Draft } };

export function tryOutHandlers({ runtime, registry, closing }: Services) {
  const chats = new TestChats();
  closing.addEventListener("abort", () => chats.close());

  async function sourceOf({ params, body: { draft } }: Drafted): Promise<BotSource> {
    if (!draft) return runningBot(runtime, params.bot).source;
    return (await draftOf(registry, await storedBot(registry, params.bot), draft)).source;
  }

  /** Asks a service with the running bot, or with a draft that is loaded for the moment. A failure is an answer. */
  async function check<Found extends { detail: string }>(call: Drafted, ask: (bot: Bot) => Promise<Found>) {
    const { draft } = call.body;
    const bot = draft ? await loadBot(runtime, await sourceOf(call)) : runningBot(runtime, call.params.bot);
    const began = performance.now();
    const result = await ask(bot)
      .then(
        (answer) => ({ ok: true, ...answer }),
        (error) => (error instanceof Refused ? Promise.reject(error) : { ok: false, detail: describeError(error) }),
      )
      .finally(() => draft && closeConnections(bot.connections));
    const durationMs = Math.round(performance.now() - began);
    return { ...scrubSecrets(result, bot.secrets), durationMs } as Check & Partial<Found>;
  }

  return {
    "GET /api/bots/:bot/test-chat": ({ params, actor }) => chats.read(runningBot(runtime, params.bot), actor.id),

    "PUT /api/bots/:bot/test-chat": ({ params, actor, body }) =>
      chats.restart(runningBot(runtime, params.bot), actor.id, body.role),

    "POST /api/bots/:bot/test-chat/messages": ({ params, actor, body }) =>
      chats.send(runningBot(runtime, params.bot), actor.id, body),

    async "POST /api/bots/:bot/functions/:name/trial"(call) {
      const { params, body } = call;
      return found(await tryFunction(await sourceOf(call), params.name, body), "function");
    },

    async "POST /api/bots/:bot/checks/models/:index"(call) {
      const { index } = call.params;
      const result = await check(call, async ({ models, strongModel }) => {
        const link = found(index === "strong" ? strongModel : models[Number(index)], "model");
        const { calls, usage } = await link.queue(() => link.model.complete(PROBE));
        const callsFunctions = calls.length > 0 || link.model.withoutAi === true;
        return { detail: `${link.model.provider} ${link.model.model}`, callsFunctions, usage };
      });
      return { callsFunctions: false, ...result };
    },

    "POST /api/bots/:bot/checks/channels/:name": (call) =>
      check(call, async ({ channels }) => ({
        detail: await found(channels.get(call.params.name), "channel").identify(),
      })),

    async "POST /api/bots/:bot/checks/integrations/:name"(call) {
      const result = await check(call, async ({ connections }) => {
        const connection = found(connections.get(call.params.name), "integration");
        const detail = await connection.test();
        return { detail, functions: connection.functions.map(readyFunction), preview: await connection.preview?.() };
      });
      return { functions: [], ...result };
    },
  } satisfies Partial<Handlers>;
}
