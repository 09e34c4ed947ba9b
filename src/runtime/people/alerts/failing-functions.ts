import { DAY_MS, HOUR_MS, WEEK_MS } from "../../../durations.ts";
import type { JournalEvent } from "../../../journal/events.ts";
import type { Statement } from "../../../store/database.ts";
import { hastenJob, scheduleJob } from "../../../store/jobs.ts";
import { changeRecord, deleteCollection } from "../../../store/records.ts";
import type { Bot } from "../../bots/bot.ts";
import type { Commit, FeatureFactory, Job } from "../../feature.ts";
import { oneLine } from "../notices.ts";
import { staffWords } from "../words/index.ts";
import { announceRecovery, raiseAlert, readProblem } from "./raise.ts";

const FAILURES_RUNNING = 5;
const WITHIN_MS = 6 * HOUR_MS;
const NEVER = Number.MAX_SAFE_INTEGER;
// An owner's own function that posts to a group reports it in the messenger's words.
const REMOVED_FROM_GROUP = /group_unreachable|bot was kicked|bot is not a member|chat\.denied/;

interface Failure {
  at: number;
  error: string;
}

/** A function's failures since it last worked, in any dialog. */
const failuresOf = (name: string) => `_failures/${name}`;
const problemOf = (name: string) => `function/${name}`;
const recoveryJobOf = (name: string) => `function_recovered/${name}`;

/** The time up to which an alert covers this function's failures: 0 if there has been none. */
export async function knownToFailUntil(bot: Bot, name: string): Promise<number> {
  const problem = await readProblem(bot, problemOf(name));
  return problem ? (problem.value.endedAt ?? NEVER) : 0;
}

/** Tells the owner when a function keeps failing, and when it works again. */
export const failingFunctions: FeatureFactory = (runtime) => {
  const { db } = runtime;

  async function countFailures(bot: Bot, { data }: Job): Promise<void> {
    const name = data as string;
    const collection = failuresOf(name);
    const all = await bot.records.list<Failure>(collection);
    const running = all.slice(-FAILURES_RUNNING);
    const surplus = all.slice(0, -FAILURES_RUNNING).map(({ key }) => ({ collection, key }));
    if (surplus.length > 0) await bot.records.apply(surplus);
    const [first, last] = [running[0], running[FAILURES_RUNNING - 1]];
    if (!first || !last) return;
    // The digest leaves a known failure to this alert, which must therefore repeat however seldom the function is called.
    if (last.value.at - first.value.at > WITHIN_MS && (await knownToFailUntil(bot, name)) !== NEVER) return;

    const words = staffWords(bot);
    const isOutOfGroup = REMOVED_FROM_GROUP.test(last.value.error);
    const { title, text } = words.functionFailing(name, FAILURES_RUNNING, last.value.error);
    const alert = {
      kind: "function_failing",
      key: problemOf(name),
      title,
      text: `${text}\n\n${isOutOfGroup ? words.fixGroup : words.fixFunction}`,
      repeatMs: isOutOfGroup ? WEEK_MS : DAY_MS,
      evenAfterRecovery: true,
      owner: last.owner,
    };
    // This job sleeps until a call that works makes it due.
    const recovery = { key: recoveryJobOf(name), kind: "function_recovered", dueAt: NEVER, data: name };
    await raiseAlert(runtime, bot, alert, [scheduleJob(db, bot.id, recovery)]);
  }

  function announce(bot: Bot, { data, kind }: Job): Promise<void> {
    const name = data as string;
    return announceRecovery(runtime, bot, [problemOf(name)], { kind, ...staffWords(bot).functionRecovered(name) });
  }

  function statementsFor({ bot: { id: botId }, dialog }: Commit, call: JournalEvent<"function_call">): Statement[] {
    const { name, at } = call;
    const collection = failuresOf(name);
    if (call.success) {
      return [
        deleteCollection(db, { botId, collection }),
        hastenJob(db, { botId, key: recoveryJobOf(name), dueAt: at }),
      ];
    }
    // A client's mistake neither counts nor shows that the function works.
    if (call.blame !== "function") return [];
    const value: Failure = { at, error: oneLine([call.error, call.detail].filter(Boolean).join(": ")) };
    const key = `${new Date(at).toISOString()}/${dialog.id}/${call.seq}`;
    return [
      changeRecord(db, botId, { collection, key, value, owner: dialog.user }, at),
      scheduleJob(db, botId, { key: `count_failures/${name}`, kind: "count_failures", dueAt: at, data: name }),
    ];
  }

  return {
    jobs: { count_failures: countFailures, function_recovered: announce },
    onCommit: (commit) =>
      commit.events.flatMap((event) =>
        event.type === "function_call" && !event.repeatOf ? statementsFor(commit, event) : [],
      ),
  };
};
