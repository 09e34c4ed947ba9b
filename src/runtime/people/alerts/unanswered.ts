import { DAY_MS, HOUR_MS } from "../../../durations.ts";
import type { JournalEvent } from "../../../journal/events.ts";
import { localTime } from "../../../language/clock.ts";
import { scheduleJob } from "../../../store/jobs.ts";
import type { Bot } from "../../bots/bot.ts";
import type { FeatureFactory, Job } from "../../feature.ts";
import { oneLine } from "../notices.ts";
import { staffWords } from "../words/index.ts";
import { raiseAlert } from "./raise.ts";

const MODEL_REPEAT_MS = 3 * HOUR_MS;

type Mark = JournalEvent<"needs_human">;

/** Tells the owner at once when the bot cannot answer anybody: its models are down, or the day's money is spent. */
export const unansweredAlerts: FeatureFactory = (runtime) => {
  async function raise(bot: Bot, { data }: Job): Promise<void> {
    const { reason: kind, detail = "", at } = data as Mark;
    const { dailySpendCap, timezone } = bot.document;
    const words = staffWords(bot);
    if (kind === "model_unavailable") {
      const wording = words.model_unavailable(oneLine(detail));
      await raiseAlert(runtime, bot, { kind, ...wording, key: kind, repeatMs: MODEL_REPEAT_MS });
    } else if (dailySpendCap) {
      // The cap starts anew each day, and so does its alert. Naming days by weekday keeps the keys few.
      const key = `${kind}/${localTime(at, timezone).weekday}`;
      await raiseAlert(runtime, bot, {
        kind,
        ...words.spend_cap_reached(String(dailySpendCap)),
        key,
        repeatMs: DAY_MS,
      });
    }
  }

  return {
    jobs: { could_not_answer: raise },
    onCommit: ({ bot, events }) =>
      events.flatMap((event) => {
        if (event.type !== "needs_human" || !["model_unavailable", "spend_cap_reached"].includes(event.reason))
          return [];
        const job = { key: `could_not_answer/${event.reason}`, kind: "could_not_answer", dueAt: event.at, data: event };
        return scheduleJob(runtime.db, bot.id, job, { keep: true });
      }),
  };
};
