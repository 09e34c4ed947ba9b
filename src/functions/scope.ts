import type { BotDocument } from "../bot/schema.ts";
import type { NewEvent } from "../journal/events.ts";
import type { Journal } from "../journal/journal.ts";
import type { BotFunction, CallContext, Caller } from "./function.ts";
import type { Jobs, Records } from "./services.ts";

/** What the pipeline needs of a bot. */
export interface FunctionHost {
  document: BotDocument;
  functions: ReadonlyMap<string, BotFunction>;
  /** Values that must never be stored or shown. */
  secrets: readonly string[];
  secret(name: string): string;
  records: Records;
  jobs: Jobs;
}

/** For whom a function runs. It is all that work outside a turn, such as a background call, needs. */
export interface RunScope {
  bot: FunctionHost;
  dialogId: string;
  caller: Caller;
  now(): number;
}

export interface CallScope extends RunScope {
  journal: Journal;
  /** Puts what has been appended on disk. Rejects if this process no longer owns the dialog. */
  commit(): Promise<void>;
  /** Throws if another process may have taken the dialog over, so that no call starts here. */
  checkOwnership(): void;
}

export class TimedOut extends Error {
  override name = "TimedOut";
}

/** Runs a function's own code with its context, and stops waiting for it at the function's timeout. */
export function withContext<T>(
  scope: RunScope,
  fn: BotFunction,
  call: { key: string; emitted?: NewEvent[] },
  work: (context: CallContext) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const context: CallContext = {
    caller: scope.caller,
    idempotencyKey: call.key,
    // A signal is costly to make, and most calls never look at it.
    get signal() {
      return controller.signal;
    },
    deadline: Date.now() + fn.timeoutSeconds * 1000,
    now: new Date(scope.now()),
    timezone: scope.bot.document.timezone,
    dialogId: scope.dialogId,
    secret: scope.bot.secret,
    records: scope.bot.records,
    jobs: scope.bot.jobs,
    emit: (event) => void call.emitted?.push(event),
  };
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const error = new TimedOut(`No answer within ${fn.timeoutSeconds} s`);
      reject(error);
      controller.abort(error);
    }, fn.timeoutSeconds * 1000);
    work(context)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
