import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { suggest, UserError } from "../../bot/problems.ts";
import { causeOf, explainFailure } from "../explain-failure.ts";
import { defineIntegration, type IntegrationHost } from "../port.ts";
import { functionNameOf, mcpSettings, type ServerSettings } from "./settings.ts";
import { toolFunction } from "./tool-function.ts";
import { ToolServer } from "./tool-server.ts";

/** The chosen tools as each server last described them. */
const SEEN_TOOLS = "_mcp_tools";
const LOAD_WAIT_MS = { first: 8000, known: 500 };

function missingTool(all: Tool[], { tools }: ServerSettings): string | undefined {
  const offered = all.map(({ name }) => name);
  const missing = tools.find(({ name }) => !offered.includes(name));
  return missing && `The MCP server has no tool "${missing.name}"; ${suggest(missing.name, offered)}`;
}

/** A server that is slow or down holds up the bot's start only briefly, and the last list stands in. */
async function describeTools(
  server: ToolServer,
  settings: ServerSettings,
  { records }: IntegrationHost,
): Promise<{ tools: Tool[]; failure?: string }> {
  const key = createHash("sha256").update(JSON.stringify(settings)).digest("hex");
  const seen = (await records.get<Tool[]>(SEEN_TOOLS, key))?.value;
  const fresh = server.tools().then(async (all) => {
    const value = all.filter((tool) => settings.tools.some(({ name }) => name === tool.name));
    await records.apply([{ collection: SEEN_TOOLS, key, value }]);
    return { tools: value, failure: missingTool(all, settings) };
  });
  const standIn = (failure: string) => (seen ? { tools: seen } : { tools: [], failure });
  const waitMs = seen ? LOAD_WAIT_MS.known : LOAD_WAIT_MS.first;
  return Promise.race([
    fresh.catch((error) => standIn(causeOf(error))),
    sleep(waitMs, standIn(`The MCP server gave no answer in ${waitMs / 1000} s`), { ref: false }),
  ]);
}

const isOnlyRead = (wanted: string, { document }: IntegrationHost) =>
  document.functions.every(({ name, use, effect }) => (use ?? name) !== wanted || effect === "read");

async function testServer(server: ToolServer, settings: ServerSettings): Promise<string> {
  const all = await server.tools().catch(explainFailure);
  const missing = missingTool(all, settings);
  if (missing) throw new UserError(missing);
  return `Сервер отвечает. Инструменты: ${all.map(({ name }) => name).join(", ")}.`;
}

export default defineIntegration({
  title: { ru: "Инструменты MCP", en: "MCP tools" },
  summary: {
    ru: "Выбранные инструменты сервера MCP как функции бота.",
    en: "Chosen tools of an MCP server as the bot's functions.",
  },
  settings: mcpSettings,
  async connect({ servers }, host) {
    const linked = servers.map((settings) => ({ settings, server: new ToolServer(settings.transport, host.network) }));
    const described = await Promise.all(
      linked.map(async ({ settings, server }) => {
        const { tools, failure } = await describeTools(server, settings, host);
        const known = new Map(tools.map((tool) => [tool.name, tool]));
        const functions = settings.tools.map((tool) => {
          const errorMeansNotDone = tool.errorMeansNotDone || isOnlyRead(functionNameOf(tool), host);
          return toolFunction(server, { ...tool, errorMeansNotDone }, known.get(tool.name));
        });
        return { functions, failure: functions.length > 0 ? failure : undefined };
      }),
    );
    return {
      functions: described.flatMap(({ functions }) => functions),
      undescribed: described.find(({ failure }) => failure)?.failure,
      test: async () =>
        (await Promise.all(linked.map(({ server, settings }) => testServer(server, settings)))).join("\n"),
      async close() {
        await Promise.all(linked.map(({ server }) => server.close()));
      },
    };
  },
});
