import { isObject } from "../net/json.ts";
import type { JournalEvent } from "./events.ts";

export const MASK = "***";
const SHOWN_PAYLOAD_CHARS = 2000;
// A CVV. Shorter values would be found everywhere.
const SHORTEST_TRACEABLE_VALUE = 3;

const SENSITIVE_WORD =
  /(^|[^\p{L}])(token|password|passwd|passphrase|secret|card|cvv|cvc|pin|otp|api.?key|authorization|пароль|токен|карт[аы])($|[^\p{L}])/iu;

export function isSensitiveKey(key: string): boolean {
  const spelt = key.replace(/([a-z])([A-Z])/g, "$1_$2");
  return SENSITIVE_WORD.test(spelt) && !/_id$/i.test(spelt);
}

/** A copy of a JSON value in which `change` has rewritten each string, and sensitive keys are masked if asked. */
function rewrite(value: unknown, change: (text: string) => string, maskKeys: boolean): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => rewrite(item, change, maskKeys));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, child]) => [
    change(key),
    maskKeys && isSensitiveKey(key) ? MASK : rewrite(child, change, maskKeys),
  ]);
  return Object.fromEntries(entries);
}

export function hideValues(text: string, hidden: readonly string[]): string {
  return hidden.reduce((result, value) => result.replaceAll(value, MASK), text);
}

/** Masks the values under sensitive keys, and each of `hidden` wherever it appears. */
export function maskSensitive<T>(value: T, hidden: readonly string[] = []): T {
  return rewrite(value, (text) => hideValues(text, hidden), true) as T;
}

/** Removes a bot's secrets from a value that came from outside. */
export function scrubSecrets<T>(value: T, secrets: readonly string[]): T {
  return secrets.length ? (rewrite(value, (text) => hideValues(text, secrets), false) as T) : value;
}

function collectSensitive(value: unknown, found: string[], inSensitive = false): void {
  if (typeof value !== "object" || value === null) {
    if (inSensitive && value !== MASK && (typeof value === "string" || typeof value === "number"))
      found.push(String(value));
    return;
  }
  for (const [key, child] of Object.entries(value)) collectSensitive(child, found, inSensitive || isSensitiveKey(key));
}

function payloadsOf(event: JournalEvent): unknown[] {
  if (event.type === "model_reply") return event.calls.map((call) => call.arguments);
  return ["request" in event ? event.request : undefined, "response" in event ? event.response : undefined];
}

/** A number is hidden only where it stands whole. A card's is typed in groups, and passed on without spaces. */
function hideValue(text: string, value: string): string {
  if (!/^\d[\d -]*$/.test(value)) return text.replaceAll(value, MASK);
  const digits = [...value.replace(/\D/g, "")].join("[ -]?");
  return text.replace(new RegExp(`(?<![\\dA-Za-z])${digits}(?![\\dA-Za-z])`, "g"), MASK);
}

function maskEvent(event: JournalEvent, values: string[]): JournalEvent {
  const hide = (text: string) => values.reduce(hideValue, text);
  const masked: Record<string, unknown> = { ...event };
  for (const field of ["text", "question", "sentence", "detail", "request", "response"]) {
    if (field in masked) masked[field] = rewrite(masked[field], hide, true);
  }
  if (event.type === "model_reply") {
    masked.calls = event.calls.map((call) => ({ ...call, arguments: rewrite(call.arguments, hide, true) }));
  }
  // Opaque to us, and of no use once the turn is over.
  delete masked.carry;
  return masked as JournalEvent;
}

/**
 * The events of a finished turn that must be rewritten: values under sensitive keys are masked, also where the
 * client typed them or the bot repeated them, in this turn or in the `earlier` events.
 */
export function maskFinishedTurn(events: readonly JournalEvent[], earlier = (): JournalEvent[] => []): JournalEvent[] {
  const found: string[] = [];
  for (const event of events) collectSensitive(payloadsOf(event), found);
  if (found.length === 0) return [];
  const traceable = found.filter((value) => value.length >= SHORTEST_TRACEABLE_VALUE);
  return [...earlier(), ...events].map((event) => maskEvent(event, traceable));
}

function cut(payload: unknown): unknown {
  const text = JSON.stringify(payload) ?? "";
  return text.length > SHOWN_PAYLOAD_CHARS ? `${text.slice(0, SHOWN_PAYLOAD_CHARS - 1)}…` : payload;
}

/** An event as people may see or export it: masked, with long payloads cut and nothing that could be replayed. */
export function forDisplay(event: JournalEvent): JournalEvent {
  const shown: Record<string, unknown> = { ...maskEvent(event, []) };
  for (const field of ["request", "response"]) {
    if (field in shown) shown[field] = cut(shown[field]);
  }
  if (event.type === "model_reply") {
    shown.calls = event.calls.map((call) => ({ ...call, arguments: cut(maskSensitive(call.arguments)) }));
  }
  if (event.type === "confirmation_requested") shown.token = MASK;
  if (event.type === "bot_message" && event.buttons) {
    shown.buttons = event.buttons.map(({ label }) => ({ label, payload: MASK }));
  }
  return shown as JournalEvent;
}
