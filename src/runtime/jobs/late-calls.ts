import { describeCall } from "../../functions/confirm.ts";
import { NOT_DONE } from "../../functions/failures.ts";
import { eventsOfCall } from "../../functions/record.ts";
import { type Intent, lookUp, recoverWrite, run, runWrite, type Verdict } from "../../functions/run.ts";
import type { RunScope } from "../../functions/scope.ts";
import { fillReceipt } from "../../functions/template.ts";
import type { NewEvent } from "../../journal/events.ts";
import { type Call, type Journal, requestOf } from "../../journal/journal.ts";
import { MASK } from "../../journal/masking.ts";
import { phrases } from "../../language/phrases.ts";
import { scheduleJob } from "../../store/jobs.ts";
import { readJournal } from "../../store/journals.ts";
import type { Bot } from "../bots/bot.ts";
import { chooseArm } from "../bots/experiment.ts";
import { parseDialogId } from "../dialogs/dialog-id.ts";
import { callerOf } from "../dialogs/turn-host.ts";
import type { FeatureFactory, Job } from "../feature.ts";
import type { Runtime } from "../runtime.ts";

// The first look may come while a slow service is still working, so only later ones can prove "not done".
const LOOK_AFTER_MS = [20_000, 120_000, 600_000];

const CONFIRMED_BY_STAFF = { confirmed_by_staff: true };
const WAIT_STEP_MS = 200;
const LONGEST_WAIT_MS = 120_000;

type Settlement = Pick<Verdict, "response" | "emitted"> & { done: boolean; by: string };

async function scopeOf(
  runtime: Runtime,
  hosted: Bot,
  dialogId: string,
): Promise<{ scope: RunScope; journal: Journal }> {
  const journal = await readJournal(runtime.db, dialogId, runtime.now);
  const { bot } = chooseArm(hosted, dialogId, journal);
  return {
    scope: { bot, dialogId, now: runtime.now, caller: callerOf(bot, parseDialogId(dialogId).user, journal) },
    journal,
  };
}

function postSettlement(
  runtime: Runtime,
  { bot, dialogId, caller }: RunScope,
  call: Call,
  settlement: Settlement,
): Promise<void> {
  const { done, response, by, emitted = [] } = settlement;
  const events: NewEvent[] = [
    { type: "call_settled", callId: call.id, name: call.name, outcome: done ? "done" : "refused", response, by },
    ...emitted,
  ];
  if (!call.intent?.background) {
    const fn = bot.functions.get(call.name);
    // The receipt may hold what the client is waiting for, such as a payment link.
    const receipt =
      fn && done && response !== CONFIRMED_BY_STAFF && fillReceipt(fn, requestOf(call), response, caller.language);
    const lines = [
      phrases[done ? "settledDone" : "settledNotDone"][caller.language],
      receipt || (fn && describeCall(fn, requestOf(call))),
    ];
    events.push({ type: "bot_message", source: "platform", text: lines.filter(Boolean).join("\n") });
  }
  // One key for every way of settling it, so the first word stands and the client hears it once.
  return runtime.inbox.postNews(dialogId, `settled/${call.intent?.key}`, { events });
}

/** A person's word on a write whose outcome is unknown. False when there is no such write, or it is settled already. */
export async function settleCall(
  runtime: Runtime,
  bot: Bot,
  dialogId: string,
  callId: string,
  word: { done: boolean; by: string },
): Promise<boolean> {
  const { scope, journal } = await scopeOf(runtime, bot, dialogId);
  const call = journal.calls.get(callId);
  if (!call?.intent || call.result?.outcome !== "unknown") return false;
  await postSettlement(runtime, scope, call, {
    ...word,
    response: word.done ? CONFIRMED_BY_STAFF : NOT_DONE,
  });
  return true;
}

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
    const events = eventsOfCall(
      scope.bot,
      { callId, name, request, durationMs: Math.round(performance.now() - began) },
      verdict,
    );
    await runtime.inbox.postNews(dialogId, `background/${intent.key}`, { events });
  }

  async function lookIntoOutcome(bot: Bot, { dialogId = "", key, kind, data }: Job): Promise<void> {
    const { callId, look } = data as { callId: string; look: number };
    const { scope, journal } = await scopeOf(runtime, bot, dialogId);
    const call = journal.calls.get(callId);
    const fn = call && scope.bot.functions.get(call.name);
    // Masked arguments are not the ones that were sent, so only a person can settle such a write.
    if (
      !call?.intent ||
      call.result?.outcome !== "unknown" ||
      !fn ||
      JSON.stringify(call.intent.request).includes(MASK)
    )
      return;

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
    if (nextInMs)
      await bot.jobs.schedule({
        key,
        kind,
        dialogId,
        dueAt: runtime.now() + nextInMs,
        data: { callId, look: look + 1 },
      });
  }

  return {
    jobs: { background_call: runInBackground, look_into_outcome: lookIntoOutcome },
    onCommit: ({ bot, dialog, events }) =>
      events.flatMap((event) => {
        const schedule = (kind: string, callId: string, inMs: number, data: object) =>
          scheduleJob(runtime.db, bot.id, {
            key: `${kind}/${dialog.id}/${callId}`,
            kind,
            dialogId: dialog.id,
            dueAt: event.at + inMs,
            data: { callId, ...data },
          });

        if (event.type === "call_started" && event.background) {
          return schedule("background_call", event.callId, 0, {
            name: event.name,
            request: event.request,
            key: event.key,
          });
        }
        if (event.type !== "function_call" || event.outcome !== "unknown" || event.repeatOf) return [];
        const fn = bot.functions.get(event.name);
        return fn?.lookUp || fn?.idempotent
          ? schedule("look_into_outcome", event.callId, LOOK_AFTER_MS[0] ?? 0, { look: 0 })
          : [];
      }),
  };
};
