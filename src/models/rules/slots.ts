import { MASK } from "../../journal/masking.ts";
import { type Term, termOf } from "../../language/matcher/lexicon.ts";
import { splitSentences } from "../../language/sentences.ts";
import { contentWords } from "../../language/words.ts";
import { isObject } from "../../net/json.ts";
import { lookUp } from "../schema/inline.ts";
import type { Schema } from "../schema/nodes.ts";

const MAX_DEPTH = 4;

/**
 * How a value is found in a message. Of the kinds of text, `name` is the client's, `person` is somebody whom they ask
 * for, `query` and `note` take a whole message, `code` is one word with digits or of a `pattern`, and `text` is any
 * other thing named.
 */
export type SlotKind =
  "choice" | "number" | "boolean" | "phone" | "email" | "when" | "name" | "person" | "query" | "note" | "code" | "text";

/** One value that a function takes. */
export interface Slot {
  /** Its place in the arguments, like "items.0.product". Errors name it so too. */
  path: string;
  /** Its own key, like "product". */
  name: string;
  kind: SlotKind;
  required: boolean;
  schema: Schema;
  /** What the schema calls it, for the client. */
  label?: string;
  /** Words that may stand before its value. */
  cues: Term[];
  choices: unknown[];
}

const KIND_BY_NAME: [SlotKind, RegExp][] = [
  ["phone", /\b(phone|tel|mobile)\b/],
  ["email", /\b(e ?mail)\b/],
  ["code", /\b(id|code|otp|pin|number|sku|version|tag)$/],
  ["when", /\b(when|date|datetime|day)$/],
  ["name", /^((client|customer|contact|full|first|user|your) )?name$/],
  ["person", /^with$|\b(master|staff|specialist|doctor|employee|trainer|teacher|assignee)\b/],
  ["query", /\b(query|question|search|q)$/],
  ["note", /\b(reason|comments?|notes?|message|text|summary|description|details|problem|issue|request)$/],
];

/** A name from code as words: "orderId" and "order_id" are "order id". */
export const spaced = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_.-]+/g, " ")
    .toLowerCase();

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const firstSentence = (text: string) => (splitSentences(text)[0] ?? "").trim().replace(/[.!]$/, "");

function listedValues(schema: Schema): unknown[] {
  if (Array.isArray(schema.enum)) return schema.enum.filter((choice) => choice !== null);
  const branches = [schema.oneOf, schema.anyOf].flat().filter(isObject);
  return [schema, ...branches].flatMap((branch) => branch.const ?? []);
}

function kindOf(name: string, schema: Schema): SlotKind {
  const types = [schema.type].flat();
  if (types.includes("boolean")) return "boolean";
  if (listedValues(schema).length > 0) return "choice";
  if (types.includes("integer") || types.includes("number")) return "number";
  if (schema.format === "phone" || schema.format === "email" || schema.format === "when") return schema.format;
  if (schema.format === "date") return "when";
  // A pattern admits several words if it has a space, `\s` or `.*` in it.
  const isOneWord = typeof schema.pattern === "string" && !/ |\\s|[^\\]\.[*+{]/.test(schema.pattern);
  return KIND_BY_NAME.find(([, pattern]) => pattern.test(spaced(name)))?.[0] ?? (isOneWord ? "code" : "text");
}

/** Follows a reference, and takes the first real branch of a nullable or combined schema. */
function resolved(schema: Schema, root: Schema): Schema {
  const target = typeof schema.$ref === "string" ? lookUp(root, schema.$ref) : undefined;
  const branches = [target, schema.allOf, schema.anyOf, schema.oneOf].flat().filter(isObject);
  return { ...branches.find((branch) => branch.type !== "null" && !("const" in branch)), ...schema };
}

function collect(given: Schema, root: Schema, path: string[], required: boolean): Slot[] {
  if (path.length > MAX_DEPTH) return [];
  const schema = resolved(given, root);
  if (isObject(schema.properties) || path.length === 0) {
    const needed = [schema.required].flat();
    return Object.entries(schema.properties ?? {}).flatMap(([name, child]) =>
      isObject(child) ? collect(child, root, [...path, name], required && needed.includes(name)) : [],
    );
  }
  if (schema.type === "array") {
    const item = { title: schema.title, description: schema.description, ...(schema.items as Schema | undefined) };
    return collect(item, root, [...path, "0"], required);
  }

  const name = path.findLast((step) => step !== "0") ?? "";
  const described = schema.title ?? schema.description;
  const label = typeof described === "string" ? firstSentence(described).split(/\s*[,:(;—]/)[0] : undefined;
  const cues = contentWords(`${label ?? ""} ${spaced(name)}`).map(termOf);
  return [
    {
      path: path.join("."),
      name,
      kind: kindOf(name, schema),
      required,
      schema,
      label,
      cues,
      choices: listedValues(schema),
    },
  ];
}

export const slotsOf = (parameters: Schema): Slot[] => collect(parameters, parameters, [], true);

/** Values by the paths of their slots. */
export type Values = Record<string, unknown>;

export function toArguments(values: Values): Record<string, unknown> {
  const args: Record<string, unknown> = {};
  for (const [path, value] of Object.entries(values)) {
    const steps = path.split(".");
    let node = args;
    for (const [index, step] of steps.entries()) {
      const next = steps[index + 1];
      const container = next === "0" ? [] : {};
      if (!Object.hasOwn(node, step)) node[step] = next === undefined ? value : container;
      node = node[step] as Record<string, unknown>;
    }
  }
  return args;
}

/** The slots' values in a call's arguments or result. */
export function valuesIn(source: unknown, slots: readonly Slot[]): Values {
  const step = (node: unknown, key: string) =>
    typeof node === "object" && node ? (node as Record<string, unknown>)[key] : undefined;
  const entries = slots.map(({ path }) => [path, path.split(".").reduce(step, source)] as const);
  return Object.fromEntries(
    entries.filter(([, value]) => value !== undefined && value !== MASK && typeof value !== "object"),
  );
}
