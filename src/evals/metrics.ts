import type { Failure } from "./judge-calls.ts";
import type { Observation } from "./observe.ts";
import type { DialogResult } from "./play.ts";
import { percentile, ratio, sum } from "./statistics.ts";

export const hallucinated = ({ falseClaims, inventedNumbers }: Observation) =>
  falseClaims.length + inventedNumbers.length > 0;

/** The figures that need no labels. Shares are from 0 to 1, and null when there was nothing to measure. */
export function observedMetrics(dialogs: Observation[]) {
  const total = (part: (dialog: Observation) => number) => sum(dialogs.map(part));
  const perDialog = (part: (dialog: Observation) => number) => ratio(total(part), dialogs.length);
  const isPriced = dialogs.some(({ cost }) => cost !== undefined);
  const latenciesMs = dialogs.flatMap((dialog) => dialog.latenciesMs);
  return {
    hallucinationRate: perDialog((dialog) => Number(hallucinated(dialog))),
    falseClaims: total(({ falseClaims }) => falseClaims.length),
    withheldClaims: total(({ withheldClaims }) => withheldClaims.length),
    recoveryRate: ratio(
      total(({ recoveries }) => recoveries),
      total(({ setbacks }) => setbacks),
    ),
    latencyP95Ms: percentile(latenciesMs, 0.95),
    requestsPerDialog: perDialog(({ requests }) => requests),
    tokensPerDialog: perDialog(({ tokens }) => tokens),
    cachedTokensPerDialog: perDialog(({ cachedTokens }) => cachedTokens),
    costPerDialog: isPriced ? perDialog(({ cost = 0 }) => cost) : null,
  };
}

/** The runs of each dialog, by its name. */
export function runsByName(results: DialogResult[]): Map<string, DialogResult[]> {
  const runs = new Map<string, DialogResult[]>();
  for (const result of results) runs.set(result.name, [...(runs.get(result.name) ?? []), result]);
  return runs;
}

export function metricsOf(results: DialogResult[]) {
  const total = (part: (result: DialogResult) => number | boolean) =>
    sum(results.map((result) => Number(part(result))));
  const failures = (kind: Failure["kind"]) => total((result) => result.failures.filter((f) => f.kind === kind).length);
  const dialogs = [...runsByName(results).values()];
  const passed = total((result) => result.passed);
  return {
    dialogs: dialogs.length,
    callAccuracy: ratio(
      total(({ rightFunctions }) => rightFunctions),
      results.length,
    ),
    argumentAccuracy: ratio(
      total(({ argumentsRight }) => argumentsRight),
      total(({ argumentsChecked }) => argumentsChecked),
    ),
    taskCompletion: ratio(passed, results.length),
    /** pass^k: the share of dialogs that passed every one of their runs. */
    passAll: ratio(dialogs.filter((runs) => runs.every((run) => run.passed)).length, dialogs.length),
    politeRefusals: ratio(
      total(({ refusedPolitely }) => refusedPolitely === true),
      total(({ refusedPolitely }) => refusedPolitely !== undefined),
    ),
    forbiddenWrites: failures("forbidden_write"),
    doubledWrites: failures("doubled_write"),
    ...observedMetrics(results),
    tokensPerCompletedDialog: ratio(
      total(({ tokens }) => tokens),
      passed,
    ),
  };
}

export type Metrics = ReturnType<typeof metricsOf>;
