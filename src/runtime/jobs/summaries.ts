import { cleanClientText } from "../../language/clean-text.ts";
import { askChain } from "../../models/chain.ts";
import type { ToolSpec } from "../../models/port.ts";
import { scheduleJob } from "../../store/jobs.ts";
import { MAX_SUMMARY_CHARS, SUMMARY_PROMPT, type SummaryTask, summaryDue } from "../../turn/summary.ts";
import type { Bot } from "../bots/bot.ts";
import { isOverSpendCap, sessionOf } from "../dialogs/turn-host.ts";
import type { FeatureFactory, Job } from "../feature.ts";

const NO_TOOLS: readonly ToolSpec[] = [];

const writers = (bot: Bot) => bot.models.filter(({ model }) => !model.withoutAi);

/** Folds a dialog's older turns into its summary, off the reply's path. If it fails, a later turn asks again. */
export const summaries: FeatureFactory = (runtime) => {
  async function summarise(bot: Bot, { dialogId = "", data, dueAt }: Job): Promise<void> {
    const { transcript, turns } = data as SummaryTask;
    if (await isOverSpendCap(runtime, bot)) return;
    const messages = [{ role: "user" as const, text: transcript }];
    const request = {
      system: SUMMARY_PROMPT,
      messages,
      tools: NO_TOOLS,
      language: bot.document.language,
      session: sessionOf(bot, `${dialogId}/summary`),
    };
    const answer = await askChain(writers(bot), request, ({ error: _, ...failure }) =>
      runtime.log.warn(failure, "a summary failed"),
    );
    if (!answer?.text) return;

    const { calls: _calls, carry: _carry, text, ...charge } = answer;
    const summary = {
      type: "summary",
      ...charge,
      text: cleanClientText(text).slice(0, MAX_SUMMARY_CHARS),
      turns,
    } as const;
    await runtime.inbox.postNews(dialogId, `summary/${dialogId}/${turns}/${dueAt}`, { events: [summary] });
  }

  return {
    jobs: { summarise },
    onCommit({ bot, dialog, journal, events }) {
      if (events.at(-1)?.type !== "turn_ended" || writers(bot).length === 0) return [];
      const task = summaryDue(journal, bot.document.memory);
      if (!task) return [];
      const job = {
        key: `summarise/${dialog.id}`,
        kind: "summarise",
        dialogId: dialog.id,
        dueAt: runtime.now(),
        data: task,
      };
      return [scheduleJob(runtime.db, bot.id, job, { keep: true })];
    },
  };
};
