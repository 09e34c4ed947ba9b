import { hallucinated, runsByName } from "./metrics.ts";
import type { DialogResult } from "./play.ts";
import { differenceInterval, type Interval, mean } from "./statistics.ts";

const SHARES = {
  taskCompletion: (run: DialogResult) => Number(run.passed),
  callAccuracy: (run: DialogResult) => Number(run.rightFunctions),
  hallucinationRate: (run: DialogResult) => Number(hallucinated(run)),
};
const AMOUNTS = {
  requestsPerDialog: (run: DialogResult) => run.requests,
  tokensPerDialog: (run: DialogResult) => run.tokens,
  costPerDialog: (run: DialogResult) => run.cost ?? 0,
};

export interface Difference {
  metric: keyof typeof SHARES | keyof typeof AMOUNTS;
  /** The second side's figure less the first's. */
  difference: number;
  interval: Interval;
  /** The interval leaves out zero, so chance is an unlikely cause. */
  significant: boolean;
}

export interface Comparison {
  differences: Difference[];
  /** Dialogs that pass more often on the second side, and less often. */
  fixed: string[];
  broken: string[];
}

/** Compares two runs of the same dialogs, dialog by dialog. */
export function compareRuns(first: DialogResult[], second: DialogResult[]): Comparison {
  const secondRuns = runsByName(second);
  const pairs = [...runsByName(first)].map(([name, runs]) => ({
    name,
    before: runs,
    after: secondRuns.get(name) ?? [],
  }));
  const change = ({ before, after }: (typeof pairs)[number], measure: (run: DialogResult) => number) =>
    mean(after.map(measure)) - mean(before.map(measure));

  const isPriced = [first, second].every((runs) => runs.some(({ cost }) => cost !== undefined));
  const measures = Object.entries({ ...SHARES, ...AMOUNTS }).filter(
    ([metric]) => isPriced || metric !== "costPerDialog",
  );
  const differences = measures.map(([metric, measure]) => {
    const changes = pairs.map((pair) => change(pair, measure));
    const interval = differenceInterval(changes, { ofShares: metric in SHARES });
    const significant = pairs.length > 1 && (interval[0] > 0 || interval[1] < 0);
    return { metric: metric as Difference["metric"], difference: mean(changes), interval, significant };
  });
  const moved = (sign: number) =>
    pairs.filter((pair) => Math.sign(change(pair, SHARES.taskCompletion)) === sign).map(({ name }) => name);
  return { differences, fixed: moved(1), broken: moved(-1) };
}
