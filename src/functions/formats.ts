import { z } from "zod";
import type { Arguments } from "../journal/events.ts";
import { normalizePhone } from "../language/phone.ts";
import { resolveWhen, showWhen, type UnclearWhen } from "../language/when/index.ts";
import { isObject } from "../net/json.ts";
import { invalidArguments, Refusal } from "./failures.ts";
import type { JsonSchema } from "./function.ts";
import type { RunScope } from "./scope.ts";

type Resolver = (said: string, name: string, scope: RunScope, property: Record<string, unknown>) => string;

/** String formats that take what a person would say, and the server's reading of each. */
const SPOKEN_FORMATS: Record<string, Resolver> = {
  phone(said, name) {
    const phone = normalizePhone(said);
    if (!phone) throw invalidArguments([`${name}: is not a valid phone number`], [], [name]);
    return phone;
  },
  when(said, name, { now, bot }, { past }) {
    const when = resolveWhen(said, { now: new Date(now()), timezone: bot.document.timezone, past: past === true });
    if (when.date === undefined) throw unclearWhen(name, when);
    return showWhen(when);
  },
};

export function unclearWhen(name: string, { ask, choices }: UnclearWhen): Refusal {
  return new Refusal("invalid_arguments", `${name}: ${ask} Never guess.`, {
    data: { invalid_params: [name], choices },
  });
}

/**
 * Parameters that take the client's own words, for `defineFunction`. The handler gets a phone as "+79001234567", and a
 * date as "2027-01-16 14:00", or "2027-01-16" when no time was named, in the bot's time zone.
 *
 *     parameters: z.object({ phone: spoken.phone(), delivery: spoken.when().optional() })
 */
export const spoken = {
  phone: (description = "The client's phone number") => z.string().meta({ format: "phone", description }),
  when: (description = "The day and time in the client's own words; do not work out the date") =>
    z.string().meta({ format: "when", description }),
  /** Today or an earlier day, as for a report. */
  pastWhen: (description?: string) => spoken.when(description).meta({ past: true }),
};

export function resolveFormats(args: Arguments, schema: JsonSchema, scope: RunScope): Arguments {
  const resolved = { ...args };
  for (const [name, property] of Object.entries(isObject(schema.properties) ? schema.properties : {})) {
    // `asSaid` is for a function that reads the words itself, as booking does with its working hours.
    if (!isObject(property) || property.asSaid) continue;
    const resolve = SPOKEN_FORMATS[String(property.format)];
    const said = args[name];
    if (resolve && typeof said === "string") resolved[name] = resolve(said, name, scope, property);
  }
  return resolved;
}
