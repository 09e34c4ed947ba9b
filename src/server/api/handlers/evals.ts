import { randomUUID } from "node:crypto";
import { UserError } from "../../../bot/problems.ts";
import { MINUTE_MS } from "../../../durations.ts";
import { caseFromJournal, parseCases, runEvals } from "../../../evals/index.ts";
import { describeError } from "../../../functions/failures.ts";
import type { RecordChange } from "../../../functions/services.ts";
import type { BotFiles } from "../../../integrations/port.ts";
import { hideValues } from "../../../journal/masking.ts";
import type { Bot } from "../../../runtime/bots/bot.ts";
import { SAVED_CASES } from "../../../runtime/registry/export.ts";
import { findDialog } from "../../../store/console/lists.ts";
import { readJournal } from "../../../store/journals.ts";
import { newestFirstKey } from "../../../store/records.ts";
import { found, Refused } from "../errors.ts";
import { dialogIn, type Handlers, OK, runningBot, type Services, storedBot } from "../handler.ts";
import type { EvalCase, EvalRun } from "../schemas/reports.ts";

const RUNS = "_eval_runs";
// Apart from their runs, since a failure quotes its dialog and must go when that client is erased.
const RESULTS = "_eval_results";
const KEPT_RUNS = 20;
// A run that has shown no progress for this long died with its process.
const SILENT_MS = 10 * MINUTE_MS;

type Run = Omit<EvalRun, "cases">;
type StoredRun = Run & { touchedAt: number };
type Cases = { dialog: ReturnType<typeof parseCases>[number]; owner?: string }[];

const valuesOf = <Value>(records: { value: Value }[]) => records.map(({ value }) => value);

async function casesInFolder(files: BotFiles) {
  const paths = (await files.list("evals").catch(() => [])).filter((path) => /\.ya?ml$/i.test(path));
  const cases = await Promise.all(paths.map(async (path) => parseCases(String(await files.read(path)), path)));
  return cases.flat();
}

export function evalHandlers({ runtime, registry }: Services) {
  const { db, now, log } = runtime;
  const savedCases = (bot: Bot) => bot.records.list<EvalCase>(SAVED_CASES);
  const resultsOf = (bot: Bot, { id }: Run) =>
    bot.records.list<EvalRun["cases"][number]>(RESULTS, { prefix: `${id}/` });

  async function runsOf(bot: Bot): Promise<Run[]> {
    return (await bot.records.list<StoredRun>(RUNS)).map(({ value: { touchedAt, ...run } }) =>
      run.status === "running" && now() - touchedAt > SILENT_MS
        ? { ...run, status: "failed", error: "The server stopped during this run" }
        : run,
    );
  }

  /** Those of the bot's folder, and the saved ones, each with the client whose dialog it was. */
  async function casesOf(bot: Bot): Promise<Cases> {
    const stored = await storedBot(registry, bot.id);
    // A template's cases are about its demo business, and the console can neither show nor remove them.
    const files = stored.template === null ? (await registry.originFor(stored))?.source.files : undefined;
    const inFolder = files ? await casesInFolder(files) : [];
    const saved = (await savedCases(bot)).flatMap(({ value: { name, yaml }, owner }) =>
      parseCases(yaml, name).map((dialog) => ({ dialog, owner })),
    );
    return [...inFolder.map((dialog) => ({ dialog })), ...saved];
  }

  const store = (bot: Bot, run: Run, ...also: RecordChange[]) =>
    bot.records.apply([{ collection: RUNS, key: run.id, value: { ...run, touchedAt: now() } }, ...also]);

  async function forget(bot: Bot, run: Run): Promise<void> {
    const results = (await resultsOf(bot, run)).map(({ key }) => ({ collection: RESULTS, key }));
    await bot.records.apply([{ collection: RUNS, key: run.id }, ...results]);
  }

  async function carryOut(bot: Bot, run: Run, cases: Cases): Promise<void> {
    let stored: Promise<unknown> = Promise.resolve();
    try {
      const dialogs = cases.map(({ dialog }) => dialog);
      await runEvals(bot.source, dialogs, {
        // One at a time, since clients are waiting for the same model and the same processor.
        concurrency: 1,
        onResult({ name, passed, failures }, { done }) {
          const lines = failures.map(({ expected, actual }) => `Expected ${expected}; got ${actual}`);
          const value = { name, passed, failures: lines.map((line) => hideValues(line, bot.secrets)) };
          const key = `${run.id}/${String(done).padStart(6, "0")}`;
          const result = { collection: RESULTS, key, value, owner: cases[done - 1]?.owner };
          run.passed += Number(passed);
          stored = stored.then(() => store(bot, run, result)).catch(() => {});
        },
      });
      run.status = "finished";
    } catch (error) {
      Object.assign(run, { status: "failed", error: hideValues(describeError(error), bot.secrets) });
    }
    await stored;
    await store(bot, run);
  }

  return {
    async "POST /api/bots/:bot/dialogs/:dialog/eval-case"({ params, actor, body }) {
      if (!actor.rightsIn(params.bot)?.scopes.includes("dialogs:read"))
        throw new Refused("forbidden", 'This also needs the right "dialogs:read" in this bot');
      const bot = runningBot(runtime, params.bot);
      const dialog = found(await findDialog(db, dialogIn(params)), "dialog");
      const yaml = caseFromJournal(await readJournal(db, dialog.id, now));
      const saved = { name: body.name ?? `case-${randomUUID().slice(0, 8)}`, yaml, at: now() };
      const change = { collection: SAVED_CASES, key: saved.name, value: saved, owner: dialog.user_id, ifVersion: 0 };
      if (!(await bot.records.apply([change]))) throw new Refused("already_exists", "A case has this name already");
      return saved;
    },

    async "GET /api/bots/:bot/evals"({ params }) {
      const bot = runningBot(runtime, params.bot);
      const runs = (await runsOf(bot)).map(async (run) => ({ ...run, cases: valuesOf(await resultsOf(bot, run)) }));
      return { items: valuesOf(await savedCases(bot)), runs: await Promise.all(runs) };
    },

    async "DELETE /api/bots/:bot/evals/:name"({ params }) {
      const { records } = runningBot(runtime, params.bot);
      const { key } = found(await records.get(SAVED_CASES, params.name), "case");
      await records.apply([{ collection: SAVED_CASES, key }]);
      return OK;
    },

    async "POST /api/bots/:bot/eval-runs"({ params, actor }) {
      const bot = runningBot(runtime, params.bot);
      const earlier = await runsOf(bot);
      if (earlier[0]?.status === "running") throw new Refused("busy", "A run is going on; wait for its end");
      const cases = await casesOf(bot);
      if (cases.length === 0) throw new UserError("This bot has no eval cases; save a dialog as one first");

      const id = newestFirstKey(now());
      const started = { id, at: now(), by: actor.name, version: bot.source.version ?? 0, total: cases.length };
      const run: Run = { ...started, status: "running", passed: 0 };
      for (const old of earlier.slice(KEPT_RUNS - 1)) await forget(bot, old);
      await store(bot, run);
      carryOut(bot, { ...run }, cases).catch((err) => log.error({ err }, "an eval run was not stored"));
      return { ...run, cases: [] };
    },
  } satisfies Partial<Handlers>;
}
