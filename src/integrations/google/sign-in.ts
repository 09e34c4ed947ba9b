import { createSign } from "node:crypto";
import { describeError, TemporaryFailure } from "../../functions/failures.ts";
import { sendRequest } from "../../net/http.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import type { Network } from "../../net/network.ts";
import type { AccessToken } from "../../net/token-keeper.ts";
import type { GoogleSettings } from "./settings.ts";
import { misconfigured } from "./settings.ts";

const AUDIENCE = "https://oauth2.googleapis.com/token";
const TIMEOUT_MS = 10_000;
const RENEW_EARLY_MS = 120_000;

export interface GoogleToken extends AccessToken {
  /** The service account's address. */
  email: string;
}

const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");

// The file's own `token_uri` is ignored: an uploaded file must not choose where a signed assertion goes.
function signAssertion(keyFile: string, scope: string): { assertion: string; email: string } {
  try {
    const { client_email: email, private_key: privateKey } = JSON.parse(keyFile.trim());
    const iat = Math.floor(Date.now() / 1000);
    const claims = {
      iss: email,
      scope: `https://www.googleapis.com/auth/${scope}`,
      aud: AUDIENCE,
      iat,
      exp: iat + 3600,
    };
    const signed = `${encode({ alg: "RS256", typ: "JWT" })}.${encode(claims)}`;
    return { email, assertion: `${signed}.${createSign("RSA-SHA256").update(signed).sign(privateKey, "base64url")}` };
  } catch {
    throw misconfigured("Ключ не читается. Вставьте JSON-файл ключа сервисного аккаунта целиком, от { до }.");
  }
}

export async function signIn(network: Network, { key, authUrl }: GoogleSettings, scope: string): Promise<GoogleToken> {
  const { assertion, email } = signAssertion(key, scope);
  const { status, text } = await sendRequest(network, {
    method: "POST",
    url: authUrl,
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: new URLSearchParams({ grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer", assertion }).toString(),
    timeoutMs: TIMEOUT_MS,
  }).catch((error) => {
    throw new TemporaryFailure(describeError(error), { refused: true });
  });
  const body = tryParseJson(text);
  if (isObject(body) && typeof body.access_token === "string") {
    return { value: body.access_token, email, renewAt: Date.now() + Number(body.expires_in) * 1000 - RENEW_EARLY_MS };
  }
  if (status === 429 || status >= 500) throw new TemporaryFailure(`Google sign-in: HTTP ${status}`, { refused: true });
  throw misconfigured(`Google не принял ключ (HTTP ${status}). Проверьте, что он не удалён и что часы сервера точны.`);
}
