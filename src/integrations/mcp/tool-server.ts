import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { describeError, Refusal, serviceFault, TemporaryFailure } from "../../functions/failures.ts";
import type { CallContext } from "../../functions/function.ts";
import type { Arguments } from "../../journal/events.ts";
import { NetworkError } from "../../net/http.ts";
import type { Network } from "../../net/network.ts";
import type { TransportSettings } from "./settings.ts";
import { createTransport } from "./transport.ts";

const SETUP = { timeout: 20_000 };
export const LOGGED_ERROR_CHARS = 300;
const MAX_PAGES = 20;
// The SDK's errors carry an HTTP status or a JSON-RPC code in one field.
const SESSION_LOST = [400, 404];
const NO_SUCH_METHOD = -32_601;
const INVALID_PARAMS = -32_602;
// The SDK's server uses that code also for a result that it finds malformed, when the tool has run.
const ABOUT_THE_RESULT = /Invalid tools\/call result|Output validation|structured content/;

const codeOf = (error: unknown) => Number((error as { code?: unknown }).code);

/** The SDK's message leaves the status out, though that is what tells of a bad token. */
function briefly(error: unknown): string {
  const status = codeOf(error) >= 400 ? `HTTP ${codeOf(error)}: ` : "";
  return status + describeError(error).slice(0, LOGGED_ERROR_CHARS);
}

/** Only a request that surely did not reach the tool is refused. */
function failureOf(error: unknown): unknown {
  const detail = `MCP: ${briefly(error)}`;
  const code = codeOf(error);
  if (error instanceof NetworkError) return new TemporaryFailure(detail, { refused: !error.sent });
  if (SESSION_LOST.includes(code) || code === 429) return new TemporaryFailure(detail, { refused: true });
  if (code === INVALID_PARAMS && !ABOUT_THE_RESULT.test(detail))
    return new Refusal("invalid_arguments", "The service refused these arguments. Check them with the client.", {
      detail,
    });
  return (code >= 400 && code < 500) || code === NO_SUCH_METHOD ? serviceFault("service_refused", detail) : error;
}

/** One MCP server. It is connected to when it is needed, and again after the connection is lost. */
export class ToolServer {
  readonly #settings: TransportSettings;
  readonly #network: Network;
  #client?: Promise<Client>;
  #transport?: Transport;
  #isClosed = false;

  constructor(settings: TransportSettings, network: Network) {
    this.#settings = settings;
    this.#network = network;
  }

  async tools(): Promise<Tool[]> {
    const list = () =>
      this.#request(async (client) => {
        const tools: Tool[] = [];
        let cursor: string | undefined;
        for (let page = 0; page === 0 || (cursor && page < MAX_PAGES); page++) {
          const listed = await client.listTools({ cursor }, SETUP);
          tools.push(...listed.tools);
          cursor = listed.nextCursor;
        }
        return tools;
      });
    const hadSession = this.#client !== undefined;
    return list().catch((error) => (hadSession && !this.#client ? list() : Promise.reject(error)));
  }

  call(name: string, args: Arguments, { idempotencyKey, caller, signal }: CallContext): Promise<CallToolResult> {
    const _meta = { "sdelano/idempotency-key": idempotencyKey, "sdelano/user": caller.user };
    return this.#request(async (client) => {
      const { CallToolResultSchema } = await import("@modelcontextprotocol/sdk/types.js");
      // Not `callTool`: it rejects a result that misses its schema as if the arguments had been refused.
      const request = { method: "tools/call", params: { name, arguments: args, _meta } };
      return client.request(request, CallToolResultSchema, { signal });
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#transport?.close();
  }

  async #request<T>(send: (client: Client) => Promise<T>): Promise<T> {
    this.#client ??= this.#connect();
    const current = this.#client;
    const forget = () => {
      if (this.#client === current) this.#client = undefined;
    };
    const client = await current.catch((error) => {
      forget();
      throw new TemporaryFailure(`MCP: could not connect: ${briefly(error)}`, { refused: true });
    });
    if (!client.transport) {
      forget();
      throw new TemporaryFailure("MCP: the server has exited", { refused: true });
    }
    return send(client).catch((error) => {
      if (SESSION_LOST.includes(codeOf(error))) forget();
      throw failureOf(error);
    });
  }

  async #connect(): Promise<Client> {
    const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
    const transport = await createTransport(this.#settings, this.#network);
    if (this.#isClosed) throw new Error("the bot has been stopped");
    this.#transport = transport;
    const client = new Client({ name: "sdelano", version: "1" });
    await client.connect(transport, SETUP);
    return client;
  }
}
