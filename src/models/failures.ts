import { retryAfterMs } from "../net/backoff.ts";
import type { HttpResponse } from "../net/http.ts";
import { ModelError, type ModelErrorKind, type ModelUsage } from "./port.ts";

const LOGGED_BODY_CHARS = 300;
const PASSING_STATUSES = [408, 409, 429];
const FINAL_ERROR = /invalid_request_error|authentication_error|permission_error|context_length_exceeded/;

const ADVICE: Record<number, string> = {
  401: "check apiKey",
  402: "the balance is spent",
  403: "the key has no access, or the provider does not serve this country",
  404: "check model and baseUrl",
};

/** Codes that mean the same under any status. */
function kindByCode(body: string): ModelErrorKind | undefined {
  if (body.includes("tool_use_failed")) return "malformed";
  if (body.includes("insufficient_quota")) return "rejected";
  return /"content_(filter|policy_violation)"/.test(body) ? "filtered" : undefined;
}

export function httpFailure({ status, headers, text }: HttpResponse): ModelError {
  const requestId = headers["x-request-id"] ?? headers["request-id"];
  const notes = [ADVICE[status], requestId && `request ${requestId}`].filter(Boolean).join("; ");
  const message = `HTTP ${status}${notes && ` (${notes})`} ${text.slice(0, LOGGED_BODY_CHARS)}`.trim();
  const mayPass = status >= 500 || PASSING_STATUSES.includes(status);
  const kind = kindByCode(text) ?? (mayPass ? "unavailable" : "rejected");
  return new ModelError(kind, message, { status, retryAfterMs: retryAfterMs(headers) });
}

/** An error that came inside an HTTP 200 response. */
export function failureInReply(error: unknown): ModelError {
  const text = typeof error === "string" ? error : JSON.stringify(error);
  const kind = kindByCode(text) ?? (FINAL_ERROR.test(text) ? "rejected" : "unavailable");
  return new ModelError(kind, `The reply holds an error: ${text.slice(0, LOGGED_BODY_CHARS)}`);
}

/** Every dialect's words for an ending after which nothing of the reply may be used. */
const BAD_ENDINGS: [reason: RegExp, kind: ModelErrorKind, message: string][] = [
  [/length|max_(output_)?tokens|context_window/i, "malformed", "The reply hit the token limit"],
  [/content.filter|blacklist|refusal|safety/i, "filtered", "The provider refused the topic"],
  [/^error$|malformed|pause_turn|incomplete/i, "malformed", "The model could not finish its reply"],
  [/abort|cancelled|failed|insufficient_system_resource/i, "unavailable", "The server gave the reply up"],
];

/** Throws unless a reply came to a proper end. An unknown reason is a proper one: servers invent their own. */
export function checkEnding(reason: string | undefined, usage: ModelUsage): void {
  if (!reason) throw new ModelError("unavailable", "The reply stopped before its end", { usage });
  const [, kind, message] = BAD_ENDINGS.find(([pattern]) => pattern.test(reason)) ?? [];
  if (kind) throw new ModelError(kind, `${message} (${reason})`, { usage });
}
