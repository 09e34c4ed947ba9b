import { MINUTE_MS } from "../../../durations.ts";
import { STANDARD_FACTS } from "../../../integrations/standard/index.ts";
import type { JournalEvent } from "../../../journal/events.ts";
import { allEvents, eventsOf, type Journal, type TurnRecord } from "../../../journal/journal.ts";
import type { Statement } from "../../../store/database.ts";
import type { Bot } from "../../bots/bot.ts";
import { splitUser } from "../../dialogs/dialog-id.ts";
import type { Commit, FeatureFactory } from "../../feature.ts";
import { type EventJob, jobAfter, onEventJob, STALE_AFTER_MS, whenIdle } from "../dialog-jobs.ts";
import { envelopesFor, NOTICE_REF, oneLine } from "../notices.ts";
import { groupChats, operatorChats, type Recipient } from "../roster.ts";
import { staffWords, toClient } from "../words/index.ts";
import { callLines, card, isSpoken, labelled, quote, recentLines } from "./cards.ts";

// Room for a whole message or note, in one notice.
const FULL_TEXT_CHARS = 3000;

/** A function's facts come right after its result, where the arguments are stored masked. */
function argumentsBefore(journal: Journal, { seq }: JournalEvent) {
  const results = allEvents(journal).filter((event) => event.type === "function_call");
  return results.findLast((result) => result.seq < seq)?.request ?? {};
}

function endsWaiting(event: JournalEvent): boolean {
  if (event.type === "fact") return event.name === STANDARD_FACTS.handOver;
  if (event.type === "paused") return event.by !== "bot";
  return ["operator_message", "handled", "resumed"].includes(event.type);
}

/** Whether a person has done anything about the dialog, or a new hand-over has taken this one's place. */
const isTakenUp = ({ later }: EventJob) => later.some(endsWaiting);

/** Somebody who took the dialog in the console reads it there. */
const isReadInMessenger = (bot: Bot, { by }: JournalEvent<"paused">) =>
  by === "bot" || bot.channels.has(splitUser(by).channel);

const turnEndedBy = ({ turns }: Journal, end: JournalEvent) => turns.findLast(({ ended }) => ended?.seq === end.seq);

/** Whether a turn ended with no word on the client's message, or on what they confirmed. */
function wentUnanswered(turn?: TurnRecord): boolean {
  const last = turn?.events.findLast(
    (event) =>
      event.type === "client_message" ||
      event.type === "bot_message" ||
      (event.type === "confirmation_answered" && event.answer === "accepted"),
  );
  return last !== undefined && last.type !== "bot_message";
}

/** Keeps staff's messengers in step with the dialogs that they are asked into, and the client from waiting in vain. */
export const handOvers: FeatureFactory = (runtime) => {
  async function tell(job: EventJob, title: string, body: string[][], recipients?: Recipient[]): Promise<void> {
    const { bot, key, dialogId } = job;
    const text = card(title, job, ...body, [staffWords(bot).howToAnswer]);
    await runtime.outbox.send(envelopesFor(bot, recipients ?? (await operatorChats(bot)), { key, dialogId, text }));
  }

  function announce(job: EventJob, title = staffWords(job.bot).handOver): Promise<void> {
    const words = staffWords(job.bot);
    const { reason, summary } = argumentsBefore(job.journal, job.event);
    const account = [...labelled(words.reason, reason), ...labelled(words.summary, summary)];
    return tell(job, title, [account, recentLines(job.bot, job.journal)]);
  }

  async function nudge(job: EventJob): Promise<void> {
    const minutes = Math.max(1, Math.round((runtime.now() - job.event.at) / MINUTE_MS));
    if (!isTakenUp(job)) await announce(job, staffWords(job.bot).nudge(minutes));
  }

  /** The hand-over's pause runs out at the same moment, so the bot answers again. */
  async function admitNobodyCame(job: EventJob): Promise<void> {
    const { bot, dialogId, journal, key, plannedAt } = job;
    if (isTakenUp(job) || !bot.document.active || runtime.now() - plannedAt > STALE_AFTER_MS) return;
    const text = toClient(bot, journal, "nobodyAnswered");
    await runtime.inbox.postNews(dialogId, key, { events: [{ type: "bot_message", source: "platform", text }] });
  }

  async function passNote(job: EventJob<"fact">): Promise<void> {
    const { bot, journal, event } = job;
    const words = staffWords(bot);
    const note = labelled(words.summary, event.data.text ?? argumentsBefore(journal, event).text, FULL_TEXT_CHARS);
    const groups = await groupChats(bot);
    await tell(job, words.note, [note, recentLines(bot, journal)], groups.length > 0 ? groups : undefined);
  }

  function forward(job: EventJob<"client_message">): Promise<void> {
    return tell(job, staffWords(job.bot).clientWrote, [[quote(job.bot, job.event, FULL_TEXT_CHARS)]]);
  }

  /** An operator who cuts a turn short has seen neither the client's message nor what the bot did about it. */
  async function reportCutShort(job: EventJob): Promise<void> {
    const { bot, journal, event } = job;
    const turn = turnEndedBy(journal, event);
    if (!turn || !journal.pause || !isReadInMessenger(bot, journal.pause)) return;
    const words = staffWords(bot);
    const asked = eventsOf(turn, "client_message").map((message) => quote(bot, message));
    const done = turn.calls
      .filter(({ intent, result }) => intent && result?.success)
      .flatMap((call) => callLines(bot, call));
    await tell(job, words.cutShort, [asked, done.length > 0 ? [words.doneBeforeReply, ...done] : []]);
  }

  function reportPayment(job: EventJob<"fact">): Promise<void> {
    const { order, amount, currency } = job.event.data;
    return tell(job, staffWords(job.bot).clientPaid, [[oneLine(`${order}: ${amount} ${currency}`)]]);
  }

  function reportUndelivered(job: EventJob<"delivery_failed">): Promise<void> {
    const words = staffWords(job.bot);
    return tell(job, words.notDelivered, [labelled(words.reason, job.event.error)]);
  }

  /** The bot does not answer what was written to a person, so a last word that nobody answered is marked. */
  async function markIfLeftWaiting({ dialogId, journal, event, later, key }: EventJob): Promise<void> {
    const isLeft = journal.pause?.seq === event.seq && later.findLast(isSpoken)?.type === "client_message";
    if (!isLeft || journal.needsHuman) return;
    await runtime.inbox.postNews(dialogId, key, { events: [{ type: "needs_human", reason: "handed_over" }] });
  }

  function jobsFor(commit: Commit, event: JournalEvent): Statement[] {
    const { bot, journal } = commit;
    const after = (kind: string, at?: number, slot?: string) => jobAfter(runtime, commit, event, kind, { at, slot });
    switch (event.type) {
      case "fact": {
        if (event.name === STANDARD_FACTS.note) return [after("managers_note")];
        // A paused bot tells nobody of it, and does not go on with what waited for the money.
        if (event.name === "paid" && journal.isPaused) return [after("paid_in_pause")];
        if (event.name !== STANDARD_FACTS.handOver) return [];
        const waitMs = bot.document.operators.waitMinutes * MINUTE_MS;
        return [after("hand_over"), after("nudge", event.at + waitMs / 2), after("nobody_came", event.at + waitMs)];
      }
      case "client_message": {
        const { pause } = journal;
        if (!pause || pause.seq > event.seq || !journal.isPaused) return [];
        return isReadInMessenger(bot, pause) ? [after("forward")] : [];
      }
      case "turn_ended": {
        const turn = turnEndedBy(journal, event);
        const wasForwarded = journal.isPaused && (journal.pause?.seq ?? 0) < (turn?.started?.seq ?? 0);
        return !wasForwarded && bot.document.active && wentUnanswered(turn) ? [after("cut_short")] : [];
      }
      case "paused":
        return event.until && event.by !== "bot" ? [after("pause_ended", event.until, commit.dialog.id)] : [];
      case "delivery_failed":
        return allEvents(journal).findLast(isSpoken)?.type === "operator_message" ? [after("reply_undelivered")] : [];
      default:
        return [];
    }
  }

  return {
    jobs: {
      hand_over: onEventJob(runtime, announce),
      managers_note: onEventJob(runtime, passNote),
      forward: onEventJob(runtime, forward),
      paid_in_pause: onEventJob(runtime, reportPayment),
      reply_undelivered: onEventJob(runtime, reportUndelivered),
      cut_short: whenIdle(runtime, onEventJob(runtime, reportCutShort)),
      nudge: whenIdle(runtime, onEventJob(runtime, nudge)),
      nobody_came: whenIdle(runtime, onEventJob(runtime, admitNobodyCame)),
      pause_ended: whenIdle(runtime, onEventJob(runtime, markIfLeftWaiting)),
    },
    /** A note that did not arrive is left in the console instead, because the client was told that it went. */
    async onChannelTrouble(_bot, { dialogId, ref = "" }) {
      if (!dialogId || !ref.startsWith(`${NOTICE_REF}managers_note/`)) return;
      await runtime.inbox.postNews(dialogId, ref, { events: [{ type: "needs_human", reason: "handed_over" }] });
    },
    onCommit: (commit) => commit.events.flatMap((event) => jobsFor(commit, event)),
  };
};
