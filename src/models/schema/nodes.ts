import { isObject } from "../../net/json.ts";

export type Schema = Record<string, unknown>;

/** A schema cannot be put in the form that a provider takes. The message names the parameter and the reason. */
export class UnfitSchema extends Error {
  override name = "UnfitSchema";

  constructor(path: string, reason: string) {
    super(`${path ? `its parameter ${path}` : "its schema"} ${reason}`);
  }
}

/** What `translate` makes, or why it cannot. */
export function attempt<T>(translate: () => T): T | UnfitSchema {
  try {
    return translate();
  } catch (error) {
    if (error instanceof UnfitSchema) return error;
    throw error;
  }
}

const HOLD_ONE = ["items", "additionalProperties", "not", "if", "then", "else", "contains", "propertyNames"];
const HOLD_LIST = ["anyOf", "oneOf", "allOf", "prefixItems"];
const HOLD_NAMED = ["properties", "patternProperties", "dependentSchemas", "$defs", "definitions"];

export const childPath = (path: string, name: string) => (path ? `${path}.${name}` : name);
export const listOf = <T>(value: unknown) => (Array.isArray(value) ? value : []) as T[];
export const typesOf = (schema: Schema) => [schema.type ?? []].flat() as string[];
export const alternativesOf = (schema: Schema) => listOf<Schema>(schema.anyOf ?? schema.oneOf);

/** The schemas of an object's properties. `true` admits anything, and `false` nothing. */
export function propertiesOf({ properties }: Schema): [name: string, schema: Schema][] {
  const declared = Object.entries(isObject(properties) ? properties : {}).filter(([, child]) => child !== false);
  return declared.map(([name, child]) => [name, isObject(child) ? child : {}]);
}

export function admitsNull(schema: Schema): boolean {
  return typesOf(schema).includes("null") || alternativesOf(schema).some(admitsNull);
}

/** A copy of a schema in which `change` has been applied to each schema directly inside it. */
export function mapChildren(schema: Schema, path: string, change: (child: Schema, path: string) => Schema): Schema {
  const changed = (child: unknown, at = path) => (isObject(child) ? change(child, at) : child);
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (HOLD_ONE.includes(keyword)) return [keyword, changed(value)];
    if (HOLD_LIST.includes(keyword)) return [keyword, listOf(value).map((child) => changed(child))];
    if (!HOLD_NAMED.includes(keyword) || !isObject(value)) return [keyword, value];
    const named = Object.entries(value).map(([name, child]) => [name, changed(child, childPath(path, name))]);
    return [keyword, Object.fromEntries(named)];
  });
  return Object.fromEntries(entries);
}

export function without(schema: Schema, keywords: readonly string[]): Schema {
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !keywords.includes(keyword)));
}
