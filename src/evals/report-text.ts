import { stripVTControlCharacters } from "node:util";
import type { Comparison } from "./compare.ts";
import { sideOf, type Table, tablesOf } from "./figures.ts";
import type { Failure } from "./judge-calls.ts";
import type { EvalReport } from "./run.ts";

const BAR_WIDTH = 30;
const SHOWN_CHARS = 300;

export function progressBar(done: number, total: number, failed: number): string {
  const filled = Math.round((done / total) * BAR_WIDTH);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}, ${failed} failed`;
}

export function textTable(table: Table): string {
  const widthOf = (column: number) => Math.max(...table.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widthOf(column))).join("   ");
  return table.map((row) => line(row).trimEnd()).join("\n");
}

export const failureTitle = ({ kind, step }: Failure) => `${kind.replace("_", " ")}${step ? ` in step ${step}` : ""}`;

/** A model's words must not move the terminal's cursor. */
function oneLine(text: string): string {
  const line = stripVTControlCharacters(text).replace(/\s+/g, " ");
  return line.length > SHOWN_CHARS ? `${line.slice(0, SHOWN_CHARS)}…` : line;
}

function failuresOf(report: EvalReport, side: string): string[] {
  const texts = report.results
    .filter(({ passed }) => !passed)
    .map(({ name, place, failures }) => {
      const details = failures.map(
        (failure) =>
          `  ${failureTitle(failure)}\n    expected: ${oneLine(failure.expected)}\n    actual:   ${oneLine(failure.actual)}`,
      );
      return [`✗ ${side && `${side}: `}${oneLine(name)} (${place})`, ...details].join("\n");
    });
  return [...new Set(texts)];
}

export function textReport(reports: EvalReport[], comparison?: Comparison): string {
  const failures = reports.flatMap((report, index) => failuresOf(report, sideOf(reports, index)));
  const listed = (title: string, names: string[] = []) => (names.length > 0 ? `${title}: ${names.join("; ")}` : []);
  return [
    failures,
    tablesOf(reports, comparison).map(textTable),
    listed("Better in B", comparison?.fixed),
    listed("Worse in B", comparison?.broken),
  ]
    .flat()
    .join("\n\n");
}
