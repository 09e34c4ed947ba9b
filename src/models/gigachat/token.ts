import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { MINUTE_MS } from "../../durations.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import type { Network } from "../../net/network.ts";
import { type AccessToken, TokenKeeper } from "../../net/token-keeper.ts";
import type { Endpoint } from "../endpoint.ts";
import { httpFailure } from "../failures.ts";
import { ModelError } from "../port.ts";
import { post } from "../transport.ts";

const AUTH_URL = "https://ngw.devices.sberbank.ru:9443/api/v2/oauth";
export const PERSONAL_SCOPE = "GIGACHAT_API_PERS";
const LIFETIME_MS = 30 * MINUTE_MS;
const REFRESH_EARLY_MS = MINUTE_MS;
const LONGEST_WAIT_SECONDS = 10;

// Bots that share a key share its token, since Sber limits how often one may be asked for.
const accounts = new LRUCache<string, TokenKeeper<AccessToken>>({ max: 1000 });

async function requestToken(endpoint: Endpoint, network: Network): Promise<AccessToken> {
  const response = await post(network, {
    url: endpoint.authUrl || AUTH_URL,
    headers: {
      authorization: `Basic ${endpoint.apiKey}`,
      rquid: randomUUID(),
      "content-type": "application/x-www-form-urlencoded",
      accept: "application/json",
    },
    body: `scope=${endpoint.scope ?? PERSONAL_SCOPE}`,
    timeoutMs: Math.min(endpoint.timeoutSeconds, LONGEST_WAIT_SECONDS) * 1000,
    proxy: endpoint.proxy,
    russianRoot: true,
  });
  if (response.status !== 200) {
    const { kind, message, retryAfterMs } = httpFailure(response);
    const advice = kind === "rejected" ? "; check apiKey and scope" : "";
    throw new ModelError(kind, `GigaChat gave no access token${advice}: ${message}`, { retryAfterMs });
  }

  const parsed = tryParseJson(response.text);
  const body = isObject(parsed) ? parsed : {};
  const value = body.access_token ?? body.tok;
  if (typeof value !== "string") throw new ModelError("unavailable", "GigaChat gave no access token; check authUrl");
  const expiry = Number(body.expires_at ?? body.exp) || Date.now() + LIFETIME_MS;
  // The specification shows both seconds and milliseconds.
  const expiresAt = expiry < 1e12 ? expiry * 1000 : expiry;
  return { value, renewAt: expiresAt - REFRESH_EARLY_MS };
}

/** Gives a live access token. Pass one that the API has refused to get another. */
export function tokenSource(endpoint: Endpoint, network: Network): (refused?: string) => Promise<string> {
  const key = [endpoint.authUrl, endpoint.scope ?? PERSONAL_SCOPE, endpoint.apiKey].join(" ");
  const tokens = accounts.get(key) ?? new TokenKeeper();
  accounts.set(key, tokens);

  return async (refused) => {
    if (refused) tokens.discard(refused);
    return (await tokens.get(() => requestToken(endpoint, network))).value;
  };
}
