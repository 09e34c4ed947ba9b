import type { JournalEvent } from "../../../journal/events.ts";
import type { Call } from "../../../journal/journal.ts";
import { changeRecord } from "../../../store/records.ts";
import { type Bot, staffOf } from "../../bots/bot.ts";
import { parseDialogId } from "../../dialogs/dialog-id.ts";
import type { Feature, FeatureFactory } from "../../feature.ts";
import { settleCall } from "../../jobs/settle.ts";
import { type EventJob, jobAfter, onEventJob } from "../dialog-jobs.ts";
import { envelopesFor, type Notice, originOf } from "../notices.ts";
import { isOperator, operatorChats } from "../roster.ts";
import { staffWords } from "../words/index.ts";
import { callLines, card, labelled } from "./cards.ts";

const QUESTIONS = "_questions";
const ANSWER = /^outcome:(done|refused):([\w-]+)$/;

/** Kept under the write's own key, which is all that fits in a button. */
interface Question {
  dialogId: string;
  callId: string;
}

const changesQuestion = (event: JournalEvent) =>
  event.type === "call_settled" || (event.type === "function_call" && event.outcome === "unknown" && !event.repeatOf);

function noticeAbout(job: EventJob, call: Call): Pick<Notice, "text" | "buttons"> {
  const { bot } = job;
  const words = staffWords(bot);
  const outcome = call.result?.outcome ?? "unknown";
  if (outcome === "unknown") {
    const cause = labelled(words.reason, call.result?.detail);
    const buttons = [
      { label: words.happened, payload: `outcome:done:${call.intent?.key}` },
      { label: words.didNotHappen, payload: `outcome:refused:${call.intent?.key}` },
    ];
    return { text: card(words.outcomeUnknown, job, callLines(bot, call), cause, [words.checkOutcome]), buttons };
  }
  const settlements = [job.event, ...job.later].filter((event) => event.type === "call_settled");
  const { by = "" } = settlements.find(({ callId }) => callId === call.id) ?? {};
  const name = staffOf(bot).find(({ user }) => user === by)?.name ?? by;
  const checker = labelled(words.checkedBy, by === "look_up" || by === "resend" ? words.automatic : name);
  return { text: card(words.settled[outcome], job, callLines(bot, call), checker), buttons: [] };
}

/** Asks staff whether a write with an unknown outcome happened, and settles it on their word. */
export const unknownOutcomes: FeatureFactory = (runtime) => {
  /** Shows the question or, once it is settled by any means, puts the answer in its place. */
  async function show(job: EventJob<"function_call" | "call_settled">): Promise<void> {
    const { bot, dialogId, journal, event } = job;
    const call = journal.calls.get(event.callId);
    if (!call?.intent) return;
    const { key } = call.intent;
    const isOpen = call.result?.outcome === "unknown";
    if (!isOpen && !(await bot.records.get(QUESTIONS, key))) return;

    const value: Question | undefined = isOpen ? { dialogId, callId: call.id } : undefined;
    const change = { collection: QUESTIONS, key, value, owner: parseDialogId(dialogId).user };
    const notice = { key: `outcome/${key}`, dialogId, ...noticeAbout(job, call) };
    await runtime.outbox.send(envelopesFor(bot, await operatorChats(bot), notice), [
      changeRecord(runtime.db, bot.id, change, runtime.now()),
    ]);
  }

  async function settle(bot: Bot, by: string, key: string, done: boolean) {
    if (!(await isOperator(bot, by))) return "notOperator";
    const question = (await bot.records.get<Question>(QUESTIONS, key))?.value;
    const isTaken = question && (await settleCall(runtime, bot, question.dialogId, question.callId, { done, by }));
    return isTaken ? "accepted" : "alreadySettled";
  }

  const intercept: Feature["intercept"] = async (bot, channel, update) => {
    if (update.kind !== "press") return false;
    const [, outcome, key] = ANSWER.exec(update.press.payload) ?? [];
    if (!key) return false;
    const toast = staffWords(bot)[await settle(bot, `${channel}:${update.from.id}`, key, outcome === "done")];
    const content = { kind: "acknowledge", press: update.press, effect: { toast } } as const;
    await runtime.outbox.send([{ botId: bot.id, ...originOf(channel, update), content }]);
    return true;
  };

  return {
    intercept,
    jobs: { ask_outcome: onEventJob(runtime, show) },
    onCommit: (commit) =>
      commit.events.filter(changesQuestion).map((event) => jobAfter(runtime, commit, event, "ask_outcome")),
  };
};
