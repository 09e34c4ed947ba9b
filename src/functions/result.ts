import type { Effect } from "../journal/events.ts";
import { scrubSecrets } from "../journal/masking.ts";
import { asJson, isObject } from "../net/json.ts";
import { Refusal } from "./failures.ts";

const MAX_RESULT_CHARS = 8000;
const MAX_RESULT_DEPTH = 20;
const MAX_ERROR_CHARS = 300;
const FAILED_STATUS = /^(error|fail|failed|failure)$/i;
const ERROR_CODE = /^[A-Za-z][\w.-]{0,63}$/;

/** A copy with at most `width` items in each list and object, and strings cut in proportion. */
function narrowed(value: unknown, width: number, depth: number): unknown {
  if (typeof value === "string") return value.length > width * 50 ? `${value.slice(0, width * 50)}…` : value;
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return "…";
  if (Array.isArray(value)) return value.slice(0, width).map((item) => narrowed(item, width, depth - 1));
  const entries = Object.entries(value).slice(0, width * 10);
  return Object.fromEntries(entries.map(([key, child]) => [key, narrowed(child, width, depth - 1)]));
}

function capped(value: unknown): unknown {
  for (let width = 128; width >= 1; width = Math.floor(width / 1.5)) {
    const result = narrowed(value, width, MAX_RESULT_DEPTH);
    if (JSON.stringify(result).length <= MAX_RESULT_CHARS) return { truncated: true, result };
  }
  return { truncated: true, result: `${JSON.stringify(value).slice(0, MAX_RESULT_CHARS / 2)}…` };
}

/** A handler's result as plain JSON of a bounded size, with none of the bot's secrets in it. */
export function toStorable(result: unknown, secrets: readonly string[]): unknown {
  try {
    const text = JSON.stringify(result ?? {}, asJson);
    const value = scrubSecrets(JSON.parse(text), secrets);
    return text.length > MAX_RESULT_CHARS ? capped(value) : value;
  } catch {
    // The work is done all the same, and must not be reported as anything else.
    return { note: "The result could not be read." };
  }
}

const isPresent = (value: unknown) =>
  typeof value === "object" && value ? Object.keys(value).length > 0 : Boolean(value);

const saysNo = (flag: unknown) => flag === false || flag === 0 || flag === "false";

/** Services say "not done" in many ways. Only a read may have `false` or a failed status as its honest answer. */
export function reportsFailure(result: unknown, effect: Effect): boolean {
  if (!isObject(result)) return effect === "write" && result === false;
  if (effect === "write" && FAILED_STATUS.test(String(result.status))) return true;
  return isPresent(result.error) || isPresent(result.errors) || saysNo(result.success) || saysNo(result.ok);
}

function wordsOf(value: unknown, depth = 3): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null || depth === 0) return "";
  const parts = isObject(value) && value.message ? [value.message] : Object.values(value);
  return parts
    .map((part) => wordsOf(part, depth - 1))
    .filter(Boolean)
    .join("; ");
}

/** A service's own refusal, as the model may see it: its words and code, without traces or addresses. */
export function refusalFrom(body: unknown, fallbackCode: string, secrets: readonly string[]): Refusal {
  const fields = isObject(body) ? body : {};
  const nestedCode = isObject(fields.error) ? fields.error.code : undefined;
  const code = [fields.error_code, fields.code, nestedCode, fields.error].find(
    (candidate) => typeof candidate === "string" && ERROR_CODE.test(candidate),
  );
  const said = scrubSecrets(wordsOf([fields.error, fields.errors, fields.message, fields.detail]), secrets)
    .split(/\n|\s+at \S+ \(|Traceback/)[0]
    ?.replace(/\w+:\/\/\S+/g, "")
    .slice(0, MAX_ERROR_CHARS)
    .trim();
  const message = `Not done${said ? `: ${said}` : ""}. Explain this to the client, or ask them for what is wrong.`;
  return new Refusal(String(code ?? fallbackCode), message);
}
