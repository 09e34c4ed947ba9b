import { isInteger, isSafeNumber, parse } from "lossless-json";

const LONG_NUMBER = /\d{16}/;
const exactNumber = (digits: string) => (isInteger(digits) && !isSafeNumber(digits) ? digits : Number(digits));

/** Like `JSON.parse`, but an integer too large for a double comes back as its digits instead of being rounded. */
export function parseJson(text: string): unknown {
  return LONG_NUMBER.test(text) ? parse(text, null, exactNumber) : JSON.parse(text);
}

/** The parsed value, or undefined when the text is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** A replacer for `JSON.stringify`, which by itself empties maps and sets and throws on a bigint. */
export function asJson(_key: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  return typeof value === "bigint" ? String(value) : value;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a value nests deeper than `levels`. Looks no further than that, so it is safe on any input. */
export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}
