import { botSchema } from "../../../bot/schema.ts";
import { diagnose, tokensOf } from "../../../evals/doctor/index.ts";
import type { BotFunction } from "../../../functions/function.ts";
import { INTEGRATIONS } from "../../../integrations/catalog.ts";
import { STANDARD_FUNCTIONS } from "../../../integrations/standard/index.ts";
import type { Bot } from "../../../runtime/bots/bot.ts";
import { settingsSchema } from "../../../runtime/registry/field-marks.ts";
import { healthOf } from "../../../runtime/reports/function-health.ts";
import { indexBatch } from "../../../runtime/reports/indexer.ts";
import { readOverview } from "../../../runtime/reports/overview.ts";
import { type Handlers, runningBot, type Services } from "../handler.ts";
import type { FunctionState, ReadyFunction } from "../schemas/functions.ts";

const HEALTH_DAYS = 7;

export function readyFunction(fn: BotFunction): ReadyFunction {
  const { name, description, effect, parameters } = fn;
  return { name, description, effect, parameters, tokens: tokensOf(fn) };
}

function providerOf({ document, source, connections }: Bot, name: string): Pick<FunctionState, "kind" | "integration"> {
  const entry = document.functions.find((candidate) => candidate.name === name);
  const isBehind = (fn: BotFunction) => fn.name === (entry?.use ?? name);
  if (entry?.http) return { kind: "http" };
  if (source.functions.some(isBehind)) return { kind: "code" };
  const [integration] = [...connections].find(([, { functions }]) => functions.some(isBehind)) ?? [];
  return integration ? { kind: "integration", integration } : { kind: "standard" };
}

export function functionHandlers({ runtime }: Services) {
  return {
    async "GET /api/bots/:bot/functions"({ params }) {
      const bot = runningBot(runtime, params.bot);
      await indexBatch(runtime);
      const { functions: week } = await readOverview(runtime, bot.id, bot.document.timezone, HEALTH_DAYS);
      const advice = await diagnose(bot);
      const stateOf = async (fn: BotFunction): Promise<FunctionState> => {
        const { name, active, roles, confirm, guards, timeoutSeconds, examples } = fn;
        const { calls = 0, failures = 0 } = week.find((counted) => counted.name === name) ?? {};
        return {
          ...readyFunction(fn),
          ...providerOf(bot, name),
          ...{ active, roles, confirm, guards, timeoutSeconds, examples },
          health: { calls, failures, ...(await healthOf(runtime.db, bot.id, name)) },
          advice: advice.filter((finding) => finding.function === name),
        };
      };
      const items = await Promise.all([...bot.functions.values()].map(stateOf));
      return { items, advice: advice.filter((finding) => !finding.function) };
    },

    async "GET /api/bots/:bot/catalog"({ params }) {
      const connections = runtime.bots.get(params.bot)?.connections;
      const integrations = Object.entries(INTEGRATIONS).map(async ([id, load]) => {
        const { title, summary, settings } = (await load()).default;
        const connection = connections?.get(id);
        const functions = connection?.functions.map(readyFunction) ?? [];
        return { id, title, summary, settings: settingsSchema(settings), connected: Boolean(connection), functions };
      });
      return {
        standard: STANDARD_FUNCTIONS.map(readyFunction),
        integrations: await Promise.all(integrations),
        documentSchema: settingsSchema(botSchema),
      };
    },
  } satisfies Partial<Handlers>;
}
