import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { JournalEvent } from "../../journal/events.ts";
import { dialogsWithPendingItems } from "../../store/inbox.ts";
import { waitingQueues } from "../../store/outbox.ts";
import type { Bot } from "../bots/bot.ts";
import type { Runtime } from "../runtime.ts";

const SECONDS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60];

/** Prometheus metrics of this process, counted from the journal's events as they are committed. */
export function collectMetrics(runtime: Runtime): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string, ...labels: string[]) => ({
    name: `sdelano_${name}`,
    help,
    labelNames: labels,
    registers: [registry],
  });

  const turns = new Histogram({
    ...named("turn_seconds", "Time from taking a message to its reply", "bot"),
    buckets: SECONDS,
  });
  const requests = new Histogram({
    ...named("model_request_seconds", "Model requests", "bot", "provider", "result"),
    buckets: SECONDS,
  });
  const calls = new Counter(named("calls_total", "Function calls", "bot", "function", "outcome"));
  const tokens = new Counter(named("tokens_total", "Model tokens; input includes cached", "bot", "kind"));
  const claims = new Counter(named("unbacked_claims_total", "Claims that were withheld", "bot"));
  const troubles = new Counter(named("needs_human_total", "Dialogs marked to be answered by hand", "bot", "reason"));

  function count({ id: bot, functions }: Bot, event: JournalEvent): void {
    if ("usage" in event)
      for (const [kind, amount] of Object.entries(event.usage ?? {})) tokens.inc({ bot, kind }, amount);
    if (event.type === "turn_ended") turns.observe({ bot }, event.durationMs / 1000);
    if (event.type === "action_claim_unbacked") claims.inc({ bot });
    if (event.type === "needs_human") troubles.inc({ bot, reason: event.reason });
    // A model can invent any number of names.
    if (event.type === "function_call")
      calls.inc({ bot, function: functions.has(event.name) ? event.name : "other", outcome: event.outcome });
    if (event.type === "model_reply" || event.type === "model_failed") {
      const result = event.type === "model_failed" ? event.kind : "ok";
      requests.observe({ bot, provider: event.provider, result }, (event.durationMs ?? 0) / 1000);
    }
  }
  runtime.features.push({
    onCommit({ bot, events }) {
      for (const event of events) count(bot, event);
      return [];
    },
  });

  new Gauge({
    ...named("channel_state", "1 for the state that a channel is in", "bot", "channel", "state"),
    collect() {
      this.reset();
      for (const { bot, name, state } of runtime.allLinks()) this.set({ bot: bot.id, channel: name, state }, 1);
    },
  });
  new Gauge({
    ...named("waiting", "Dialogs with work left and chats with unsent messages, in all processes", "queue"),
    async collect() {
      this.set({ queue: "inbox" }, (await dialogsWithPendingItems(runtime.db, runtime.now())).length);
      this.set({ queue: "outbox" }, (await waitingQueues(runtime.db)).length);
    },
  });
  return registry;
}
