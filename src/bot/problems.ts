import { distance } from "fastest-levenshtein";
import type { z } from "zod";

export type Path = readonly PropertyKey[];

export interface Problem {
  path: Path;
  message: string;
}

/** The user can fix this, and the message says how. It is shown without a stack trace. */
export class UserError extends Error {
  override name = "UserError";
}

export function formatPath(path: Path): string {
  return path.map((key, i) => (typeof key === "number" ? `[${key}]` : `${i ? "." : ""}${String(key)}`)).join("");
}

/** What is wrong with a document, field by field. `locate` turns a field into a file and line. */
export class DocumentError extends UserError {
  override name = "DocumentError";
  readonly problems: Problem[];

  constructor(problems: Problem[], locate?: (path: Path) => string) {
    const line = ({ path, message }: Problem) => [locate?.(path), formatPath(path), message].filter(Boolean).join(": ");
    super(problems.map(line).join("\n"));
    this.problems = problems;
  }
}

/** Advice on a name that is not among the known ones. */
export function suggest(wrong: string, known: readonly string[]): string {
  const gap = (name: string) => distance(name.toLowerCase(), wrong.toLowerCase());
  const [nearest] = known.toSorted((a, b) => gap(a) - gap(b));
  if (nearest === undefined) return "remove it";
  return gap(nearest) <= 2 ? `did you mean "${nearest}"?` : `use one of: ${known.join(", ")}`;
}

const KEY_LIST_SEPARATOR = ",";

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  // The known keys are only within reach here; `problemsOf` turns them into advice for each stray key.
  if (issue.code === "unrecognized_keys")
    return Object.keys((issue.inst as z.ZodObject).shape).join(KEY_LIST_SEPARATOR);
  if (issue.code === "invalid_value") {
    const advice = suggest(String(issue.input), issue.values.map(String));
    return issue.input === undefined ? `is required; ${advice}` : `"${issue.input}" is not allowed; ${advice}`;
  }
  if (issue.code !== "invalid_type") return undefined;
  if (issue.input === undefined) return "is required; add it";
  if (issue.input === null) return "is empty; give it a value or remove the line";
  const expected = { array: "a list", object: "a group of keys", record: "a group of keys", boolean: "true or false" };
  if (issue.expected === "string") return "must be text; put the value in quotes";
  return `must be ${expected[issue.expected as keyof typeof expected] ?? `a ${issue.expected}`}`;
}

function problemsOf(issue: z.core.$ZodIssue, at: Path): Problem[] {
  const path = [...at, ...issue.path];
  if (issue.code !== "unrecognized_keys") return [{ path, message: issue.message }];
  const known = issue.message.split(KEY_LIST_SEPARATOR).filter(Boolean);
  return issue.keys.map((key) => ({ path: [...path, key], message: `unknown key; ${suggest(key, known)}` }));
}

/** Checks a value that a person wrote, and throws a `DocumentError` that says how to fix each field. */
export function checkDocument<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  at: Path = [],
): z.output<Schema> {
  const result = schema.safeParse(value, { error: wordIssue });
  if (result.success) return result.data;
  throw new DocumentError(result.error.issues.flatMap((issue) => problemsOf(issue, at)));
}
