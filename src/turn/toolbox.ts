import { LRUCache } from "lru-cache";
import { whyWithheld } from "../functions/admit.ts";
import type { BotFunction } from "../functions/function.ts";
import type { ToolSpec } from "../models/port.ts";

/** With more functions than this, models choose worse and every request pays for all of them. */
export const MAX_OFFERED = 15;
export const OPEN_GROUP = "open_function_group";
const MAX_DERIVED_GROUP = 8;
const NAME_VERBS =
  /^(get|set|list|find|search|check|create|add|make|update|change|cancel|delete|remove|send|request|my|by|to)$/;

export type Groups = ReadonlyMap<string, BotFunction[]>;

/** Groups by the owner's `group`, or else by the noun that a name shares with the most others. */
function groupByTopic(functions: BotFunction[]): Groups {
  const nounsOf = (fn: BotFunction) =>
    fn.name
      .split(/_|(?=[A-Z])/)
      .map((part) => part.toLowerCase().replace(/s$/, ""))
      .filter((part) => part && !NAME_VERBS.test(part));
  const sharers = (noun: string) => functions.filter((fn) => nounsOf(fn).includes(noun)).length;

  const groups = new Map<string, BotFunction[]>();
  for (const fn of functions) {
    const [noun] = nounsOf(fn)
      .filter((candidate) => sharers(candidate) > 1)
      .sort((a, b) => sharers(b) - sharers(a));
    const topic = fn.group ?? noun ?? "other";
    let name = topic;
    for (let part = 2; !fn.group && (groups.get(name)?.length ?? 0) >= MAX_DERIVED_GROUP; part++)
      name = `${topic}_${part}`;
    groups.set(name, [...(groups.get(name) ?? []), fn]);
  }
  return groups;
}

function groupOpener(closed: [string, BotFunction[]][]): ToolSpec {
  const listing = closed.map(([name, members]) => `${name}: ${members.map((fn) => fn.name).join(", ")}`);
  return {
    name: OPEN_GROUP,
    description: `Makes more functions available. Call it when the request needs one of these groups. ${listing.join("; ")}`,
    parameters: {
      type: "object",
      properties: { group: { type: "string", enum: closed.map(([name]) => name) } },
      required: ["group"],
    },
    effect: "read",
    examples: [],
  };
}

/** The lists of functions that a bot offers. Each list is made once, so that its bytes stay the same. */
export class Toolbox {
  readonly #functions: BotFunction[];
  readonly #grouped: boolean;
  readonly #groups = new Map<string, Groups | undefined>();
  readonly #lists = new LRUCache<string, readonly ToolSpec[]>({ max: 64 });

  /** Pass `grouped: false` for a model that pays nothing for a long list. */
  constructor(functions: Iterable<BotFunction>, { grouped }: { grouped: boolean }) {
    this.#functions = [...functions];
    this.#grouped = grouped;
  }

  #allowed(role: string): BotFunction[] {
    return this.#functions.filter((fn) => !whyWithheld(fn, role));
  }

  /** Undefined when the role has few enough functions to be offered them all. */
  groupsFor(role: string): Groups | undefined {
    if (!this.#groups.has(role)) {
      const allowed = this.#allowed(role);
      const isTooMany = this.#grouped && allowed.length > MAX_OFFERED;
      this.#groups.set(role, isTooMany ? groupByTopic(allowed.filter((fn) => !fn.standard)) : undefined);
    }
    return this.#groups.get(role);
  }

  toolsFor(role: string, open: readonly string[] = []): readonly ToolSpec[] {
    const key = [role, ...open.toSorted()].join("\n");
    let tools = this.#lists.get(key);
    if (!tools) {
      const closed = [...(this.groupsFor(role) ?? [])].filter(([name]) => !open.includes(name));
      const offered = this.#allowed(role).filter((fn) => !closed.some(([, members]) => members.includes(fn)));
      tools = closed.length > 0 ? [...offered, groupOpener(closed)] : offered;
      this.#lists.set(key, tools);
    }
    return tools;
  }
}
