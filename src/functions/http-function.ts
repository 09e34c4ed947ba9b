import type { HttpSettings } from "../bot/function-schema.ts";
import type { Arguments } from "../journal/events.ts";
import { retryAfterMs } from "../net/backoff.ts";
import { type HttpResponse, NetworkError, sendRequest } from "../net/http.ts";
import { isObject, tryParseJson } from "../net/json.ts";
import type { Network } from "../net/network.ts";
import { invalidArguments, Refusal, serviceFault, TemporaryFailure } from "./failures.ts";
import type { BotFunction } from "./function.ts";
import { refusalFrom } from "./result.ts";
import { fillTemplate, placeholdersOf } from "./template.ts";

// The pipeline's own timeout must come first, to be reported as one.
const AFTER_DEADLINE_MS = 20;
const LOGGED_BODY_CHARS = 300;
const PAGE_OR_BROKEN_JSON = /<(!doctype|html|head|body|h1|br)\b|\{\s*"/i;
const ABOUT_THE_REQUEST = new Set([400, 402, 403, 404, 409, 410, 412, 422]);

function urlFor(http: HttpSettings, args: Arguments): URL {
  const names = placeholdersOf(http.url);
  // Escaping leaves these two alone, and the URL parser would then move up the path.
  const climbing = names.filter((name) => args[name] === "." || args[name] === "..");
  if (climbing.length) throw invalidArguments([`${climbing.join(", ")} cannot be a dot`], [], climbing);
  const filled = fillTemplate(http.url, [args], (text) => encodeURIComponent(Buffer.from(text).toString()));
  if (!filled) {
    const missing = names.filter((name) => !fillTemplate(`{${name}}`, [args]));
    throw invalidArguments([`${missing.join(", ")} is missing`], missing, []);
  }

  const url = new URL(filled);
  if (http.method !== "GET") return url;
  // An argument never overrides or doubles what the owner put in the query.
  for (const [name, value] of Object.entries(args).filter(([key]) => !url.searchParams.has(key))) {
    for (const item of [value].flat())
      url.searchParams.append(name, isObject(item) ? JSON.stringify(item) : String(item));
  }
  return url;
}

function readResponse({ status, headers, text }: HttpResponse, secrets: readonly string[]): unknown {
  const body = tryParseJson(text);
  // A page or broken JSON comes from a login wall, a gateway or a crash, not from the service's own rules.
  const isPage = body === undefined && PAGE_OR_BROKEN_JSON.test(text);
  if (status >= 200 && status < 300 && !isPage) return body ?? (text ? { text } : {});

  const detail = `HTTP ${status} ${text.slice(0, LOGGED_BODY_CHARS)}`.trim();
  const pauseMs = retryAfterMs(headers);
  if ([429, 502, 503, 504].includes(status)) {
    const refused = status === 429 || (status === 503 && pauseMs !== undefined);
    throw new TemporaryFailure(detail, { refused, retryAfterMs: pauseMs });
  }
  // 302 and 303 are also how some servers say that a POST has been carried out.
  if (status < 300 || status >= 500 || status === 302 || status === 303) throw new Error(detail);

  if (!ABOUT_THE_REQUEST.has(status) || isPage) throw serviceFault(`http_${status}`, detail);
  const { code, message } = refusalFrom(
    body ?? { error: text },
    status === 404 ? "not_found" : `http_${status}`,
    secrets,
  );
  throw new Refusal(code, message, { detail, data: status === 409 ? { conflict: true } : undefined });
}

/** The code of a function that the document describes as an HTTP request. */
export function httpFunction(
  http: HttpSettings,
  network: Network,
  secrets: readonly string[],
): Pick<BotFunction, "run" | "idempotent" | "retries"> {
  const hasBody = http.method !== "GET";
  const ownHeaders = Object.fromEntries(
    Object.entries(http.headers).map(([name, value]) => [name.toLowerCase(), value]),
  );
  const headers = { accept: "application/json", ...(hasBody && { "content-type": "application/json" }), ...ownHeaders };

  return {
    idempotent: http.idempotent,
    retries: http.retries,
    async run(args, { idempotencyKey, caller, deadline }) {
      const response = await sendRequest(network, {
        method: http.method,
        url: urlFor(http, args),
        headers: { ...headers, "idempotency-key": idempotencyKey, "x-sdelano-user": caller.user },
        body: hasBody ? JSON.stringify(args) : undefined,
        timeoutMs: deadline - Date.now() + AFTER_DEADLINE_MS,
      }).catch((error) => {
        throw error instanceof NetworkError ? new TemporaryFailure(error.message, { refused: !error.sent }) : error;
      });
      return readResponse(response, secrets);
    },
  };
}
