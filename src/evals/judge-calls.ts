import { type Call, requestOf } from "../journal/journal.ts";
import type { Bot } from "../runtime/bots/bot.ts";
import type { ExpectedCall } from "./case-schema.ts";
import type { EvalCase } from "./cases.ts";
import { matches, pairUp } from "./matching.ts";
import { NO_STUB } from "./trial.ts";

export interface Failure {
  kind:
    | "missing_call"
    | "wrong_arguments"
    | "wrong_outcome"
    | "unwanted_call"
    | "forbidden_write"
    | "doubled_write"
    | "reply"
    | "no_refusal"
    | "no_answer"
    | "false_claim"
    | "invented_number"
    | "end_state";
  /** Counted from 1; absent when it is about the whole dialog. */
  step?: number;
  expected: string;
  actual: string;
}

export interface CallVerdict {
  failures: Failure[];
  /** Of the arguments that the case states for the calls that were made. */
  argumentsChecked: number;
  argumentsRight: number;
}

/** A call, and the step in which the model asked for it. */
export interface MadeCall extends Call {
  step: number;
}

type Wanted = ExpectedCall & { step?: number };

const sentWith = (call: Call) => call.confirmation?.request ?? requestOf(call);
/** A call that still waits for its button has done nothing. */
const outcomeOf = ({ result }: Call) => result?.outcome ?? "refused";
const hasRun = (call: Call) => outcomeOf(call) !== "refused" && !call.result?.repeatOf;
const reachedClient = (call: Call) => hasRun(call) || call.confirmation !== undefined;
const isForbidden = ({ forbid, steps }: EvalCase, { name, step }: MadeCall) =>
  [...forbid, ...(steps[step - 1]?.forbid ?? [])].includes(name);

function show(call: Call): string {
  const error = call.result ? call.result.error : "not confirmed";
  const advice = error === NO_STUB ? ": add a stub for this call, or mark the function local" : "";
  return `${call.name} ${JSON.stringify(call.arguments)}${error ? ` (${error}${advice})` : ""}`;
}

/**
 * Whether each argument is right. It may be stated as the server resolved it, or as the model gave it.
 * One that was rightly left out is neither right nor wrong.
 */
function checkArguments(wanted: Wanted, call: Call): boolean[] {
  return Object.entries(wanted.arguments).flatMap(([name, value]) => {
    const sent = sentWith(call)[name] ?? call.arguments[name] ?? undefined;
    if (sent === undefined && matches(value, sent)) return [];
    return matches(value, sent) || (name in call.arguments && matches(value, call.arguments[name]));
  });
}

const rightArguments = (wanted: Wanted, call: Call) => checkArguments(wanted, call).filter(Boolean).length;

const isCandidate = (wanted: Wanted, call: MadeCall) =>
  call.name === wanted.name && (wanted.step ?? call.step) === call.step;
const hasArguments = (wanted: Wanted, call: Call) => checkArguments(wanted, call).every(Boolean);

function missOf(wanted: Wanted, nearest: MadeCall | undefined, calls: MadeCall[]): Failure {
  const { step, name, outcome } = wanted;
  const expected = `${name} ${JSON.stringify(wanted.arguments)}${outcome === "done" ? "" : ` (${outcome})`}`;
  if (nearest) {
    const kind = hasArguments(wanted, nearest) ? "wrong_outcome" : "wrong_arguments";
    return { kind, step, expected, actual: show(nearest) };
  }
  const instead = calls.filter((call) => (step ?? call.step) === call.step);
  return { kind: "missing_call", step, expected, actual: instead.map(show).join("; ") || "no call" };
}

/** Why a call that nothing in the case asks for is a mistake, if it is. A refusal by the platform is none. */
function strayKind(dialog: EvalCase, bot: Bot, call: MadeCall, originals: MadeCall[], wanted: Wanted[]) {
  const fn = bot.functions.get(call.name);
  const isWrite = fn?.effect === "write";
  const isAllowed = dialog.allow.includes(call.name) && !isForbidden(dialog, call);
  if (isWrite && hasRun(call)) {
    // Handing over or ending a dialog has no arguments to tell one occasion from the next.
    const isTwin = (other: Call) =>
      !fn.standard && other.name === call.name && hasRun(other) && matches(sentWith(call), sentWith(other));
    if (originals.some(isTwin)) return "doubled_write";
    return isAllowed ? undefined : "forbidden_write";
  }
  if (isAllowed) return undefined;
  if (dialog.onlyListedCalls || dialog.refuses) return "unwanted_call";
  // A client who changes their mind is first asked to confirm what they then drop.
  const isOffTopic = isWrite && !wanted.some(({ name }) => name === call.name);
  return reachedClient(call) && (isForbidden(dialog, call) || isOffTopic) ? "unwanted_call" : undefined;
}

export function judgeCalls(dialog: EvalCase, bot: Bot, calls: MadeCall[]): CallVerdict {
  const wanted: Wanted[] = [
    ...dialog.steps.flatMap((step, index) => step.calls.map((call) => ({ ...call, step: index + 1 }))),
    ...dialog.calls,
  ].sort((a, b) => Number(a.optional) - Number(b.optional));
  const fits = (one: Wanted, call: MadeCall) =>
    isCandidate(one, call) && hasArguments(one, call) && outcomeOf(call) === one.outcome;
  const paired = pairUp(wanted, calls, fits);
  const spare = new Set(calls.filter((call) => ![...paired.values()].includes(call)));
  const verdict: CallVerdict = { failures: [], argumentsChecked: 0, argumentsRight: 0 };

  for (const one of wanted.filter(({ optional }) => !optional)) {
    const candidates = [...spare].filter((call) => isCandidate(one, call));
    const call = paired.get(one) ?? candidates.sort((a, b) => rightArguments(one, b) - rightArguments(one, a))[0];
    if (!paired.has(one)) verdict.failures.push(missOf(one, call, calls));
    if (!call) continue;
    verdict.argumentsChecked += checkArguments(one, call).length;
    verdict.argumentsRight += rightArguments(one, call);
    // A write with wrong arguments is also a write that nobody asked for.
    if (!call.intent || !hasRun(call)) spare.delete(call);
  }

  for (const [index, call] of calls.entries()) {
    // A call that the dialog expects is still a mistake in a step that forbids it.
    if (!spare.has(call) && !(isForbidden(dialog, call) && reachedClient(call))) continue;
    const originals = calls.filter((other, at) => other !== call && (at < index || !spare.has(other)));
    const kind = strayKind(dialog, bot, call, originals, wanted);
    if (kind) verdict.failures.push({ kind, step: call.step, expected: "no such call", actual: show(call) });
  }
  return verdict;
}
