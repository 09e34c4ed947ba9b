import { serviceFault, TemporaryFailure } from "../functions/failures.ts";
import { retryAfterMs } from "../net/backoff.ts";
import { type HttpRequest, NetworkError, sendRequest } from "../net/http.ts";
import { tryParseJson } from "../net/json.ts";
import type { Network } from "../net/network.ts";

// For work outside a call, which has no timeout of its own. Bitrix24 may take a minute.
const TIMEOUT_MS = 65_000;
const LOGGED_BODY_CHARS = 300;

export interface ServiceAnswer {
  status: number;
  /** Undefined when it is not JSON. */
  body: unknown;
  /** The status and the start of the body, for the owner's log. */
  detail: string;
  retryAfterMs?: number;
}

/** Sends JSON to a service, once. A failed connection is a `TemporaryFailure` that knows whether the request left. */
export async function askService(
  network: Network,
  { json, ...request }: Pick<HttpRequest, "method" | "url" | "headers" | "signal"> & { json?: unknown },
): Promise<ServiceAnswer> {
  const { status, headers, text } = await sendRequest(network, {
    ...request,
    headers: { accept: "application/json", "content-type": "application/json", ...request.headers },
    body: json === undefined ? undefined : JSON.stringify(json),
    timeoutMs: TIMEOUT_MS,
  }).catch((error) => {
    throw error instanceof NetworkError ? new TemporaryFailure(error.message, { refused: !error.sent }) : error;
  });
  const detail = `HTTP ${status} ${text.slice(0, LOGGED_BODY_CHARS)}`.trim();
  return { status, body: tryParseJson(text), detail, retryAfterMs: retryAfterMs(headers) };
}

/**
 * What an unwanted answer means. A 3xx or 4xx is the service's refusal, reported under `code`. A rate limit is a sure
 * refusal too, but worth another try, as is anything that leaves doubt.
 */
export function failureOf({ status, detail, retryAfterMs }: ServiceAnswer, code: string, advice?: string): Error {
  if (status >= 300 && status < 500 && status !== 429)
    return serviceFault(code, advice ? `${advice} ${detail}` : detail);
  return new TemporaryFailure(detail, { refused: status === 429, retryAfterMs });
}

/** A path under the address that an owner has typed, with or without its last slash. */
export const urlUnder = (baseUrl: string, path: string) => baseUrl.replace(/\/$/, "") + path;
