import { Refusal } from "./failures.ts";
import type { BotFunction } from "./function.ts";
import type { RunScope } from "./scope.ts";

/** Why a function is neither offered to this role nor run for it. */
export function whyWithheld(fn: BotFunction, role: string): "off" | "role" | undefined {
  if (!fn.active) return "off";
  return fn.roles && !fn.roles.includes(role) ? "role" : undefined;
}

/** The function behind a name, if this caller may use it. The model cannot tell a hidden function from none. */
export function admit({ bot, caller }: RunScope, name: string): BotFunction {
  const fn = bot.functions.get(name);
  const reason = fn ? whyWithheld(fn, caller.role) : "unknown";
  if (fn && !reason) return fn;

  const details = {
    off: "It is switched off",
    role: `It is not for the role ${caller.role}`,
    unknown: "No such function",
  };
  const message = "This function is not available. Use an offered one, or tell the client that you cannot do this.";
  throw new Refusal("function_unavailable", message, { detail: details[reason ?? "unknown"] });
}
