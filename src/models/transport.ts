import { StringDecoder } from "node:string_decoder";
import { createParser } from "eventsource-parser";
import { retryAfterMs } from "../net/backoff.ts";
import { type HttpRequest, type HttpResponse, NetworkError, sendRequest } from "../net/http.ts";
import { tryParseJson } from "../net/json.ts";
import type { Network } from "../net/network.ts";
import { ModelError } from "./port.ts";

const LOGGED_BODY_CHARS = 300;

export type ModelPost = Omit<HttpRequest, "method" | "onChunk">;

export function errorFor({ status, headers, text }: HttpResponse): ModelError {
  const message = `HTTP ${status} ${text.slice(0, LOGGED_BODY_CHARS)}`.trim();
  if (text.includes("tool_use_failed")) return new ModelError("malformed", message);
  const mayPass = status >= 500 || ([408, 409, 429].includes(status) && !text.includes("insufficient_quota"));
  return new ModelError(mayPass ? "unavailable" : "rejected", message, { retryAfterMs: retryAfterMs(headers) });
}

export function parseReply<T>(text: string): T {
  const value = tryParseJson(text);
  if (typeof value !== "object" || value === null) throw new ModelError("unavailable", "The reply is not JSON");
  return value as T;
}

/** Posts a request. With `onEvent`, the data of each server-sent event of a 200 response goes there. */
export async function post(
  network: Network,
  request: ModelPost,
  onEvent?: (data: string) => void,
): Promise<HttpResponse> {
  const parser = onEvent && createParser({ onEvent: (event) => onEvent(event.data) });
  const decoder = new StringDecoder();
  const onChunk = parser && ((chunk: Buffer) => parser.feed(decoder.write(chunk)));
  try {
    const response = await sendRequest(network, { ...request, method: "POST", onChunk });
    // Some servers leave out the blank line after the last event.
    parser?.feed("\n\n");
    return response;
  } catch (error) {
    throw error instanceof NetworkError ? new ModelError("unavailable", error.message) : error;
  }
}

/** Remembers what was made of an object for as long as the object lives. */
export function cachedBy<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, make(key));
    return cache.get(key) as Value;
  };
}
