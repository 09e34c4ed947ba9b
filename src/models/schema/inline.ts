import { isObject } from "../../net/json.ts";
import { listOf, mapChildren, propertiesOf, type Schema, UnfitSchema, without } from "./nodes.ts";

const MAX_NODES = 5000;

/** One schema that asks for what both do. Where they differ the second wins; the call is checked against both. */
export function merge(first: Schema, second: Schema): Schema {
  const merged = { ...first, ...second };
  if (first.properties && second.properties) {
    const properties = new Map(propertiesOf(first));
    for (const [name, child] of propertiesOf(second)) properties.set(name, merge(properties.get(name) ?? {}, child));
    merged.properties = Object.fromEntries(properties);
  }
  if (first.required && second.required) {
    merged.required = [...new Set([...listOf(first.required), ...listOf(second.required)])];
  }
  return merged;
}

/** What a `$ref` points to within its own schema. */
export function lookUp(root: Schema, reference: string): unknown {
  if (!/^#(\/|$)/.test(reference)) return undefined;
  const steps = reference.split("/").slice(1);
  return steps
    .map((step) => decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce<unknown>((node, step) => (node as Schema | undefined)?.[step], root);
}

/** A schema with each `$ref` replaced by its target and each `allOf` merged. */
export function inline(root: Schema): Schema {
  let nodes = 0;

  function expand(schema: Schema, path: string, entered: unknown[]): Schema {
    if (++nodes > MAX_NODES) throw new UnfitSchema("", `has more than ${MAX_NODES} parts`);
    const own = without(schema, ["$ref", "$defs", "definitions"]);
    const { allOf, ...rest } = mapChildren(own, path, (child, at) => expand(child, at, entered));
    const parts = listOf(allOf).filter(isObject);
    if (typeof schema.$ref === "string") {
      const target = lookUp(root, schema.$ref);
      if (!isObject(target)) throw new UnfitSchema(path, `refers to ${schema.$ref}, which is not a path in the schema`);
      if (entered.includes(target)) throw new UnfitSchema(path, "contains itself; give it a fixed depth");
      parts.unshift(expand(target, path, [...entered, target]));
    }
    return [...parts, rest].reduce(merge);
  }

  return expand(root, "", [root]);
}
