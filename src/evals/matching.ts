import { isObject } from "../net/json.ts";

/** Text without what no reader cares about: case, ё, kinds of space, and the grouping of digits. */
export function plainText(value: unknown): string {
  return String(value)
    .normalize()
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/(?<=\d)[\s,](?=\d{3}(?!\d))/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export const includesText = (text: string, wanted: unknown) => plainText(text).includes(plainText(wanted));

const isScalar = (value: unknown) => value !== undefined && (typeof value !== "object" || value === null);

function equals(expected: unknown, actual: unknown): boolean {
  if (isScalar(expected) || isScalar(actual)) {
    return isScalar(expected) && isScalar(actual) && plainText(expected) === plainText(actual);
  }
  if (!expected || !actual || Array.isArray(expected) !== Array.isArray(actual)) return false;
  const [wanted, given] = [expected, actual] as Record<string, unknown>[];
  return Object.keys({ ...wanted, ...given }).every((key) => equals(wanted?.[key], given?.[key]));
}

/** Pairs each expected item with an item of its own that fits it, for as many as can be paired. */
export function pairUp<Expected, Actual>(
  expected: readonly Expected[],
  actual: readonly Actual[],
  fits: (expected: Expected, actual: Actual) => boolean,
): Map<Expected, Actual> {
  const holders = new Map<number, Expected>();
  // A loose expectation gives up its item to a stricter one when it can take another.
  const place = (item: Expected, tried: Set<number>): boolean =>
    actual.some((candidate, index) => {
      if (tried.has(index) || !fits(item, candidate)) return false;
      tried.add(index);
      if (holders.has(index) && !place(holders.get(index) as Expected, tried)) return false;
      holders.set(index, item);
      return true;
    });
  for (const item of expected) place(item, new Set());
  return new Map([...holders].map(([index, item]) => [item, actual[index] as Actual]));
}

/**
 * Whether a value is as a case describes it. An object may have more keys and a list may be in any order.
 * `{ oneOf: [...] }` takes any of its values exactly, and `{ contains: text }` a value that has any of its texts.
 */
export function matches(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || actual.length !== expected.length) return false;
    return pairUp([...expected.keys()], actual, (index, item) => matches(expected[index], item)).size === actual.length;
  }
  if (!isObject(expected)) return equals(expected, actual ?? null);
  if (actual === undefined) return expected.optional === true;
  if (Array.isArray(expected.oneOf)) return expected.oneOf.some((choice) => equals(choice, actual));
  if (expected.contains !== undefined) {
    return [expected.contains].flat().some((text) => includesText(JSON.stringify(actual), text));
  }
  return isObject(actual) && Object.entries(expected).every(([key, child]) => matches(child, actual[key]));
}
