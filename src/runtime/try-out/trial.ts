import { randomUUID } from "node:crypto";
import { checkArguments } from "../../functions/check.ts";
import type { BotFunction } from "../../functions/function.ts";
import { refused, run, type Verdict } from "../../functions/run.ts";
import { type RunScope, withContext } from "../../functions/scope.ts";
import { fillReceipt } from "../../functions/template.ts";
import type { Arguments } from "../../journal/events.ts";
import { maskSensitive } from "../../journal/masking.ts";
import type { BotSource } from "../bots/source.ts";
import { dialogIdOf } from "../dialogs/dialog-id.ts";
import { Sandbox, TEST_CLIENT } from "../sandbox.ts";
import { changesTheOutside, simulateWrites } from "./simulation.ts";

async function checkAndRun(
  scope: RunScope,
  fn: BotFunction,
  given: Arguments,
): Promise<Verdict & { request: Arguments }> {
  try {
    const args = checkArguments(scope, fn, { id: "trial", name: fn.name, arguments: given });
    const request = await withContext(
      scope,
      fn,
      { key: "" },
      async (context) => (await fn.prepare?.(args, context)) ?? args,
    );
    return { request, ...(await run(scope, fn, { request, key: randomUUID() })) };
  } catch (error) {
    return { request: given, ...refused(error) };
  }
}

/** Runs one function as the test client, with records of its own. Undefined when the bot has no such function. */
export async function tryFunction(source: BotSource, name: string, trial: { arguments: Arguments; real: boolean }) {
  const sandbox = await Sandbox.open(source);
  try {
    const { bot, runtime } = sandbox;
    const fn = bot.functions.get(name);
    if (!fn) return undefined;
    const { language } = bot.document;
    const caller = { user: TEST_CLIENT, role: fn.roles?.[0] ?? "client", language };
    const scope = { bot, caller, dialogId: dialogIdOf(bot.id, TEST_CLIENT), now: runtime.now };

    const began = performance.now();
    const tried = trial.real ? fn : simulateWrites(fn);
    const verdict = await checkAndRun(scope, tried, trial.arguments);
    const { outcome, request, response, error, blame, detail } = verdict;
    const isDone = outcome === "done";
    const receipt = isDone ? fillReceipt(tried, request, response, language) : undefined;
    return {
      ...maskSensitive({ outcome, request, response, error, blame, detail, receipt }, bot.secrets),
      simulated: isDone && !trial.real && changesTheOutside(fn),
      durationMs: Math.round(performance.now() - began),
    };
  } finally {
    await sandbox.close();
  }
}
