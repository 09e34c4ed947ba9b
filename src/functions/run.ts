import { setTimeout as sleep } from "node:timers/promises";
import type { Arguments, Blame, NewEvent, Outcome } from "../journal/events.ts";
import { backoffMs } from "../net/backoff.ts";
import {
  describeError,
  mayHaveActed,
  NOT_DONE,
  OUTCOME_UNKNOWN,
  Refusal,
  serviceFault,
  TemporaryFailure,
} from "./failures.ts";
import type { BotFunction, CallContext, Finding } from "./function.ts";
import { refusalFrom, reportsFailure, toStorable } from "./result.ts";
import { type RunScope, TimedOut, withContext } from "./scope.ts";

export interface Verdict {
  outcome: Outcome;
  response: unknown;
  error?: string;
  blame?: Blame;
  detail?: string;
  repeatOf?: string;
  /** Events that the handler asked to have journalled. */
  emitted?: NewEvent[];
}

/** What is run, and under which key. */
export interface Intent {
  request: Arguments;
  key: string;
}

/** How far the attempts at one call have got. */
interface Progress {
  /** An attempt may have changed something. */
  inDoubt: boolean;
  running: boolean;
}

export function refused(error: unknown): Verdict {
  const code = error instanceof TimedOut ? "timeout" : "service_unavailable";
  const refusal = error instanceof Refusal ? error : serviceFault(code, describeError(error));
  const { blame, options } = refusal;
  return { outcome: "refused", response: refusal.toResponse(), error: refusal.code, blame, detail: options.detail };
}

export function unknown(detail: string): Verdict {
  return {
    outcome: "unknown",
    response: OUTCOME_UNKNOWN,
    error: OUTCOME_UNKNOWN.error_code,
    blame: "function",
    detail,
  };
}

async function runWithRetries(fn: BotFunction, request: Arguments, context: CallContext, progress: Progress) {
  const { deadline } = context;
  for (let attempt = 0; ; attempt++) {
    progress.running = true;
    try {
      return await fn.run(request, context);
    } catch (error) {
      progress.running = false;
      const isTemporary = error instanceof TemporaryFailure;
      const isInDoubt = mayHaveActed(error);
      if (isInDoubt) progress.inDoubt = true;
      if (!isTemporary || attempt >= fn.retries) throw error;
      if (isInDoubt && fn.effect === "write" && !fn.idempotent) throw error;

      const pauseMs = Math.max(error.retryAfterMs ?? 0, backoffMs(attempt, 250, 4000));
      if (Date.now() + pauseMs >= deadline) throw error;
      await sleep(pauseMs, undefined, { signal: context.signal });
      // The process may have been frozen meanwhile.
      if (Date.now() >= deadline) throw error;
    }
  }
}

/** After an attempt in doubt, only a refusal of the request itself settles it. A conflict may be that attempt. */
const isConclusive = (error: unknown) =>
  error instanceof Refusal && error.blame === "client" && !error.options.data?.conflict;

/** Runs a function with its timeout and retries. `inDoubt` says that an earlier attempt may have worked. */
export async function run(
  scope: RunScope,
  fn: BotFunction,
  { request, key }: Intent,
  inDoubt = false,
): Promise<Verdict> {
  const progress = { inDoubt, running: false };
  const emitted: NewEvent[] = [];
  const { secrets } = scope.bot;
  try {
    const result = await withContext(scope, fn, { key, emitted }, (context) =>
      runWithRetries(fn, request, context, progress),
    );
    if (reportsFailure(result, fn.effect)) return refused(refusalFrom(result, "refused", secrets));
    return { outcome: "done", response: toStorable(result, secrets), emitted };
  } catch (error) {
    const mayHaveActed = progress.running || (progress.inDoubt && !isConclusive(error));
    if (fn.effect === "read" || !mayHaveActed) return refused(error);
    return unknown((error instanceof Refusal && error.options.detail) || describeError(error));
  }
}

/** Asks the function's own look-up. Undefined when it has none, or it cannot tell. */
export async function lookUp(scope: RunScope, fn: BotFunction, { request, key }: Intent): Promise<Verdict | undefined> {
  if (!fn.lookUp) return undefined;
  const emitted: NewEvent[] = [];
  const finding: Finding = await withContext(scope, fn, { key, emitted }, async (context) =>
    fn.lookUp?.(request, context),
  ).catch(() => undefined);
  if (!finding) return undefined;
  if (!finding.done) return { outcome: "refused", response: NOT_DONE, error: NOT_DONE.error_code, blame: "function" };
  return { outcome: "done", response: toStorable(finding.result, scope.bot.secrets), emitted };
}

/** A look-up this soon can prove that a write happened, but not that it did not: it may still be on its way. */
async function unlessFoundDone(scope: RunScope, fn: BotFunction, intent: Intent, verdict: Verdict): Promise<Verdict> {
  const found = verdict.outcome === "unknown" ? await lookUp(scope, fn, intent) : undefined;
  return found?.outcome === "done" ? found : verdict;
}

export async function runWrite(scope: RunScope, fn: BotFunction, intent: Intent): Promise<Verdict> {
  return unlessFoundDone(scope, fn, intent, await run(scope, fn, intent));
}

/** Takes up a write that was running when the process died. It is resent only if that is harmless. */
export async function recoverWrite(scope: RunScope, fn: BotFunction | undefined, intent: Intent): Promise<Verdict> {
  const interrupted = unknown("The process stopped while this was running");
  if (!fn) return interrupted;
  const verdict = fn.idempotent && fn.active ? await run(scope, fn, intent, true) : interrupted;
  return unlessFoundDone(scope, fn, intent, verdict);
}
