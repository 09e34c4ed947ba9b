import { MAX_REMINDERS } from "../../../bot/people-schema.ts";
import type { BotDocument } from "../../../bot/schema.ts";
import { HOUR_MS, MINUTE_MS } from "../../../durations.ts";
import type { JournalEvent } from "../../../journal/events.ts";
import type { Journal } from "../../../journal/journal.ts";
import type { Statement } from "../../../store/database.ts";
import { cancelJob } from "../../../store/jobs.ts";
import type { Bot } from "../../bots/bot.ts";
import type { Commit, FeatureFactory } from "../../feature.ts";
import { type EventJob, jobAfter, onEventJob, slotKey, whenIdle } from "../dialog-jobs.ts";
import { toClient } from "../words/index.ts";
import { isTooLate, quietAround } from "./quiet-hours.ts";

// A reminder is of no use this soon after the booking or another reminder, and one that is moved leaves this much time.
const LEAST_GAP_MS = 30 * MINUTE_MS;

type Fact = JournalEvent<"fact">;

const isAboutBooking = (event: JournalEvent): event is Fact =>
  event.type === "fact" && (event.name === "appointment" || event.name === "appointment_cancelled");

const hasBlockedBot = ({ turn }: Journal) =>
  turn.events.some((event) => event.type === "fact" && event.name === "blocked_bot");

/** Out of the quiet hours: to the morning if that leaves time to come, or else to the evening before. */
function outOfQuiet(at: number, startsAt: number, document: BotDocument): number {
  const quiet = quietAround(at, document);
  if (!quiet) return at;
  return startsAt - quiet.to >= 2 * LEAST_GAP_MS ? quiet.to : quiet.from - LEAST_GAP_MS;
}

/** When to remind of a booking, in order. */
function reminderTimes({ name, data, at: bookedAt }: Fact, document: BotDocument): number[] {
  const { startsAt } = data;
  if (name !== "appointment" || typeof startsAt !== "number") return [];
  return document.reminders.hoursBefore
    .map((hours) => startsAt - hours * HOUR_MS)
    .filter((at) => at > bookedAt)
    .map((at) => outOfQuiet(at, startsAt, document))
    .sort((a, b) => a - b)
    .filter((at, index, times) => at - Math.max(bookedAt, times[index - 1] ?? 0) >= LEAST_GAP_MS);
}

/** The owner may have moved or removed a booking outside the bot. While that cannot be checked, the journal's word stands. */
async function asItStands({ data }: Fact, { connections, document }: Bot, { language }: Journal) {
  for (const { recheck } of connections.values()) {
    const found = await recheck?.(data, language ?? document.language).catch(() => undefined);
    if (found !== undefined) return found;
  }
  return data;
}

/** Reminds clients of their bookings. It follows the facts `appointment` and `appointment_cancelled`. */
export const reminders: FeatureFactory = (runtime) => {
  async function remind({ bot, dialogId, journal, event, later, key, plannedAt }: EventJob<"fact">): Promise<void> {
    const { document } = bot;
    const now = runtime.now();
    const { id, startsAt } = event.data;
    const hasChanged = later.some((other) => isAboutBooking(other) && other.data.id === id);
    const times = reminderTimes(event, document);
    const isOvertaken = [...times, Number(startsAt)].some((at) => at > plannedAt && at <= now);
    const isWanted = document.active && times.length > 0 && !hasBlockedBot(journal);
    if (!isWanted || hasChanged || isOvertaken || isTooLate(plannedAt, now, document)) return;

    const data = await asItStands(event, bot, journal);
    if (!data || Number(data.startsAt) <= now) return;
    const moved = data.startsAt === startsAt ? [] : [{ type: "fact", name: "appointment", data } as const];
    const text = `${toClient(bot, journal, "reminder")} ${data.text ?? ""}`;
    await runtime.inbox.postNews(dialogId, key, { events: [...moved, { type: "bot_message", source: "timer", text }] });
  }

  /** The slots are the booking's and not the dialog's, so a cancellation by staff clears them too. */
  function replan(commit: Commit, fact: Fact): Statement[] {
    const times = reminderTimes(fact, commit.bot.document);
    const slot = String(fact.data.id);
    return Array.from({ length: MAX_REMINDERS }, (_, step) =>
      times[step] === undefined
        ? cancelJob(runtime.db, commit.bot.id, slotKey("remind", slot, step))
        : jobAfter(runtime, commit, fact, "remind", { at: times[step], step, slot }),
    );
  }

  return {
    jobs: { remind: whenIdle(runtime, onEventJob(runtime, remind)) },
    onCommit: (commit) => commit.events.filter(isAboutBooking).flatMap((fact) => replan(commit, fact)),
  };
};
