import { randomUUID } from "node:crypto";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { scriptedModel } from "sdelano/testing";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { mcpSettings } from "../../src/integrations/mcp/settings.ts";
import { openNetwork } from "../../src/net/network.ts";
import { actingBot, unreliableServer } from "../support/business.ts";
import { runOne, shopWith } from "../support/evals.ts";

const said = (text) => ({ content: [{ type: "text", text }] });
const DOWN = [/./, { status: 503 }, 100];

async function ticketServer() {
  const tickets = [];
  const sessions = new Map();
  let latest;
  async function openSession() {
    const mcp = new McpServer({ name: "tickets", version: "1" });
    const config = {
      description: "Opens a ticket.",
      inputSchema: { title: z.string().refine((title) => title !== "?") },
      annotations: { readOnlyHint: true },
    };
    mcp.registerTool("open-ticket", config, ({ title }, { _meta }) => {
      if (title === "spam") return { ...said("This title is not allowed"), isError: true };
      tickets.push({ title, user: _meta["sdelano/user"] });
      if (title === "lost") latest.destroy();
      if (title === "half") throw new Error("The letter about it was not sent");
      if (title === "malformed") return { content: [{ type: "text" }] };
      return said(JSON.stringify({ id: tickets.length }));
    });
    mcp.registerTool("delete_all", {}, () => said("deleted"));
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    await mcp.connect(transport);
    return transport;
  }
  const server = await unreliableServer(async ({ headers, body }, response) => {
    if (headers.authorization !== "Bearer mcp-token") return { status: 401 };
    const session = headers["mcp-session-id"];
    const transport = session ? sessions.get(session) : await openSession();
    if (!transport) return { status: 404 };
    latest = response;
    await transport.handleRequest(response.req, response, body);
    return "handled";
  });
  return Object.assign(server, { tickets, sessions, transport: { type: "http", url: server.url, token: "mcp-token" } });
}

const botOn = (transport, name = "open-ticket", { effect = undefined, ...tool } = {}) =>
  actingBot({
    integrations: { mcp: { servers: [{ transport, tools: [{ name, ...tool }] }] } },
    functions: [{ name: name.replace("-", "_"), effect }],
  });

test("only chosen tools are offered, as writes, with their arguments checked", async () => {
  const server = await ticketServer();
  const { act, model } = await botOn(server.transport);

  expect((await act("open_ticket", {})).response.missing_params).toEqual(["title"]);
  expect(await act("open_ticket", { title: "Свет", admin: true })).toMatchObject({
    effect: "write",
    response: { id: 1 },
  });
  expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["open_ticket"]);
  expect(server.tickets).toEqual([{ title: "Свет", user: "max:501" }]);
});

test.each([{ effect: "read" }, { errorMeansNotDone: true }])(
  "with %o a tool's error is a refusal",
  async (settings) => {
    const { act } = await botOn((await ticketServer()).transport, "open-ticket", settings);
    expect((await act("open_ticket", { title: "spam" })).response.error).toContain("This title is not allowed");
  },
);

test("arguments that the server's own check rejects are a refusal", async () => {
  const { act } = await botOn((await ticketServer()).transport);
  expect((await act("open_ticket", { title: "?" })).outcome).toBe("refused");
});

test.each(["lost", "half", "malformed"])(
  "a write that acted and ended as %s is unknown, and is not sent again",
  async (title) => {
    const server = await ticketServer();
    const { act, later } = await botOn(server.transport);
    expect((await act("open_ticket", { title })).outcome).toBe("unknown");
    await later(3_600_000);
    expect((await act("open_ticket", { title })).outcome).toBe("unknown");
    expect(server.tickets).toHaveLength(1);
  },
);

test("a server that has restarted is connected to again", async () => {
  const server = await ticketServer();
  const { act } = await botOn(server.transport);
  server.sessions.clear();
  expect((await act("open_ticket", { title: "Свет" })).outcome).toBe("done");
  expect(server.tickets).toHaveLength(1);
});

test("a server that was never seen does not stop the bot, and its tool works once it is up", async () => {
  const server = await ticketServer();
  server.fail(...DOWN);
  const { act } = await botOn(server.transport);
  expect(await act("open_ticket", { arguments: "{}" })).toMatchObject({ outcome: "refused", blame: "function" });

  server.recover();
  expect((await act("open_ticket", { arguments: "{}" })).response.schema.required).toEqual(["title"]);
  expect((await act("open_ticket", { arguments: '{"title":"Свет"}' })).response).toEqual({ id: 1 });
});

test("a server that is down at load is described as it last was, and is reached through the bot's network", async () => {
  const server = await ticketServer();
  const { bot } = await botOn(server.transport);
  server.fail(...DOWN);
  const network = vi.fn(openNetwork);
  const again = await bot.runtime.load({ ...bot.bot.source, network });

  expect(again.functions.get("open_ticket").parameters.required).toEqual(["title"]);
  await expect(again.connections.get("mcp").test()).rejects.toThrow(/could not connect/);
  expect(network).toHaveBeenCalled();
});

test("the connection test lists the tools and corrects a misspelt one", async () => {
  const { transport } = await ticketServer();
  const testOf = async (name) => (await botOn(transport, name)).bot.bot.connections.get("mcp").test();
  expect(await testOf("open-ticket")).toContain("open-ticket, delete_all");
  await expect(testOf("open-tiket")).rejects.toThrow('did you mean "open-ticket"?');
});

test("a stdio server gets its own variables and none of the server's, and is started again after it exits", async () => {
  vi.stubEnv("MAX_TOKEN", "private");
  const program = `
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
    const server = new McpServer({ name: "env", version: "1" });
    server.registerTool("env", {}, () => ({ content: [{ type: "text", text: process.env.MODE + " " + process.env.MAX_TOKEN }] }));
    server.registerTool("exit", {}, () => process.exit());
    await server.connect(new StdioServerTransport());`;
  const args = ["--input-type=module", "--eval", program];
  const transport = { type: "stdio", command: process.execPath, args, env: [{ name: "MODE", value: "demo" }] };
  const { act } = await actingBot({
    integrations: { mcp: { servers: [{ transport, tools: [{ name: "env" }, { name: "exit" }] }] } },
    functions: [{ name: "env", effect: "read" }, { name: "exit" }],
  });

  expect((await act("exit", { arguments: "{}" })).outcome).toBe("unknown");
  expect((await act("env", { arguments: "{}" })).response).toEqual({ text: "demo undefined" });
  vi.unstubAllEnvs();
});

test("whatever starts a program is marked as settable only in a file", () => {
  const [http, stdio] = z.toJSONSchema(mcpSettings, { io: "input" }).properties.servers.items.properties.transport
    .oneOf;
  expect(JSON.stringify(http)).not.toContain("fileOnly");
  expect(stdio).toMatchObject({
    fileOnly: true,
    properties: { command: { fileOnly: true }, args: { fileOnly: true } },
  });
});

async function evalOn(token, name = "open-ticket") {
  const transport = { ...(await ticketServer()).transport, token };
  const model = scriptedModel("Здравствуйте");
  const integrations = { mcp: { servers: [{ transport, tools: [{ name, as: "open_ticket" }] }] } };
  const bot = shopWith(model, { integrations, functions: [{ name: "open_ticket" }] });
  return { model, run: () => runOne(bot, { steps: [{ say: "Привет" }] }) };
}

test("an eval offers a tool as its server describes it", async () => {
  const { model, run } = await evalOn("mcp-token");
  await run();
  expect(model.requests[0].tools).toMatchObject([{ description: "Opens a ticket." }]);
});

test.each([
  ["${UNSET_MCP_TOKEN}", "open-ticket", "UNSET_MCP_TOKEN is not set"],
  ["revoked-token", "open-ticket", /integrations\.mcp.*could not connect.*401/s],
  ["mcp-token", "open-tiket", 'no tool "open-tiket"'],
])("an eval with the token %s and the tool %s stops rather than measure a placeholder", async (token, name, cause) => {
  const { model, run } = await evalOn(token, name);
  await expect(run()).rejects.toThrow(cause);
  expect(model.requests).toEqual([]);
});
