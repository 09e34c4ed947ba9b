import { existsSync } from "node:fs";
import { suggest, UserError } from "../bot/problems.ts";
import { readTextFile } from "../bot/yaml-file.ts";
import { type Metrics, metricsOf } from "./metrics.ts";

export interface Threshold {
  metric: keyof Metrics;
  side: "min" | "max";
  limit: number;
}

const METRICS = Object.keys(metricsOf([]));
const IS_SHARE = /Accuracy|Completion|Rate|Refusals|passAll/;

/** Reads `taskCompletion=0.9`, or `taskCompletion=90%`. */
export function parseThreshold(side: Threshold["side"], text: string, place = `--${side} ${text}`): Threshold {
  const [, metric = "", number, percent] = /^(\w+)=(\d*\.?\d+)(%?)$/.exec(text) ?? [];
  if (!number) throw new UserError(`${place}: write a figure and its limit, like taskCompletion=0.9`);
  if (!METRICS.includes(metric)) throw new UserError(`${place}: no such figure; ${suggest(metric, METRICS)}`);
  const limit = Number(number) / (percent ? 100 : 1);
  if (IS_SHARE.test(metric) && limit > 1) {
    throw new UserError(`${place}: a share is from 0 to 1; write it like 0.9 or 90%`);
  }
  return { metric: metric as keyof Metrics, side, limit };
}

/** A bot's own thresholds: lines like `min taskCompletion=0.9`. */
export function readThresholds(file: string): Threshold[] {
  const lines = existsSync(file) ? readTextFile(file).split(/\r?\n/) : [];
  return lines.flatMap((line, index) => {
    const [side, ...limit] = line.replace(/#.*/, "").trim().split(/\s+/);
    if (!side) return [];
    if (side === "min" || side === "max") return parseThreshold(side, limit.join(""), `${file}:${index + 1}`);
    throw new UserError(`${file}:${index + 1}: write min or max and a figure, like min taskCompletion=0.9`);
  });
}

/** With no thresholds, every dialog must pass. A figure that could not be measured misses its threshold. */
export function missedThresholds(metrics: Metrics, thresholds: Threshold[]): string[] {
  if (thresholds.length === 0)
    return metrics.passAll === 1
      ? []
      : ["Some dialogs failed. To allow a share of them, give --min taskCompletion=0.9"];
  return thresholds.flatMap(({ metric, side, limit }) => {
    const value = metrics[metric];
    if (value === null) return `${metric} has a threshold, but these dialogs do not measure it`;
    const holds = side === "min" ? value >= limit : value <= limit;
    return holds ? [] : `${metric} is ${Number(value.toFixed(4))}, ${side === "min" ? "below" : "above"} ${limit}`;
  });
}
