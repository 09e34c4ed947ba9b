import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { suggest, UserError } from "../../bot/problems.ts";
import { explainFailure } from "../explain-failure.ts";
import { defineIntegration, type IntegrationHost } from "../port.ts";
import { functionNameOf, mcpSettings, type ServerSettings } from "./settings.ts";
import { toolFunction } from "./tool-function.ts";
import { ToolServer } from "./tool-server.ts";

/** The chosen tools as each server last described them. */
const SEEN_TOOLS = "_mcp_tools";
const LOAD_WAIT_MS = { first: 8000, known: 500 };

/** A server that is slow or down holds up the bot's start only briefly, and the last list stands in. */
async function describeTools(
  server: ToolServer,
  settings: ServerSettings,
  { records }: IntegrationHost,
): Promise<Tool[]> {
  const key = createHash("sha256").update(JSON.stringify(settings)).digest("hex");
  const seen = (await records.get<Tool[]>(SEEN_TOOLS, key))?.value;
  const fresh = server.tools().then(async (all) => {
    const value = all.filter((tool) => settings.tools.some(({ name }) => name === tool.name));
    await records.apply([{ collection: SEEN_TOOLS, key, value }]);
    return value;
  });
  const patience = sleep(seen ? LOAD_WAIT_MS.known : LOAD_WAIT_MS.first, undefined, { ref: false });
  return (await Promise.race([fresh.catch(() => undefined), patience])) ?? seen ?? [];
}

const isOnlyRead = (wanted: string, { document }: IntegrationHost) =>
  document.functions.every(({ name, use, effect }) => (use ?? name) !== wanted || effect === "read");

async function testServer(server: ToolServer, { tools }: ServerSettings): Promise<string> {
  const offered = (await server.tools().catch(explainFailure)).map(({ name }) => name);
  const missing = tools.find(({ name }) => !offered.includes(name));
  if (missing) throw new UserError(`The MCP server has no tool "${missing.name}"; ${suggest(missing.name, offered)}`);
  return `Сервер отвечает. Инструменты: ${offered.join(", ")}.`;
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
    const functions = await Promise.all(
      linked.map(async ({ settings, server }) => {
        const known = new Map((await describeTools(server, settings, host)).map((tool) => [tool.name, tool]));
        return settings.tools.map((tool) => {
          const errorMeansNotDone = tool.errorMeansNotDone || isOnlyRead(functionNameOf(tool), host);
          return toolFunction(server, { ...tool, errorMeansNotDone }, known.get(tool.name));
        });
      }),
    );
    return {
      functions: functions.flat(),
      test: async () =>
        (await Promise.all(linked.map(({ server, settings }) => testServer(server, settings)))).join("\n"),
      async close() {
        await Promise.all(linked.map(({ server }) => server.close()));
      },
    };
  },
});
