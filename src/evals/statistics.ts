const Z_95 = 1.96;

/** A 95% confidence interval. */
export type Interval = [low: number, high: number];

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Null when there was nothing to measure, which is neither 0 nor 1. */
export const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : null);

export const mean = (values: number[]) => sum(values) / values.length;

export function percentile(values: number[], share: number): number | null {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? null;
}

/** Wilson's interval, which holds for few dialogs and for shares near 0 or 1. */
export function shareInterval(share: number, count: number): Interval {
  const weight = Z_95 ** 2 / count;
  const centre = (share + weight / 2) / (1 + weight);
  const margin = (Z_95 * Math.sqrt((share * (1 - share)) / count + weight / (4 * count))) / (1 + weight);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

/** The interval of the mean of paired differences. */
export function differenceInterval(differences: number[], { ofShares }: { ofShares: boolean }): Interval {
  // Bonett and Price's adjustment: without it, three dialogs that all improved would prove an improvement.
  const values = ofShares ? [...differences, 1, -1] : differences;
  const centre = mean(values);
  const variance = sum(values.map((value) => (value - centre) ** 2)) / Math.max(1, values.length - 1);
  const margin = Z_95 * Math.sqrt(variance / values.length);
  return ofShares ? [Math.max(-1, centre - margin), Math.min(1, centre + margin)] : [centre - margin, centre + margin];
}
