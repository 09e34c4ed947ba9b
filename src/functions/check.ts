import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { LRUCache } from "lru-cache";
import { cachedBy } from "../cached-by.ts";
import type { Arguments, RequestedCall } from "../journal/events.ts";
import { MASK } from "../journal/masking.ts";
import { isObject, nestsDeeperThan, tryParseJson } from "../net/json.ts";
import { coerce } from "./coerce.ts";
import { invalidArguments } from "./failures.ts";
import { resolveFormats } from "./formats.ts";
import type { BotFunction, JsonSchema } from "./function.ts";
import type { RunScope } from "./scope.ts";

const MAX_ARGUMENT_DEPTH = 20;
const MAX_ARGUMENT_CHARS = 100_000;
const MAX_COMPLAINTS = 8;

// Unknown keywords and formats are annotations, as the standard says. Prices need `multipleOf: 0.01` to hold.
const ajv = new Ajv2020({
  allErrors: true,
  strict: false,
  logger: false,
  addUsedSchema: false,
  multipleOfPrecision: 9,
});
addFormats.default(ajv);

// Bots made from one template have equal schemas, and compiling is the slow part of loading a bot.
const byText = new LRUCache<string, ValidateFunction>({ max: 5000 });

/** Throws when the schema itself is wrong. */
export const validatorFor = cachedBy((schema: JsonSchema): ValidateFunction => {
  const text = JSON.stringify(schema);
  const validate = byText.get(text) ?? ajv.compile({ ...schema, $schema: undefined });
  byText.set(text, validate);
  return validate;
});

/** Reads a model's arguments into something that is safe to store. Broken JSON is never repaired. */
export function readArguments(sent: unknown): Pick<RequestedCall, "arguments" | "unreadable"> {
  const unreadable = (reason: string) => ({ arguments: {}, unreadable: `The arguments ${reason}` });
  if (typeof sent === "string" && sent.length > MAX_ARGUMENT_CHARS) return unreadable("are too long");
  const value = typeof sent === "string" ? tryParseJson(sent.trim() || "{}") : sent;
  if (value === null || sent === undefined) return { arguments: {} };
  if (!isObject(value)) return unreadable("are not a JSON object");
  return nestsDeeperThan(value, MAX_ARGUMENT_DEPTH) ? unreadable("are nested too deeply") : { arguments: value };
}

function refusalFor(errors: ErrorObject[]) {
  const missing = new Set<string>();
  const invalid = new Set<string>();
  const complaints = new Set<string>();
  for (const { keyword, instancePath, params, message } of errors.slice(0, MAX_COMPLAINTS)) {
    const path = instancePath.split("/").slice(1);
    if (keyword === "required") {
      const name = [...path, params.missingProperty].join(".");
      missing.add(name);
      complaints.add(`${name} is missing`);
    } else {
      const name = path.join(".") || "arguments";
      invalid.add(name);
      complaints.add(`${name} ${keyword === "enum" ? `must be one of ${params.allowedValues.join(", ")}` : message}`);
    }
  }
  return invalidArguments([...complaints], [...missing], [...invalid]);
}

/** The call's arguments, coerced, validated against the full schema, and with dates and phones resolved. */
export function checkArguments(scope: RunScope, fn: BotFunction, call: RequestedCall): Arguments {
  if (call.unreadable) throw invalidArguments([call.unreadable], [], []);
  const args = coerce(call.arguments, fn.parameters) as Arguments;
  const validate = validatorFor(fn.parameters);
  if (!validate(args)) throw refusalFor(validate.errors ?? []);
  // The model sees masked values in earlier turns, and may copy one.
  const masked = Object.keys(args).filter((name) => JSON.stringify(args[name])?.includes(`"${MASK}"`));
  if (masked.length)
    throw invalidArguments([`${masked.join(", ")} was not kept, so the client must give it again`], [], masked);
  return resolveFormats(args, fn.parameters, scope);
}
