import { whyWithheld } from "../../functions/admit.ts";
import type { JournalEvent } from "../../journal/events.ts";
import type { Journal } from "../../journal/journal.ts";
import { forDisplay } from "../../journal/masking.ts";
import type { Model, ModelRequest } from "../../models/port.ts";
import type { Bot } from "../bots/bot.ts";
import { changesTheOutside } from "./simulation.ts";

/** A request as a model got it. */
export function seenRequest({ provider, model }: Model, { system, messages, tools }: ModelRequest) {
  return {
    provider,
    model,
    system,
    messages: messages.map((message) => ({ ...message, carry: undefined, said: undefined })),
    tools: tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
  };
}

export type SeenRequest = ReturnType<typeof seenRequest>;

/** What the bot was offered, what it did and what that cost, in one exchange of the test chat. */
export function explain(bot: Bot, role: string, journal: Journal, events: JournalEvent[], requests: SeenRequest[]) {
  const sent = new Set(requests.flatMap(({ tools }) => tools.map(({ name }) => name)));
  const functions = [...bot.functions.values()];
  const charges = events.flatMap((event) =>
    "usage" in event && event.usage ? { ...event.usage, cost: event.cost } : [],
  );
  const sum = (part: "input" | "cached" | "output" | "cost") =>
    charges.reduce((total, charge) => total + (charge[part] ?? 0), 0);
  const isPretended = (callId: string) => {
    const fn = bot.functions.get(journal.calls.get(callId)?.name ?? "");
    return fn !== undefined && changesTheOutside(fn);
  };
  const otherwise = requests.length > 0 ? ("topic" as const) : ("no_model" as const);

  return {
    events: events.map(forDisplay),
    simulated: events.flatMap((event) =>
      event.type === "call_started" && isPretended(event.callId) ? event.callId : [],
    ),
    offered: functions.map(({ name }) => name).filter((name) => sent.has(name)),
    withheld: functions
      .filter(({ name }) => !sent.has(name))
      .map((fn) => ({ name: fn.name, reason: whyWithheld(fn, role) ?? otherwise })),
    usage: { input: sum("input"), cached: sum("cached"), output: sum("output") },
    cost: charges.some(({ cost }) => cost !== undefined) ? sum("cost") : undefined,
    requests,
  };
}
