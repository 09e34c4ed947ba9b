import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { tryParseJson } from "../net/json.ts";

export interface SeenRequest {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  text: string;
  /** The text as JSON, if it is. */
  body: unknown;
  at: number;
}

/** "drop" closes the connection with no answer, and "handled" means that the handler has written its own. */
export type FakeAnswer = { status?: number; body?: unknown; headers?: Record<string, string> } | "drop" | "handled";

export interface FakeServer {
  url: string;
  requests: SeenRequest[];
  close(): Promise<void>;
}

/** An HTTP server on loopback that records what it is asked. It stands in for a service that a function calls. */
export async function startFakeServer(
  answer: (request: SeenRequest, response: ServerResponse) => FakeAnswer | Promise<FakeAnswer>,
): Promise<FakeServer> {
  const requests: SeenRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const text = await readText(incoming).catch(() => undefined);
    if (text === undefined) return;
    const { pathname: path, searchParams: query } = new URL(incoming.url ?? "", "http://fake");
    const request = {
      method: incoming.method ?? "",
      path,
      query,
      headers: incoming.headers,
      text,
      body: tryParseJson(text),
      at: Date.now(),
    };
    requests.push(request);

    const answered = await answer(request, response);
    if (answered === "drop") response.destroy();
    if (typeof answered === "string") return;
    const { status = 200, body = {}, headers } = answered;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
