import type { ChannelSettings } from "../../bot/channel-schema.ts";
import { retryAfterMs } from "../../net/backoff.ts";
import { type HttpResponse, sendRequest } from "../../net/http.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import type { Network } from "../../net/network.ts";
import { ChannelError, type ChannelErrorKind } from "../port.ts";

const DEFAULT_BASE_URL = "https://platform-api2.max.ru";
const REQUEST_TIMEOUT_MS = 15_000;
const NOT_READY = /attachment\.not\.ready|not\.processed/;

function kindOf({ status, text }: HttpResponse, isJson: boolean): ChannelErrorKind {
  if (status === 401) return "unauthorized";
  if (status === 429 || status === 408 || status >= 500 || NOT_READY.test(text)) return "temporary";
  // Anything but JSON comes from a gateway on the way, and says nothing about this message.
  if (!isJson && status !== 400 && status !== 200) return "temporary";
  return status === 403 || (status === 404 && !text.includes("method.not.found")) ? "unreachable" : "rejected";
}

interface CallOptions {
  body?: object;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export type MaxCall = <Result>(method: string, target: string, options?: CallOptions) => Promise<Result>;

export function maxClient(settings: ChannelSettings, network: Network): MaxCall {
  const baseUrl = (settings.baseUrl ?? DEFAULT_BASE_URL).replace(/\/$/, "");
  const headers = { authorization: settings.token, "content-type": "application/json" };

  return async <Result>(
    method: string,
    target: string,
    { body, timeoutMs = REQUEST_TIMEOUT_MS, signal }: CallOptions = {},
  ) => {
    const request = { method, url: baseUrl + target, headers, body: body && JSON.stringify(body), timeoutMs, signal };
    const response = await sendRequest(network, { ...request, russianRoot: true, proxy: settings.proxy }).catch(
      (error: Error) => {
        throw new ChannelError("temporary", `MAX: ${error.message}`);
      },
    );
    const result = tryParseJson(response.text);
    // A call can fail behind HTTP 200.
    if (response.status === 200 && isObject(result) && result.success !== false) return result as Result;
    const message = `MAX: HTTP ${response.status} ${response.text.slice(0, 200)}`;
    throw new ChannelError(kindOf(response, isObject(result)), message, retryAfterMs(response.headers));
  };
}
