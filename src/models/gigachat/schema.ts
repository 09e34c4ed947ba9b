import { isObject } from "../../net/json.ts";
import { merge } from "../schema/inline.ts";
import {
  admitsNull,
  alternativesOf,
  childPath,
  listOf,
  propertiesOf,
  type Schema,
  typesOf,
  UnfitSchema,
  without,
} from "../schema/nodes.ts";
import { flatSchema } from "../schema/portable.ts";
import { CONSTRAINTS, inWords, requiredSetsInWords, withNotes } from "../schema/words.ts";

const KEPT_FORMATS = ["date", "date-time", "time"];

const choicesOf = (schema: Schema) => ("const" in schema ? [schema.const] : listOf(schema.enum));

function typeOfValue(value: unknown): string {
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : typeof value;
}

/** The types other than null that a schema states or implies. */
function impliedTypes(schema: Schema): string[] {
  if (schema.type) return typesOf(schema).filter((type) => type !== "null");
  if (schema.properties) return ["object"];
  if (schema.items) return ["array"];
  return choicesOf(schema)
    .filter((choice) => choice !== null)
    .map(typeOfValue);
}

function severalForms(path: string, forms: string): UnfitSchema {
  return new UnfitSchema(path, `may be ${forms}, and GigaChat takes one form; choose one, or make a parameter of each`);
}

function soleType(types: string[], path: string): string | undefined {
  const distinct = new Set(types);
  if (distinct.has("number")) distinct.delete("integer");
  if (distinct.size > 1) throw severalForms(path, [...distinct].join(" or "));
  return [...distinct][0];
}

/** Folds alternatives that are one form after all: a value or null, a list of constants, a choice of required keys. */
function collapse(schema: Schema, path: string): Schema {
  const own = without(schema, ["anyOf", "oneOf"]);
  const branches = alternativesOf(schema)
    .filter((branch) => isObject(branch) && branch.type !== "null")
    .map((branch) => collapse(branch, path));
  if (branches.length <= 1) return merge(branches[0] ?? {}, own);

  const type = soleType(branches.flatMap(impliedTypes), path);
  if (!type) return withNotes(own, [requiredSetsInWords(branches)]);
  if (type === "object" || type === "array") throw severalForms(path, `one of several kinds of ${type}`);
  const choices = branches.map(choicesOf);
  return { type, ...(choices.every((list) => list.length > 0) && { enum: choices.flat() }), ...own };
}

function itemsOf(node: Schema, path: string): Schema {
  const forms = [...listOf(node.prefixItems), node.items].filter(isObject);
  return convert({ anyOf: forms.filter((form) => Object.keys(form).length > 0) }, `${path}[]`);
}

function convert(schema: Schema, path: string): Schema {
  const node = collapse(schema, path);
  // A schema with no type admits anything, and so a string.
  const type = soleType(impliedTypes(node), path) ?? "string";
  const choices = choicesOf(node).filter((choice) => choice !== null);
  const kept: Schema = {
    ...(type === "string" && choices.length > 0 && { enum: choices }),
    ...(KEPT_FORMATS.includes(String(node.format)) && { format: node.format }),
  };
  const worded = CONSTRAINTS.filter((keyword) => !(keyword in kept));
  const { description } = inWords(choices.length > 0 ? { ...node, enum: choices } : node, worded);
  const converted = { type, ...(description !== undefined && { description }), ...kept };
  if (type === "array") return { ...converted, items: itemsOf(node, path) };
  if (type !== "object") return converted;

  const properties = propertiesOf(node);
  const required = properties.filter(([name, child]) => listOf(node.required).includes(name) && !admitsNull(child));
  return {
    ...converted,
    properties: Object.fromEntries(properties.map(([name, child]) => [name, convert(child, childPath(path, name))])),
    ...(required.length > 0 && { required: required.map(([name]) => name) }),
  };
}

/** A function's parameters in the subset that GigaChat takes. Throws an `UnfitSchema`. */
export const gigachatSchema = (parameters: Schema) => convert(flatSchema(parameters), "");

function withNulls(value: unknown, schema: Schema): unknown {
  const node = collapse(schema, "");
  const { items } = node;
  if (Array.isArray(value)) return isObject(items) ? value.map((item) => withNulls(item, items)) : value;
  if (!isObject(value)) return value;
  const restored = { ...value };
  for (const [name, child] of propertiesOf(node)) {
    if (Object.hasOwn(value, name)) restored[name] = withNulls(value[name], child);
    else if (admitsNull(child) && listOf(node.required).includes(name)) restored[name] = null;
  }
  return restored;
}

/** GigaChat is told that a required property which may be null is optional. This puts back the null that it left out. */
export const restoreNulls = (args: unknown, parameters: Schema) => withNulls(args, flatSchema(parameters));
