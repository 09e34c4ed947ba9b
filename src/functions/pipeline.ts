import { randomUUID } from "node:crypto";
import type { Arguments } from "../journal/events.ts";
import { type Call, isAnswered, requestOf } from "../journal/journal.ts";
import { admit } from "./admit.ts";
import { checkArguments } from "./check.ts";
import { askForConfirmation, checkNotDeclined } from "./confirm.ts";
import { QUEUED, Refusal } from "./failures.ts";
import type { BotFunction } from "./function.ts";
import { checkGuards } from "./guards.ts";
import { eventsOfCall } from "./record.ts";
import { findRepeat, fingerprintOf, type Repeat } from "./repeats.ts";
import { recoverWrite, refused, run, runWrite, unknown, type Verdict } from "./run.ts";
import { type CallScope, withContext } from "./scope.ts";

const TAKEN_OVER = new Refusal("operator_took_over", "A member of staff took over the dialog, so nothing was done.");

export interface RoundRules {
  /** The model that made these calls is not trusted to write without the client's button. */
  confirmAllWrites: boolean;
  /** Whether a person has taken the dialog over, so that no further write may start. */
  isTakenOver(): Promise<boolean>;
}

interface Cleared {
  fn: BotFunction;
  request: Arguments;
  repeat?: Repeat;
}

async function prepare(scope: CallScope, fn: BotFunction, args: Arguments): Promise<Arguments> {
  if (!fn.prepare) return args;
  const request = await withContext(
    scope,
    fn,
    { key: "" },
    async (context) => (await fn.prepare?.(args, context)) ?? args,
  );
  // As the journal will give it back after a restart.
  return JSON.parse(JSON.stringify(request));
}

async function authorize(scope: CallScope, fn: BotFunction, request: Arguments): Promise<void> {
  if (!fn.authorize) return;
  // Anything but `true` refuses, so that a hook which forgets to return fails closed.
  if ((await withContext(scope, fn, { key: "" }, async (context) => fn.authorize?.(request, context))) === true) return;
  throw new Refusal("not_authorized", "This client has nothing with these details. Ask them to check the details.");
}

/** Everything that can refuse a call before it starts. It runs again at a button press. */
async function clear(scope: CallScope, call: Call): Promise<Cleared> {
  checkNotDeclined(scope.journal, call);
  const fn = admit(scope, call.name);
  const args = checkArguments(scope, fn, call);
  // Looked for before `prepare` too, which would refuse to cancel what the first call has just cancelled.
  const repeatOfArgs = findRepeat(scope, fn, call, args);
  if (repeatOfArgs?.needsButton === false) return { fn, request: args, repeat: repeatOfArgs };

  const request = call.confirmation?.request ?? (await prepare(scope, fn, args));
  const repeat = findRepeat(scope, fn, call, request);
  if (repeat?.needsButton === false) return { fn, request, repeat };
  checkGuards(scope, fn, args);
  await authorize(scope, fn, request);
  return { fn, request, repeat };
}

function firstResult({ earlier }: Repeat): Verdict {
  const { outcome = "done", response = QUEUED, error } = earlier.result ?? {};
  return { outcome, response, error, repeatOf: earlier.id };
}

/** Takes one call through admit, check, guard, confirm, run and record. */
async function answerCall(scope: CallScope, call: Call, rules: RoundRules): Promise<void> {
  const { journal } = scope;
  const began = performance.now();
  const record = (request: Arguments, verdict: Verdict) => {
    const finished = { callId: call.id, name: call.name, request, durationMs: Math.round(performance.now() - began) };
    for (const event of eventsOfCall(scope.bot, finished, verdict)) journal.append(event);
  };
  scope.checkOwnership();
  if (call.intent) {
    record(call.intent.request, await recoverWrite(scope, scope.bot.functions.get(call.name), call.intent));
    return scope.commit();
  }

  let cleared: Cleared;
  try {
    cleared = await clear(scope, call);
  } catch (error) {
    return record(requestOf(call), refused(error));
  }
  const { fn, request, repeat } = cleared;
  if (repeat && !repeat.needsButton) return record(request, firstResult(repeat));

  const isWrite = fn.effect === "write";
  const needsButton = fn.confirm || repeat || (isWrite && rules.confirmAllWrites && !fn.harmless);
  if ((isWrite || needsButton) && (await rules.isTakenOver())) return record(request, refused(TAKEN_OVER));
  if (needsButton && call.answer !== "accepted") return askForConfirmation(scope, fn, call, request, Boolean(repeat));

  const intent = { request, key: randomUUID() };
  if (!isWrite) return record(request, await run(scope, fn, intent));

  journal.append({
    type: "call_started",
    callId: call.id,
    name: fn.name,
    ...intent,
    fingerprint: fingerprintOf(intent),
    background: fn.background || undefined,
  });
  if (fn.background) return;
  await scope.commit();
  scope.checkOwnership();
  record(request, await runWrite(scope, fn, intent));
  // A crash from here on must not turn a known outcome into an unknown one.
  await scope.commit();
}

/** Answers the turn's open calls: reads side by side, writes one at a time. Stops at a call that needs a button. */
export async function answerCalls(scope: CallScope, rules: RoundRules): Promise<void> {
  const { journal, bot } = scope;
  const runsAlongside = (call: Call) => {
    const fn = bot.functions.get(call.name);
    // These two guards depend on the calls before them.
    const dependsOnOrder = fn?.guards.some((guard) => "called" in guard || "perDay" in guard);
    return fn?.effect === "read" && !fn.confirm && !dependsOnOrder;
  };
  while (!journal.awaitingButton) {
    const open = journal.turn.calls.filter((call) => !isAnswered(call));
    const [next] = open;
    if (!next) return;
    const batch = runsAlongside(next) ? open.filter(runsAlongside) : [next];
    await Promise.all(batch.map((call) => answerCall(scope, call, rules)));
  }
}

/** Gives each open call of a turn that cannot go on its one result, without running any. */
export function abandonCalls(scope: CallScope, why: Refusal): void {
  for (const call of scope.journal.turn.calls.filter((open) => !isAnswered(open))) {
    const finished = { callId: call.id, name: call.name, request: requestOf(call), durationMs: 0 };
    const verdict = call.intent ? unknown("The turn failed while this was running") : refused(why);
    for (const event of eventsOfCall(scope.bot, finished, verdict)) scope.journal.append(event);
  }
}
