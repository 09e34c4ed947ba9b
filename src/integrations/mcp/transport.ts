import type { FetchLike, Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { sendRequest } from "../../net/http.ts";
import type { Network } from "../../net/network.ts";
import type { TransportSettings } from "./settings.ts";

// The function's own timeout comes first.
const BACKSTOP_TIMEOUT_MS = 65_000;

/** The SDK's `fetch` on the bot's network. Its errors say whether the request left, and it follows no redirect. */
function fetchThrough(network: Network): FetchLike {
  return async (url, { method = "GET", headers, body, signal } = {}) => {
    // The SDK would keep a stream open for the server's own messages, which a bot has no use for.
    if (method === "GET") return new Response(null, { status: 405 });
    const answer = await sendRequest(network, {
      method,
      url,
      headers: Object.fromEntries(new Headers(headers)),
      body: body as string | undefined,
      timeoutMs: BACKSTOP_TIMEOUT_MS,
      signal: signal ?? undefined,
    });
    const kept = ["content-type", "mcp-session-id"].flatMap((name): [string, string][] =>
      answer.headers[name] ? [[name, String(answer.headers[name])]] : [],
    );
    return new Response(answer.text || null, { status: answer.status, headers: kept });
  };
}

export async function createTransport(settings: TransportSettings, network: Network): Promise<Transport> {
  if (settings.type === "stdio") {
    const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
    // The SDK adds PATH, HOME and the like, and none of the server's secrets.
    const env = Object.fromEntries((settings.env ?? []).map(({ name, value }) => [name, value]));
    return new StdioClientTransport({ command: settings.command, args: settings.args, env });
  }
  const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
  return new StreamableHTTPClientTransport(new URL(settings.url), {
    fetch: fetchThrough(network),
    requestInit: settings.token ? { headers: { authorization: `Bearer ${settings.token}` } } : undefined,
  });
}
