import { listOf, type Schema, without } from "./nodes.ts";

// Generated patterns, such as zod's for an email address, cost many tokens and tell a model nothing.
const LONGEST_PATTERN = 80;

/** The platform reads `when` and `phone` by itself, and their descriptions often say so already. */
function formatInWords(name: unknown, { description = "" }: Schema): string {
  if (name === "phone") return /phone|телефон/i.test(String(description)) ? "" : "A phone number";
  if (name !== "when") return `Format: ${name}`;
  return /own words/.test(String(description)) ? "" : "In the client's own words; do not work out the date";
}

const json = (value: unknown) => JSON.stringify(value);

const WORDING = {
  format: formatInWords,
  enum: (values) => `One of: ${listOf(values).map(json).join(", ")}`,
  minimum: (bound) => `At least ${bound}`,
  maximum: (bound) => `At most ${bound}`,
  exclusiveMinimum: (bound) => `More than ${bound}`,
  exclusiveMaximum: (bound) => `Less than ${bound}`,
  multipleOf: (step) => `A multiple of ${step}`,
  minLength: (length) => (Number(length) > 1 ? `At least ${length} characters` : ""),
  maxLength: (length) => `At most ${length} characters`,
  pattern: (pattern) => (String(pattern).length > LONGEST_PATTERN ? "" : `Matches /${pattern}/`),
  minItems: (count) => `At least ${count} item(s)`,
  maxItems: (count) => `At most ${count} item(s)`,
  uniqueItems: (unique) => (unique ? "No repeats" : ""),
  default: (value) => (value === null || value === "" ? "" : `Default: ${json(value)}`),
} satisfies Record<string, (value: unknown, schema: Schema) => string>;

export type Constraint = keyof typeof WORDING;
export const CONSTRAINTS = Object.keys(WORDING) as Constraint[];

export function withNotes(schema: Schema, notes: string[]): Schema {
  const added = notes.filter(Boolean);
  if (added.length === 0) return schema;
  const own = String(schema.description ?? "").replace(/[.\s]+$/, "");
  return { ...schema, description: [own, ...added].filter(Boolean).join(". ") };
}

/** Moves keywords that a provider does not take into the description. The call is still checked against them. */
export function inWords(schema: Schema, keywords: readonly Constraint[]): Schema {
  const notes = keywords
    .filter((keyword) => keyword in schema)
    .map((keyword) => WORDING[keyword](schema[keyword], schema));
  return withNotes(without(schema, keywords), notes);
}

/** Words for alternatives that each require other properties. */
export function requiredSetsInWords(alternatives: Schema[]): string {
  const sets = alternatives.map(({ required }) => listOf(required).join(" and "));
  return sets.length > 1 && sets.every(Boolean) ? `Give ${[...new Set(sets)].join(", or ")}` : "";
}
