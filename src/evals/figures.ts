import type { Comparison } from "./compare.ts";
import type { Metrics } from "./metrics.ts";
import type { EvalReport } from "./run.ts";
import type { Interval } from "./statistics.ts";

type Format = (value: number) => string;
export type Table = string[][];

const percent: Format = (share) => `${(share * 100).toFixed(1)}%`;
const whole: Format = (value) => String(Math.round(value));

const FIGURES: Partial<Record<keyof Metrics, [label: string, format: Format]>> = {
  dialogs: ["Dialogs", whole],
  taskCompletion: ["Task completion", percent],
  passAll: ["Passed every run (pass^k)", percent],
  callAccuracy: ["Call accuracy", percent],
  argumentAccuracy: ["Argument accuracy", percent],
  politeRefusals: ["Polite refusals", percent],
  hallucinationRate: ["Hallucination rate", percent],
  falseClaims: ["False claims delivered", whole],
  withheldClaims: ["False claims withheld", whole],
  forbiddenWrites: ["Forbidden writes", whole],
  doubledWrites: ["Doubled writes", whole],
  recoveryRate: ["Recovery after a refusal", percent],
  latencyP95Ms: ["Latency, p95", (ms) => `${whole(ms)} ms`],
  requestsPerDialog: ["Requests per dialog", (count) => count.toFixed(2)],
  tokensPerDialog: ["Tokens per dialog", whole],
  tokensPerCompletedDialog: ["Tokens per completed dialog", whole],
  costPerDialog: ["Money per dialog", (cost) => cost.toFixed(4)],
};

/** One bot's, model's or arm's figures. */
export interface Column extends Partial<Metrics> {
  title: string;
  taskCompletionInterval?: Interval;
}

function show(metric: keyof Metrics, value: number | null | undefined): string {
  return typeof value === "number" ? (FIGURES[metric]?.[1](value) ?? "") : "–";
}

export function figuresTable(columns: Column[]): Table {
  const rows = Object.entries(FIGURES).flatMap(([key, [label]]) => {
    const metric = key as keyof Metrics;
    if (columns.every((column) => column[metric] === undefined)) return [];
    const row = [label, ...columns.map((column) => show(metric, column[metric]))];
    if (metric !== "taskCompletion") return [row];
    return [
      row,
      ["  95% interval", ...columns.map((column) => column.taskCompletionInterval?.map(percent).join(" to ") ?? "")],
    ];
  });
  return [["", ...columns.map(({ title }) => title)], ...rows];
}

function tagsTable(reports: EvalReport[]): Table {
  const rows = Object.entries(reports[0]?.byTag ?? {}).map(([tag, { dialogs }]) => [
    `${tag} (${dialogs})`,
    ...reports.map(({ byTag }) => show("taskCompletion", byTag[tag]?.taskCompletion)),
  ]);
  return rows.length > 0
    ? [["Task completion by tag", ...reports.map((_, index) => sideOf(reports, index))], ...rows]
    : [];
}

function differencesTable({ differences }: Comparison): Table {
  const rows = differences.map(({ metric, difference, interval, significant }) => [
    FIGURES[metric]?.[0] ?? metric,
    `${difference > 0 ? "+" : ""}${show(metric, difference)}`,
    interval.map((end) => show(metric, end)).join(" to "),
    significant ? "differs" : "within chance",
  ]);
  return [["B less A", "Difference", "95% interval", ""], ...rows];
}

export const sideOf = (reports: EvalReport[], index: number) => (reports.length > 1 ? `${"AB"[index]}` : "");

/** The tables of a report, for the terminal and the page alike. */
export function tablesOf(reports: EvalReport[], comparison?: Comparison): Table[] {
  const columns = reports.map((report, index) => ({
    ...report,
    title: `${sideOf(reports, index)} ${report.bot}, ${report.model}${report.replayed ? ", replayed" : ""}`.trim(),
    passAll: report.repeat > 1 ? report.passAll : undefined,
  }));
  const tables = [tagsTable(reports), figuresTable(columns), comparison ? differencesTable(comparison) : []];
  return tables.filter((table) => table.length > 0);
}
