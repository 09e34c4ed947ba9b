import type { Dispatcher } from "undici";
import type { Network, Route } from "./network.ts";

const MAX_RESPONSE_BYTES = 16 * 1024 * 1024;
const utf8 = new TextDecoder();

export interface HttpRequest extends Route {
  method: string;
  url: string | URL;
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** For the whole exchange, body included, unless `onChunk` starts it anew. */
  timeoutMs: number;
  signal?: AbortSignal;
  /** Takes the body of a 200 response piece by piece, in place of `text`. What it throws ends the request. */
  onChunk?: (chunk: Buffer, timeout: { refresh(): void }) => void;
}

export interface HttpResponse {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

/** No complete response came. The message names the cause and never the URL, which may hold a secret. */
export class NetworkError extends Error {
  override name = "NetworkError";
  /** False when the request surely never left, so the other side cannot have acted on it. */
  readonly sent: boolean;
  readonly code: string;

  constructor(code: string, sent: boolean, cause?: unknown) {
    const hint = /CERT|SIGNATURE|TLS|SSL/.test(code) ? ": the server's TLS certificate is not trusted" : "";
    super(`${sent ? "The connection was lost" : "Could not connect"} (${code})${hint}`, { cause });
    this.code = code;
    this.sent = sent;
  }
}

/**
 * Makes one request, with no retry and no redirect. Uses undici's handler interface: it tells whether the request
 * left, which decides between "refused" and "unknown", and it spares a stream per response.
 */
export function sendRequest(network: Network, request: HttpRequest): Promise<HttpResponse> {
  const url = typeof request.url === "string" ? new URL(request.url) : request.url;
  const { signal, onChunk } = request;

  return new Promise((resolve, reject) => {
    const dispatcher = network(url, request);
    const response: HttpResponse = { status: 0, headers: {}, text: "" };
    const chunks: Buffer[] = [];
    let size = 0;
    let exchange: Dispatcher.DispatchController | undefined;
    let failure: Error | undefined;

    const release = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", onAbort);
    };
    const fail = (error: Error) => {
      if (failure) return;
      failure = error;
      release();
      reject(error);
      exchange?.abort(error);
    };
    const giveUp = (code: string, cause?: unknown) => fail(new NetworkError(code, exchange !== undefined, cause));
    const onAbort = () => giveUp("ABORTED");
    const timer = setTimeout(giveUp, request.timeoutMs, "TIMEOUT");
    if (signal?.aborted) return onAbort();
    signal?.addEventListener("abort", onAbort);

    const { method, headers, body } = request;
    const path = url.pathname + url.search;
    dispatcher.dispatch(
      // Not idempotent, or undici would resend a GET or PUT by itself after a broken connection.
      { origin: url.origin, path, method, headers, body, idempotent: false, headersTimeout: 0, bodyTimeout: 0 },
      {
        onRequestStart(controller) {
          exchange = controller;
          if (failure) controller.abort(failure);
        },
        onResponseStart(_controller, status, responseHeaders) {
          response.status = status;
          response.headers = responseHeaders;
        },
        onResponseData(_controller, chunk) {
          size += chunk.length;
          if (size > MAX_RESPONSE_BYTES) return giveUp("RESPONSE_TOO_LARGE");
          if (!onChunk || response.status !== 200) return void chunks.push(chunk);
          try {
            onChunk(chunk, timer);
          } catch (error) {
            fail(error as Error);
          }
        },
        onResponseEnd() {
          release();
          response.text = utf8.decode(Buffer.concat(chunks));
          resolve(response);
        },
        onResponseError: (_controller, error: NodeJS.ErrnoException) => giveUp(error.code ?? error.name, error),
      },
    );
  });
}
