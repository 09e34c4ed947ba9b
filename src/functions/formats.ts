import type { Arguments } from "../journal/events.ts";
import { normalizePhone } from "../language/phone.ts";
import { isObject } from "../net/json.ts";
import { invalidArguments } from "./failures.ts";
import type { JsonSchema } from "./function.ts";
import type { RunScope } from "./scope.ts";

type Resolver = (said: string, name: string, scope: RunScope) => string;

/** String formats that take what a person would say, and the server's reading of each. */
export const SPOKEN_FORMATS: Record<string, Resolver> = {
  phone(said, name) {
    const phone = normalizePhone(said);
    if (!phone) throw invalidArguments([`${name}: is not a valid phone number`], [], [name]);
    return phone;
  },
};

export function resolveFormats(args: Arguments, schema: JsonSchema, scope: RunScope): Arguments {
  const resolved = { ...args };
  for (const [name, property] of Object.entries(isObject(schema.properties) ? schema.properties : {})) {
    const resolve = isObject(property) ? SPOKEN_FORMATS[String(property.format)] : undefined;
    const said = args[name];
    if (resolve && typeof said === "string") resolved[name] = resolve(said, name, scope);
  }
  return resolved;
}
