import { whyWithheld } from "../../functions/admit.ts";
import type { BotFunction } from "../../functions/function.ts";
import { isObject } from "../../net/json.ts";
import { type Bot, staffOf } from "../../runtime/bots/bot.ts";
import { type Finding, finding } from "./findings.ts";

const rolesOf = (bot: Bot) => ["client", ...staffOf(bot).map(({ role }) => role)];

/** Whether the model is ever shown the function, and gets the chance to call it. */
export function checkOffered(bot: Bot, fn: BotFunction): Finding[] {
  if (!fn.active) return [finding("function_off", fn)];
  const roles = fn.roles?.join(", ");
  if (rolesOf(bot).every((role) => whyWithheld(fn, role))) return [finding("role_unheld", fn, roles)];
  if (whyWithheld(fn, "client")) return [finding("hidden_by_role", fn, roles)];
  const shadowed = fn.examples.find((example) => bot.faq(example) !== undefined);
  return shadowed ? [finding("faq_answers_first", fn, shadowed)] : [];
}

/** A chain of `called` guards that leads back to its start. */
function circleFrom(bot: Bot, chain: string[], visited = new Set<string>()): string[] | undefined {
  for (const guard of bot.functions.get(chain.at(-1) ?? "")?.guards ?? []) {
    if (!("called" in guard) || visited.has(guard.called)) continue;
    visited.add(guard.called);
    const longer = [...chain, guard.called];
    const circle = guard.called === chain[0] ? longer : circleFrom(bot, longer, visited);
    if (circle) return circle;
  }
  return undefined;
}

export function checkGuards(bot: Bot, fn: BotFunction): Finding[] {
  const circle = circleFrom(bot, [fn.name]);
  if (circle) return [finding("guard_circular", fn, circle.join(" → "))];

  return fn.guards.flatMap((guard) => {
    if ("paid" in guard) return bot.connections.has("payments") ? [] : finding("guard_no_payments", fn);
    const first = "called" in guard && bot.functions.get(guard.called);
    if (!first) return [];
    const isStuck = rolesOf(bot).some((role) => !whyWithheld(fn, role) && whyWithheld(first, role));
    if (isStuck) return finding("guard_unavailable", fn, first.name);
    const { properties } = first.parameters;
    const unshared = guard.same?.filter((name) => isObject(properties) && !(name in properties)) ?? [];
    return unshared.length > 0 ? finding("guard_unshared", fn, unshared.join(", ")) : [];
  });
}

export function checkIntegrationsUsed({ connections, document }: Bot): Finding[] {
  const listed = new Set(document.functions.map(({ name, use }) => use ?? name));
  return [...connections]
    .filter(([, { functions }]) => functions.length > 0 && !functions.some(({ name }) => listed.has(name)))
    .map(([name]) => finding("integration_unused", undefined, name));
}
