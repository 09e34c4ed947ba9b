import { DAY_MS, MINUTE_MS } from "../../../durations.ts";
import { STANDARD_FACTS } from "../../../integrations/standard/index.ts";
import type { JournalEvent } from "../../../journal/events.ts";
import type { Statement } from "../../../store/database.ts";
import { type Bot, roleOf } from "../../bots/bot.ts";
import type { Commit, FeatureFactory } from "../../feature.ts";
import { type EventJob, jobAfter, onEventJob, whenIdle } from "../dialog-jobs.ts";
import { toClient } from "../words/index.ts";
import { isTooLate, quietAround } from "./quiet-hours.ts";

const ASKS_FOR_PEACE = [STANDARD_FACTS.remindersPaused, STANDARD_FACTS.dialogEnded];
const BREAKS_SILENCE = ["turn_started", "operator_message", "paused", "needs_human"];

/** Whether the turn leaves a client whom it is fair to ask again. */
function invitesFollowUp({ bot, dialog, journal }: Commit, end: JournalEvent): boolean {
  if (dialog.group || roleOf(bot, dialog.user) !== "client" || journal.isPaused || journal.needsHuman) return false;
  const gotWhatTheyWanted = journal.turn.calls.some(
    ({ intent, result }) => intent && !intent.background && result?.success,
  );
  // For a day, so that a «спасибо» after «напишу позже» does not start them again.
  const askedForPeace = journal.facts.some(({ name, at }) => ASKS_FOR_PEACE.includes(name) && end.at - at < DAY_MS);
  return !gotWhatTheyWanted && !askedForPeace;
}

const endsFollowUps = (event: JournalEvent) =>
  event.type === "fact" ? ["blocked_bot", ...ASKS_FOR_PEACE].includes(event.name) : BREAKS_SILENCE.includes(event.type);

/** Writes to a client who has gone silent, if the owner has set that up. */
export const followUps: FeatureFactory = (runtime) => {
  function plan(bot: Bot, dialogId: string, end: JournalEvent, step: number): Statement[] {
    const followUp = bot.document.reminders.followUps[step];
    if (!followUp) return [];
    const wanted = runtime.now() + followUp.afterMinutes * MINUTE_MS;
    const at = quietAround(wanted, bot.document)?.to ?? wanted;
    return [jobAfter(runtime, { bot, dialog: { id: dialogId } }, end, "follow_up", { at, step, slot: dialogId })];
  }

  async function followUp({ bot, dialogId, journal, event, later, key, plannedAt, step }: EventJob): Promise<void> {
    const { document } = bot;
    const settings = document.reminders.followUps[step];
    if (!settings || !document.active || later.some(endsFollowUps) || isTooLate(plannedAt, runtime.now(), document))
      return;
    const text = settings.text ?? toClient(bot, journal, "followUp");
    await runtime.inbox.post(
      [{ dialogId, key, item: { kind: "events", events: [{ type: "bot_message", source: "timer", text }] } }],
      plan(bot, dialogId, event, step + 1),
    );
  }

  return {
    jobs: { follow_up: whenIdle(runtime, onEventJob(runtime, followUp)) },
    onCommit(commit) {
      const { bot, dialog, events } = commit;
      const end = bot.document.reminders.followUps.length > 0 && events.findLast(({ type }) => type === "turn_ended");
      return end && invitesFollowUp(commit, end) ? plan(bot, dialog.id, end, 0) : [];
    },
  };
};
