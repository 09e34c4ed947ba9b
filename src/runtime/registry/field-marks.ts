import { z } from "zod";
import type { FieldMarks } from "../../bot/credentials.ts";
import type { Written } from "../../bot/merge.ts";
import { cachedBy } from "../../cached-by.ts";
import type { JsonSchema } from "../../functions/function.ts";
import { INTEGRATIONS } from "../../integrations/catalog.ts";
import { isObject } from "../../net/json.ts";

/** The JSON Schema of settings as people write them. */
export const settingsSchema = cachedBy(
  (settings: z.ZodType): JsonSchema => z.toJSONSchema(settings, { io: "input", unrepresentable: "any" }),
);

/** A schema and those of its alternatives that the value's own `type`, or another such tag, does not rule out. */
function branchesOf(schema: unknown, value: unknown): JsonSchema[] {
  if (!isObject(schema)) return [];
  const rulesOut = ([key, field]: [string, unknown]) =>
    isObject(field) &&
    "const" in field &&
    isObject(value) &&
    key in value &&
    value[key] !== field.const &&
    !String(value[key]).includes("${");
  if (Object.entries(schema.properties ?? {}).some(rulesOut)) return [];
  return [schema, ...[schema.anyOf, schema.oneOf, schema.allOf].flat().flatMap((branch) => branchesOf(branch, value))];
}

function childOf({ items, properties, additionalProperties }: JsonSchema, key: PropertyKey): unknown {
  if (typeof key === "number") return items;
  return (isObject(properties) && properties[String(key)]) || additionalProperties;
}

/** Reads the `secret` and `fileOnly` marks of the integrations that a document uses. A mark covers all under it. */
export async function fieldMarks({ integrations }: Written): Promise<FieldMarks> {
  const used = new Map<PropertyKey, JsonSchema>();
  for (const [id, load] of Object.entries(INTEGRATIONS)) {
    if (isObject(integrations) && id in integrations) used.set(id, settingsSchema((await load()).default.settings));
  }
  return ([section, id = "", ...keys]) => {
    let value = (integrations as Written | undefined)?.[String(id)];
    let level = branchesOf(section === "integrations" && used.get(id), value);
    const passed = [...level];
    for (const key of keys) {
      value = (value as Written | undefined)?.[String(key)];
      level = level.flatMap((schema) => branchesOf(childOf(schema, key), value));
      passed.push(...level);
    }
    return {
      secret: passed.some((schema) => schema.secret === true),
      fileOnly: passed.some((schema) => schema.fileOnly === true),
      described: level.some((schema) => schema.title !== undefined),
    };
  };
}
