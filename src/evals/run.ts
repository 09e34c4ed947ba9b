import type { BotSource } from "../runtime/bots/source.ts";
import { checkFunctionNames, type EvalCase } from "./cases.ts";
import { type Metrics, metricsOf } from "./metrics.ts";
import { type DialogResult, type PlayOptions, playCase } from "./play.ts";
import { type Interval, shareInterval } from "./statistics.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { openTrial } from "./trial.ts";

export interface EvalOptions extends PlayOptions {
  /** How many times to run each dialog. */
  repeat?: number;
  /** Dialogs at once. The default is 4, or fewer if the model takes fewer. */
  concurrency?: number;
  /** The dialogs were written for another version of the bot, so they may name functions that this one lacks. */
  otherVersion?: boolean;
  onResult?(result: DialogResult, progress: { done: number; total: number }): void;
}

export interface EvalReport extends Metrics {
  bot: string;
  model: string;
  repeat: number;
  replayed: boolean;
  taskCompletionInterval: Interval;
  byTag: Record<string, Metrics>;
  results: DialogResult[];
}

async function functionNamesOf(subject: Subject): Promise<string[]> {
  const sandbox = await openTrial(subject, { stubs: {}, records: [] });
  await sandbox.close();
  return [...sandbox.bot.functions.keys()];
}

function modelName({ models: [first] }: Subject): string {
  return first?.withoutAi ? `${first.provider} (no AI)` : `${first?.provider} ${first?.model}`;
}

/** Runs dialogs through the real turn, each on a fresh bot in memory. Nothing but the models is reached. */
export async function runEvals(source: BotSource, cases: EvalCase[], options: EvalOptions = {}): Promise<EvalReport> {
  const { repeat = 1, recording } = options;
  const replayed = recording?.isReplay ?? false;
  const subject = subjectOf(source, { needsModels: !replayed, needsTools: true });
  const known = await functionNamesOf(subject);
  if (!options.otherVersion) checkFunctionNames(cases, known);

  const runs = cases.flatMap((dialog) =>
    Array.from({ length: repeat }, (_, index) => ({ dialog, attempt: index + 1 })),
  );
  const results: DialogResult[] = [];
  const queue = runs.entries();
  let done = 0;
  const work = async () => {
    for (const [index, { dialog, attempt }] of queue) {
      const result = await playCase(subject, dialog, attempt, options);
      results[index] = result;
      options.onResult?.(result, { done: ++done, total: runs.length });
    }
  };
  await Promise.all(Array.from({ length: options.concurrency ?? subject.concurrency }, work));
  recording?.finish();

  const metrics = metricsOf(results);
  const tags = [...new Set(results.flatMap((result) => result.tags))].sort();
  return {
    bot: source.id,
    model: modelName(subject),
    repeat,
    replayed,
    ...metrics,
    // Runs of one dialog are alike, so repeats do not narrow the interval.
    taskCompletionInterval: shareInterval(metrics.taskCompletion ?? 0, metrics.dialogs),
    byTag: Object.fromEntries(tags.map((tag) => [tag, metricsOf(results.filter((run) => run.tags.includes(tag)))])),
    results,
  };
}
