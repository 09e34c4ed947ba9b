import { cachedBy } from "../../cached-by.ts";
import { inline } from "./inline.ts";
import {
  alternativesOf,
  attempt,
  mapChildren,
  propertiesOf,
  type Schema,
  typesOf,
  UnfitSchema,
  without,
} from "./nodes.ts";
import { inWords, requiredSetsInWords, withNotes } from "./words.ts";

const COMMON_FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];
const NOT_FOR_MODELS = ["$schema", "$id", "$comment"];
const NOT_AT_THE_ROOT = ["anyOf", "oneOf", "allOf", "enum", "const", "not", "if", "then", "else"];

function tidy(schema: Schema, path = ""): Schema {
  const node = mapChildren(without(schema, NOT_FOR_MODELS), path, tidy);
  if (typesOf(node).includes("array")) node.items ??= {};
  // Beside a well-known format, a pattern mostly spells the same out at length.
  return inWords(node, COMMON_FORMATS.includes(String(node.format)) ? ["pattern"] : ["format"]);
}

/** No provider takes alternatives at the root, so their properties are offered side by side. */
function plainRoot(root: Schema): Schema {
  const alternatives = alternativesOf(root);
  const properties = new Map(propertiesOf(root));
  const offered = alternatives.flatMap(propertiesOf).filter(([name]) => !properties.has(name));
  for (const [name] of offered) {
    const forms = new Map(offered.filter(([other]) => other === name).map(([, form]) => [JSON.stringify(form), form]));
    const anyOf = [...forms.values()];
    properties.set(name, anyOf.length > 1 ? { anyOf } : (anyOf[0] as Schema));
  }
  const plain = { ...without(root, NOT_AT_THE_ROOT), type: "object", properties: Object.fromEntries(properties) };
  return withNotes(plain, [requiredSetsInWords(alternatives)]);
}

/** A function's parameters with no references, no alternatives at the root, and only well-known formats. */
export const flatSchema = cachedBy((parameters: Schema) => plainRoot(tidy(inline(parameters))));

/** The flat schema, or for one that contains itself, the nearest to it that keeps the references. */
export function portableSchema(parameters: Schema): Schema {
  const flat = attempt(() => flatSchema(parameters));
  return flat instanceof UnfitSchema ? plainRoot(tidy(parameters)) : flat;
}
