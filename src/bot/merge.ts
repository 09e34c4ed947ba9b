import { isDeepStrictEqual } from "node:util";
import { isObject } from "../net/json.ts";

/** A bot document as it is written and versioned: unchecked, with its `${NAME}` references. */
export type Written = Record<string, unknown>;

/** A key with two values. An item of a list of named things, such as a function, goes by its name in `path`. */
export interface Difference {
  path: string[];
  before?: unknown;
  after?: unknown;
}

export const nameOf = (item: unknown) => (isObject(item) ? (item.user ?? item.name) : undefined);

/** The parts of a value that can change apart from each other. Undefined when it changes only as a whole. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (isObject(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value) || !value.every((item) => typeof nameOf(item) === "string")) return undefined;
  const parts = new Map(value.map((item) => [String(nameOf(item)), item]));
  return parts.size === value.length ? parts : undefined;
}

/** The parts of each value, if all of them are of one kind. A missing value has none. */
function split(values: unknown[]): Map<string, unknown>[] | undefined {
  const present = values.filter((value) => value !== undefined);
  if (new Set(present.map(Array.isArray)).size > 1) return undefined;
  const parts = values.map((value) => (value === undefined ? new Map() : partsOf(value)));
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

export function differences(before: unknown, after: unknown, path: string[] = []): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  // A whole function or integration that came or went is one difference, not one for each of its keys.
  const isWhole = path.length > 1 && (before === undefined || after === undefined);
  const [old, now] = isWhole ? [] : (split([before, after]) ?? []);
  if (!old || !now) return [{ path, before, after }];
  const keys = [...new Set([...now.keys(), ...old.keys()])];
  return keys.flatMap((key) => differences(old.get(key), now.get(key), [...path, key]));
}

/**
 * Applies to `ours` what changed between `base` and `theirs`. Where both changed one key, ours stays, and the
 * conflict has ours as `before` and theirs as `after`.
 */
export function merge(base: Written, ours: Written, theirs: Written): { merged: Written; conflicts: Difference[] } {
  const conflicts: Difference[] = [];

  function mergeValue(was: unknown, mine: unknown, other: unknown, path: string[]): unknown {
    if (isDeepStrictEqual(was, mine)) return other;
    if (isDeepStrictEqual(was, other) || isDeepStrictEqual(mine, other)) return mine;
    const isRemoved = mine === undefined || other === undefined;
    const [old, kept, incoming] = isRemoved ? [] : (split([was, mine, other]) ?? []);
    if (!old || !kept || !incoming) {
      conflicts.push({ path, before: mine, after: other });
      return mine;
    }
    const entries = [...new Set([...kept.keys(), ...incoming.keys()])]
      .map((key) => [key, mergeValue(old.get(key), kept.get(key), incoming.get(key), [...path, key])] as const)
      .filter(([, value]) => value !== undefined);
    return Array.isArray(mine) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  }

  return { merged: mergeValue(base, ours, theirs, []) as Written, conflicts };
}

/** What a document has at the path of a `Difference`. */
export const partAt = (document: unknown, path: string[]) =>
  path.reduce((value, key) => partsOf(value)?.get(key), document);

/** A copy of `target` that has at `path` what `source` has there. */
export function copyPart(target: unknown, source: unknown, [key, ...rest]: string[]): unknown {
  const parts = key === undefined ? undefined : partsOf(target);
  if (key === undefined || !parts) return source;
  const part = copyPart(parts.get(key), partsOf(source)?.get(key), rest);
  if (part === undefined) parts.delete(key);
  else parts.set(key, part);
  return Array.isArray(target) ? [...parts.values()] : Object.fromEntries(parts);
}
