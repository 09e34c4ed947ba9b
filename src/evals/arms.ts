import { setImmediate as yieldToTurns } from "node:timers/promises";
import type { Bot } from "../runtime/bots/bot.ts";
import type { Database } from "../store/database.ts";
import { dialogsInArms } from "../store/experiments.ts";
import { readJournal } from "../store/journals.ts";
import { observedMetrics } from "./metrics.ts";
import { type Observation, observe } from "./observe.ts";
import { ratio, shareInterval, sum } from "./statistics.ts";

const MAX_DIALOGS = 10_000;

/** Live dialogs have no labels, so the first three figures are what their journals can show. */
function metricsOfArm(arm: string, dialogs: Observation[]) {
  const calls = sum(dialogs.map((dialog) => dialog.calls));
  const finishedAlone = dialogs.filter(({ neededHuman }) => !neededHuman).length / dialogs.length;
  return {
    /** "name:a" is the bot as it is, and "name:b" the variant. */
    arm,
    dialogs: dialogs.length,
    /** Calls that were done. */
    callAccuracy: ratio(sum(dialogs.map(({ callsDone }) => callsDone)), calls),
    /** Calls whose arguments passed validation. */
    argumentAccuracy: ratio(calls - sum(dialogs.map(({ invalidCalls }) => invalidCalls)), calls),
    /** Dialogs that never needed a person. */
    taskCompletion: finishedAlone,
    taskCompletionInterval: shareInterval(finishedAlone, dialogs.length),
    ...observedMetrics(dialogs),
  };
}

export type ArmMetrics = ReturnType<typeof metricsOfArm>;

/** The figures of each side of a bot's live A/B splits, from the journals of their latest 10,000 dialogs. */
export async function armMetrics(db: Database, bot: Bot): Promise<ArmMetrics[]> {
  const arms = new Map<string, Observation[]>();
  for (const { dialogId, arm } of await dialogsInArms(db, bot.id, MAX_DIALOGS)) {
    const side = arm === `${bot.document.experiment?.name}:b` ? (bot.variant ?? bot) : bot;
    const dialogs = arms.get(arm) ?? [];
    dialogs.push(observe(side, await readJournal(db, dialogId, Date.now)));
    arms.set(arm, dialogs);
    await yieldToTurns();
  }
  return [...arms].map(([arm, dialogs]) => metricsOfArm(arm, dialogs)).sort((a, b) => a.arm.localeCompare(b.arm));
}
