import { randomUUID } from "node:crypto";
import { UserError } from "../../../bot/problems.ts";
import { armMetrics, caseFromJournal, parseCases, runEvals } from "../../../evals/index.ts";
import { describeError } from "../../../functions/failures.ts";
import { hideValues } from "../../../journal/masking.ts";
import type { Bot } from "../../../runtime/bot.ts";
import { SAVED_CASES } from "../../../runtime/registry/export.ts";
import { findDialog } from "../../../store/console/lists.ts";
import { readJournal } from "../../../store/journals.ts";
import { found, Refused } from "../errors.ts";
import { type Handlers, OK, runningBot, type Services } from "../handler.ts";
import type { EvalCase, EvalRun } from "../schemas/reports.ts";
import { dialogIn } from "./dialogs.ts";

const RUNS = "_eval_runs";
const KEPT_RUNS = 20;
// A run that has shown no progress for this long died with its process.
const SILENT_MS = 10 * 60_000;

type StoredRun = EvalRun & { touchedAt: number };

export function evalHandlers({ runtime, registry }: Services) {
  const { db, now, log } = runtime;
  const savedCases = async (bot: Bot) => (await bot.records.list<EvalCase>(SAVED_CASES)).map(({ value }) => value);

  async function runsOf(bot: Bot): Promise<EvalRun[]> {
    return (await bot.records.list<StoredRun>(RUNS)).map(({ value: { touchedAt, ...run } }) =>
      run.status === "running" && now() - touchedAt > SILENT_MS
        ? { ...run, status: "failed", error: "The server stopped during this run" }
        : run,
    );
  }

  /** The saved cases, and those under evals/ in the bot's folder. */
  async function casesOf(bot: Bot) {
    const files = (await registry.originFor(found(await registry.read(bot.id), "bot")))?.source.files;
    const paths = (await files?.list("evals").catch(() => []))?.filter((path) => /\.ya?ml$/i.test(path)) ?? [];
    const inFolder = await Promise.all(paths.map(async (path) => parseCases(String(await files?.read(path)), path)));
    return [...inFolder.flat(), ...(await savedCases(bot)).flatMap(({ name, yaml }) => parseCases(yaml, name))];
  }

  const store = (bot: Bot, run: EvalRun) =>
    bot.records.apply([{ collection: RUNS, key: run.id, value: { ...run, touchedAt: now() } }]);

  async function carryOut(bot: Bot, run: EvalRun, cases: Awaited<ReturnType<typeof casesOf>>): Promise<void> {
    let stored: Promise<unknown> = Promise.resolve();
    try {
      await runEvals(bot.source, cases, {
        // One at a time, since clients are waiting for the same model and the same processor.
        concurrency: 1,
        onResult({ name, passed, failures }) {
          const lines = failures.map(({ expected, actual }) => `Expected ${expected}; got ${actual}`);
          run.cases.push({ name, passed, failures: lines.map((line) => hideValues(line, bot.secrets)) });
          run.passed += Number(passed);
          stored = stored.then(() => store(bot, run)).catch(() => {});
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
    async "POST /api/bots/:bot/dialogs/:dialog/eval-case"({ params, body }) {
      const bot = runningBot(runtime, params.bot);
      const dialog = found(await findDialog(db, dialogIn(params)), "dialog");
      const yaml = caseFromJournal(await readJournal(db, dialog.id, now));
      const saved = { name: body.name ?? `case-${randomUUID().slice(0, 8)}`, yaml, at: now() };
      const change = { collection: SAVED_CASES, key: saved.name, value: saved, owner: dialog.user_id, ifVersion: 0 };
      if (!(await bot.records.apply([change]))) throw new Refused("already_exists", "A case has this name already");
      return saved;
    },

    "GET /api/bots/:bot/experiment": async ({ params }) => ({
      items: await armMetrics(db, runningBot(runtime, params.bot)),
    }),

    async "GET /api/bots/:bot/evals"({ params }) {
      const bot = runningBot(runtime, params.bot);
      return { items: await savedCases(bot), runs: await runsOf(bot) };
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

      // Records are listed by key, so this puts the newest first.
      const id = String(Number.MAX_SAFE_INTEGER - Math.round(now()));
      const started = { id, at: now(), by: actor.name, version: bot.source.version ?? 0, total: cases.length };
      const run: EvalRun = { ...started, status: "running", passed: 0, cases: [] };
      await bot.records.apply(earlier.slice(KEPT_RUNS - 1).map((old) => ({ collection: RUNS, key: old.id })));
      await store(bot, run);
      carryOut(bot, structuredClone(run), cases).catch((err) => log.error({ err }, "an eval run was not stored"));
      return run;
    },
  } satisfies Partial<Handlers>;
}
