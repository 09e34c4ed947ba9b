import { isObject } from "../../net/json.ts";
import { admitsNull, attempt, listOf, propertiesOf, type Schema, typesOf, UnfitSchema, without } from "./nodes.ts";
import { flatSchema, portableSchema } from "./portable.ts";
import { inWords } from "./words.ts";

const MAX_DEPTH = 10;
const MAX_ENUM_VALUES = 1000;
const ANNOTATIONS = ["examples", "deprecated", "readOnly", "writeOnly"];
const ALLOWED = new Set(
  `type title description enum const anyOf properties required additionalProperties items minItems maxItems
  pattern format minimum maximum exclusiveMinimum exclusiveMaximum multipleOf`.split(/\s+/),
);
/** Look-arounds, back-references and classes that the provider's grammar compiler may not know. */
const ADVANCED_PATTERN = /\(\?[^:]|\\[1-9bBkpP]/;

const unfit = (reason: string) => new UnfitSchema("", reason);

/** Strict mode requires every property, so the model writes null for one that it would leave out. */
function orNull(schema: Schema): Schema {
  if (admitsNull(schema)) throw unfit("gives null a meaning of its own");
  if (schema.anyOf) return { ...schema, anyOf: [...listOf(schema.anyOf), { type: "null" }] };
  if ("const" in schema) return { anyOf: [schema, { type: "null" }] };
  const choices = schema.enum ? { enum: [...listOf(schema.enum), null] } : {};
  return { ...schema, type: [...typesOf(schema), "null"], ...choices };
}

function toStrict(root: Schema): Schema {
  let enumValues = 0;

  function convert(schema: unknown, depth: number): Schema {
    if (!isObject(schema) || depth > MAX_DEPTH) throw unfit("is too loose or too deep");
    let node = inWords(without(schema, ANNOTATIONS), ["minLength", "maxLength", "default"]);
    if (ADVANCED_PATTERN.test(String(node.pattern))) node = inWords(node, ["pattern"]);
    if (Object.keys(node).some((keyword) => !ALLOWED.has(keyword))) throw unfit("has a keyword outside the subset");
    if (Boolean(node.type) === Boolean(node.anyOf)) throw unfit("needs either a type or alternatives");
    enumValues += listOf(node.enum).length + 1;
    if (node.enum && enumValues > MAX_ENUM_VALUES) throw unfit("has too many choices");

    if (node.anyOf) node.anyOf = listOf(node.anyOf).map((branch) => convert(branch, depth + 1));
    if (node.items !== undefined) node.items = convert(node.items, depth + 1);
    return typesOf(node).includes("object") ? closeObject(node, depth) : node;
  }

  function closeObject(node: Schema, depth: number): Schema {
    const isOpen = node.additionalProperties ?? (depth > 1 && propertiesOf(node).length === 0);
    if (isOpen) throw unfit("takes properties that it does not name");
    const properties = propertiesOf(node).map(([name, child]) => {
      const strict = convert(child, depth + 1);
      return [name, listOf(node.required).includes(name) ? strict : orNull(strict)] as const;
    });
    const required = properties.map(([name]) => name);
    return { ...node, properties: Object.fromEntries(properties), required, additionalProperties: false };
  }

  return convert(root, 1);
}

/** Parameters in OpenAI's strict form if that is wanted and keeps their meaning, and otherwise as they are. */
export function strictIfPossible(parameters: Schema, isWanted: boolean): { parameters: Schema; strict: boolean } {
  const strict = isWanted && attempt(() => toStrict(flatSchema(parameters)));
  if (strict && !(strict instanceof UnfitSchema)) return { parameters: strict, strict: true };
  return { parameters: portableSchema(parameters), strict: false };
}
