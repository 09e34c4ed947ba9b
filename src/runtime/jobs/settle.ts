import { describeCall } from "../../functions/confirm.ts";
import { NOT_DONE } from "../../functions/failures.ts";
import type { Verdict } from "../../functions/run.ts";
import type { RunScope } from "../../functions/scope.ts";
import { fillReceipt } from "../../functions/template.ts";
import type { NewEvent } from "../../journal/events.ts";
import { type Call, type Journal, requestOf } from "../../journal/journal.ts";
import { phrases } from "../../language/phrases.ts";
import { readJournal } from "../../store/journals.ts";
import type { Bot } from "../bots/bot.ts";
import { chooseArm } from "../bots/experiment.ts";
import { parseDialogId } from "../dialogs/dialog-id.ts";
import { callerOf } from "../dialogs/turn-host.ts";
import type { Runtime } from "../runtime.ts";

const CONFIRMED_BY_STAFF = { confirmed_by_staff: true };

type Settlement = Pick<Verdict, "response" | "emitted"> & { done: boolean; by: string };

/** What a call needs to run outside its turn. */
export async function scopeOf(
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

/** What the client is told of a write that was in doubt. */
function settlementText({ bot, caller }: RunScope, call: Call, { done, response }: Settlement): string {
  const heading = phrases[done ? "settledDone" : "settledNotDone"][caller.language];
  const fn = bot.functions.get(call.name);
  if (!fn) return heading;
  // The receipt may hold what the client is waiting for, such as a payment link.
  const hasResult = done && response !== CONFIRMED_BY_STAFF;
  const receipt = hasResult && fillReceipt(fn, requestOf(call), response, caller.language);
  return [heading, receipt || describeCall(fn, requestOf(call))].filter(Boolean).join("\n");
}

export function postSettlement(runtime: Runtime, scope: RunScope, call: Call, settlement: Settlement): Promise<void> {
  const { done, response, by, emitted = [] } = settlement;
  const events: NewEvent[] = [
    { type: "call_settled", callId: call.id, name: call.name, outcome: done ? "done" : "refused", response, by },
    ...emitted,
  ];
  if (!call.intent?.background)
    events.push({ type: "bot_message", source: "platform", text: settlementText(scope, call, settlement) });
  // One key for every way of settling it, so the first word stands and the client hears it once.
  return runtime.inbox.postNews(scope.dialogId, `settled/${call.intent?.key}`, { events });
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
