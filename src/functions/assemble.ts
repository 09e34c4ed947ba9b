import { validateHeaderName, validateHeaderValue } from "node:http";
import type { FunctionEntry, HttpSettings } from "../bot/function-schema.ts";
import { DocumentError, type Problem, suggest } from "../bot/problems.ts";
import { isObject } from "../net/json.ts";
import type { Network } from "../net/network.ts";
import { validatorFor } from "./check.ts";
import { branchesOf } from "./coerce.ts";
import { describeError } from "./failures.ts";
import { type BotFunction, FUNCTION_DEFAULTS } from "./function.ts";
import { httpFunction } from "./http-function.ts";
import { placeholdersOf } from "./template.ts";

export interface FunctionSources {
  entries: FunctionEntry[];
  /** Written for this bot, so they are offered whether or not the document lists them. */
  code: readonly BotFunction[];
  /** Ready-made functions by name. Each is offered only if the document lists it. */
  ready: ReadonlyMap<string, BotFunction>;
  network: Network;
  secrets: readonly string[];
}

type Complain = (field: PropertyKey[], message: string) => void;

function checkHttp(http: HttpSettings, complain: Complain): void {
  if (!/^https?:/.test(http.url) || !URL.canParse(http.url))
    complain(["http", "url"], "is not a valid http(s) address");
  else if (new URL(http.url).host.includes("{"))
    complain(["http", "url"], "an argument cannot choose the host; move it to the path");
  for (const [name, value] of Object.entries(http.headers)) {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      complain(["http", "headers", name], "a header takes only Latin letters, digits and punctuation, on one line");
    }
  }
}

function fromEntry(entry: FunctionEntry, sources: FunctionSources, complain: Complain): BotFunction | undefined {
  const { http, use, parameters, ...given } = entry;
  const policy = {
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    name: entry.name,
  };
  if (http) {
    checkHttp(http, complain);
    if (!entry.description) complain(["description"], "is required; say what the function does and when to call it");
    return {
      ...FUNCTION_DEFAULTS,
      description: "",
      parameters: { type: "object", properties: {}, ...parameters },
      ...httpFunction(http, sources.network, sources.secrets),
      ...policy,
    };
  }

  const wanted = use ?? entry.name;
  const base = sources.code.find((fn) => fn.name === wanted) ?? sources.ready.get(wanted);
  if (base && parameters) complain(["parameters"], "come from the function's code; remove this key");
  if (base) return { ...base, ...policy };

  const known = [...sources.code.map((fn) => fn.name), ...sources.ready.keys()];
  const advice = known.length ? `; ${suggest(wanted, known)}` : "";
  complain(
    [],
    `nothing provides "${wanted}": add an http block, export it from functions.ts or set up its integration${advice}`,
  );
  return undefined;
}

function checkSchema(fn: BotFunction, complain: Complain): void {
  if (fn.parameters.type !== "object") complain(["parameters", "type"], "must be object");
  try {
    validatorFor(fn.parameters);
  } catch (error) {
    complain(["parameters"], `is not a valid JSON Schema: ${describeError(error).replaceAll("data/", "")}`);
  }
}

/** A name that leads nowhere would fail only when a client needs the function, so it is refused at load. */
function checkReferences(fn: BotFunction, http: HttpSettings | undefined, all: string[], complain: Complain): void {
  const declared = branchesOf(fn.parameters, fn.parameters).flatMap(({ properties }) =>
    isObject(properties) ? Object.keys(properties) : [],
  );
  const needParameters = (field: PropertyKey[], names: string[]) => {
    for (const name of names.filter((path) => !declared.includes(path.split(".")[0] ?? ""))) {
      complain(field, `"${name}" is not a parameter of ${fn.name}; ${suggest(name, declared)}`);
    }
  };
  if (http) needParameters(["http", "url"], placeholdersOf(http.url));
  if (http && typeof fn.confirm === "string") needParameters(["confirm"], placeholdersOf(fn.confirm));
  if (fn.background && fn.effect === "read") complain(["background"], "only a write can run in the background");

  for (const [index, guard] of fn.guards.entries()) {
    const field = ["guards", index];
    if ("mentioned" in guard) needParameters(field, [guard.mentioned]);
    if ("paid" in guard && guard.paid !== true) needParameters(field, [guard.paid]);
    if (!("called" in guard)) continue;
    needParameters(field, guard.same ?? []);
    if (!all.includes(guard.called))
      complain(field, `there is no function "${guard.called}"; ${suggest(guard.called, all)}`);
  }
}

/** A bot's functions by name: the document's entries laid over the code behind them. */
export function assembleFunctions(sources: FunctionSources): Map<string, BotFunction> {
  const { entries, code } = sources;
  const functions = new Map<string, BotFunction>();
  const problems: Problem[] = [];
  const complainAbout = (name: string): Complain => {
    const index = entries.findLastIndex((entry) => entry.name === name);
    return (field, message) => problems.push({ path: ["functions", index < 0 ? name : index, ...field], message });
  };
  const add = (fn: BotFunction | undefined) => {
    if (fn && functions.has(fn.name))
      complainAbout(fn.name)(["name"], `"${fn.name}" is defined twice; rename or remove one`);
    if (fn) functions.set(fn.name, fn);
  };

  for (const entry of entries) add(fromEntry(entry, sources, complainAbout(entry.name)));
  for (const fn of code) {
    if (!entries.some((entry) => !entry.http && (entry.use ?? entry.name) === fn.name)) add(fn);
  }
  for (const fn of functions.values()) {
    const { http } = entries.find((entry) => entry.name === fn.name) ?? {};
    checkSchema(fn, complainAbout(fn.name));
    checkReferences(fn, http, [...functions.keys()], complainAbout(fn.name));
  }
  if (problems.length) throw new DocumentError(problems);
  return functions;
}
