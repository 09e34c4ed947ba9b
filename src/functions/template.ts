import type { Arguments } from "../journal/events.ts";
import type { Language } from "../language/language.ts";
import { isObject } from "../net/json.ts";
import type { BotFunction } from "./function.ts";

const PLACEHOLDER = /(?<!\$)\{([\p{L}_][\p{L}\p{N}_.]*)\}/gu;

export const placeholdersOf = (template: string) => [...template.matchAll(PLACEHOLDER)].map((match) => `${match[1]}`);

function valueAt(source: unknown, path: string): unknown {
  const step = (node: unknown, key: string) =>
    (isObject(node) || Array.isArray(node)) && Object.hasOwn(node, key)
      ? (node as Record<string, unknown>)[key]
      : undefined;
  return path.split(".").reduce(step, source);
}

function asText(value: unknown): string | undefined {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value === "string") return value || undefined;
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const items = value.map(asText);
  return items.includes(undefined) ? undefined : items.join(", ");
}

/** Fills each `{name}` or `{a.b}` from the first source that has it. Undefined unless all of them are filled. */
export function fillTemplate(
  template: string,
  sources: unknown[],
  escapeValue = (text: string) => text,
): string | undefined {
  let complete = true;
  const text = template.replace(PLACEHOLDER, (_placeholder, path: string) => {
    const value = sources.map((source) => asText(valueAt(source, path))).find((found) => found !== undefined);
    if (value === undefined) complete = false;
    return escapeValue(value ?? "");
  });
  return complete ? text : undefined;
}

/** A done call in the function's own words. The result outranks the arguments: it says what really happened. */
export function fillReceipt(
  { reply }: BotFunction,
  request: Arguments,
  result: unknown,
  language: Language,
): string | undefined {
  if (typeof reply === "string") return fillTemplate(reply, [result, request]);
  try {
    return reply?.(request, result, language);
  } catch {
    // The call is done whatever its wording does, and the model can still report it.
    return undefined;
  }
}
