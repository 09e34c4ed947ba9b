import { isObject, tryParseJson } from "../net/json.ts";
import type { JsonSchema } from "./function.ts";

const DECIMAL = /^[+-]?\d+(\.\d+)?$/;
const MAX_REFERENCE_HOPS = 16;

/** A schema and all that it refers to or combines, as one flat list. */
export function branchesOf(schema: unknown, root: JsonSchema, hops = 0): JsonSchema[] {
  if (!isObject(schema) || hops > MAX_REFERENCE_HOPS) return [];
  const linked = [schema.allOf, schema.anyOf, schema.oneOf, schema.then, schema.else].flat().filter(Boolean);
  if (typeof schema.$ref === "string") {
    const steps = schema.$ref.split("/").slice(1);
    linked.push(steps.reduce<unknown>((node, step) => (isObject(node) ? node[step] : undefined), root));
  }
  return [schema, ...linked.flatMap((branch) => branchesOf(branch, root, hops + 1))];
}

const typesOf = (branches: JsonSchema[]) => branches.flatMap((branch) => branch.type ?? []) as string[];

function fromString(text: string, types: string[]): unknown {
  const trimmed = text.trim();
  if ((types.includes("number") || types.includes("integer")) && DECIMAL.test(trimmed)) {
    return Math.abs(Number(trimmed)) <= Number.MAX_SAFE_INTEGER ? Number(trimmed) : text;
  }
  if (types.includes("boolean") && /^(true|false)$/i.test(trimmed)) return trimmed.toLowerCase() === "true";
  const parsed = /^[[{]/.test(trimmed) ? tryParseJson(trimmed) : undefined;
  return parsed && types.includes(Array.isArray(parsed) ? "array" : "object") ? parsed : text;
}

/** The one choice that differs from the value only in case, spaces or being a number. */
function matchChoice(value: string | number, branches: JsonSchema[]): unknown {
  const choices = branches.flatMap((branch) => (Array.isArray(branch.enum) ? branch.enum : []));
  const plain = (choice: unknown) => String(choice).trim().toLowerCase();
  const matches = choices.includes(value) ? [] : choices.filter((choice) => plain(choice) === plain(value));
  return matches.length === 1 ? matches[0] : value;
}

function schemasOfKey(key: string, branches: JsonSchema[]): unknown[] {
  return branches.flatMap(({ properties, patternProperties, additionalProperties }) => {
    if (isObject(properties) && Object.hasOwn(properties, key)) return [properties[key]];
    const patterns = Object.entries(isObject(patternProperties) ? patternProperties : {});
    const matching = patterns.filter(([pattern]) => new RegExp(pattern, "u").test(key)).map(([, schema]) => schema);
    return matching.length === 0 && additionalProperties ? [additionalProperties] : matching;
  });
}

function coerceObject(value: Record<string, unknown>, branches: JsonSchema[], root: JsonSchema): unknown {
  const isFreeForm = !branches.includes(root) && !branches.some((b) => b.properties || "additionalProperties" in b);
  if (isFreeForm) return value;

  const entries: [string, unknown][] = [];
  for (const [key, child] of Object.entries(value)) {
    const schemas = schemasOfKey(key, branches);
    const childBranches = schemas.flatMap((schema) => branchesOf(schema, root));
    // Models write null for "no value"; it then counts as missing.
    const isAbsent = child === null && !typesOf(childBranches).includes("null");
    if (schemas.length > 0 && !isAbsent) entries.push([key, coerceValue(child, childBranches, root)]);
  }
  return Object.fromEntries(entries);
}

function coerceValue(given: unknown, branches: JsonSchema[], root: JsonSchema): unknown {
  const types = typesOf(branches);
  const takesNumbers = types.includes("number") || types.includes("integer");
  let value = given;
  if (typeof value === "string" && types.length > 0 && !types.includes("string")) value = fromString(value, types);
  else if (typeof value === "number" && types.includes("string") && !takesNumbers) value = String(value);

  if (typeof value === "string" || typeof value === "number") return matchChoice(value, branches);
  if (Array.isArray(value)) {
    const itemBranches = branches.flatMap((branch) => branchesOf(branch.items, root));
    return value.map((item) => coerceValue(item, itemBranches, root));
  }
  return isObject(value) ? coerceObject(value, branches, root) : value;
}

/**
 * Drops undeclared arguments and respells values that mean just one thing in the declared type: "12345" is 12345.
 * It never invents a value: null, "" and true are not numbers, and defaults are not filled in.
 */
export function coerce(value: unknown, schema: JsonSchema): unknown {
  return coerceValue(value, branchesOf(schema, schema), schema);
}
