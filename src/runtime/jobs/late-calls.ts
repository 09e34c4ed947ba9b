import { MINUTE_MS } from "../../durations.ts";
import { eventsOfCall } from "../../functions/record.ts";
import { type Intent, lookUp, recoverWrite, run, runWrite } from "../../functions/run.ts";
import type { JournalEvent } from "../../journal/events.ts";
import type { Call, Journal } from "../../journal/journal.ts";
import { MASK } from "../../journal/masking.ts";
import type { Statement } from "../../store/database.ts";
import { scheduleJob } from "../../store/jobs.ts";
import type { Bot } from "../bots/bot.ts";
import type { Commit, FeatureFactory, Job } from "../feature.ts";
import { postSettlement, scopeOf } from "./settle.ts";

// The first look may come while a slow service is still working, so only later ones can prove "not done".
const LOOK_AFTER_MS = [20_000, 2 * MINUTE_MS, 10 * MINUTE_MS];

const WAIT_STEP_MS = 200;
const LONGEST_WAIT_MS = 2 * MINUTE_MS;

/** A dialog's background writes keep their order: a note must not overtake the lead that it is for. */
function waitsForEarlier({ writes }: Journal, callId: string, now: number): boolean {
  const isUnfinished = ({ intent, result }: Call) => intent?.background && !result && now - intent.at < LONGEST_WAIT_MS;
  const first = writes.find(isUnfinished);
  return first !== undefined && first.id !== callId && writes.some((call) => call.id === callId && isUnfinished(call));
}

/** The calls that go on after their turn: background writes, and the search for unknown outcomes. */
export const lateCalls: FeatureFactory = (runtime) => {
  async function runInBackground(bot: Bot, { dialogId = "", key, kind, data, attempt }: Job): Promise<void> {
    const { callId, name, ...intent } = data as Intent & { callId: string; name: string };
    const { scope, journal } = await scopeOf(runtime, bot, dialogId);
    if (journal.calls.get(callId)?.result) return;
    if (attempt === 1 && waitsForEarlier(journal, callId, runtime.now())) {
      return bot.jobs.schedule({ key, kind, dialogId, data, dueAt: runtime.now() + WAIT_STEP_MS });
    }
    const began = performance.now();
    const fn = scope.bot.functions.get(name);
    const verdict = fn && attempt === 1 ? await runWrite(scope, fn, intent) : await recoverWrite(scope, fn, intent);
    const request = journal.calls.get(callId)?.intent?.request ?? {};
    const durationMs = Math.round(performance.now() - began);
    const events = eventsOfCall(scope.bot, { callId, name, request, durationMs }, verdict);
    await runtime.inbox.postNews(dialogId, `background/${intent.key}`, { events });
  }

  async function lookIntoOutcome(bot: Bot, { dialogId = "", key, kind, data }: Job): Promise<void> {
    const { callId, look } = data as { callId: string; look: number };
    const { scope, journal } = await scopeOf(runtime, bot, dialogId);
    const call = journal.calls.get(callId);
    const fn = call && scope.bot.functions.get(call.name);
    if (!fn || !call.intent || call.result?.outcome !== "unknown") return;
    // Masked arguments are not the ones that were sent, so only a person can settle such a write.
    if (JSON.stringify(call.intent.request).includes(MASK)) return;

    const mayResend = !fn.lookUp && fn.idempotent && fn.active;
    const verdict = mayResend ? await run(scope, fn, call.intent, true) : await lookUp(scope, fn, call.intent);
    if (verdict?.outcome === "done" || (verdict?.outcome === "refused" && look > 0)) {
      return postSettlement(runtime, scope, call, {
        ...verdict,
        done: verdict.outcome === "done",
        by: mayResend ? "resend" : "look_up",
      });
    }
    const nextInMs = LOOK_AFTER_MS[look + 1];
    if (!nextInMs) return;
    await bot.jobs.schedule({ key, kind, dialogId, dueAt: runtime.now() + nextInMs, data: { callId, look: look + 1 } });
  }

  function jobsFor({ bot, dialog }: Commit, event: JournalEvent): Statement[] {
    const schedule = (kind: string, callId: string, inMs: number, data: object) => {
      const job = { key: `${kind}/${dialog.id}/${callId}`, kind, dialogId: dialog.id, dueAt: event.at + inMs };
      return [scheduleJob(runtime.db, bot.id, { ...job, data: { callId, ...data } })];
    };
    if (event.type === "call_started" && event.background) {
      const { callId, name, request, key } = event;
      return schedule("background_call", callId, 0, { name, request, key });
    }
    if (event.type !== "function_call" || event.outcome !== "unknown" || event.repeatOf) return [];
    const fn = bot.functions.get(event.name);
    if (!fn?.lookUp && !fn?.idempotent) return [];
    return schedule("look_into_outcome", event.callId, LOOK_AFTER_MS[0] ?? 0, { look: 0 });
  }

  return {
    jobs: { background_call: runInBackground, look_into_outcome: lookIntoOutcome },
    onCommit: (commit) => commit.events.flatMap((event) => jobsFor(commit, event)),
  };
};
