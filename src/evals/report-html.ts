import { escapeHtml } from "../channels/markdown.ts";
import type { Comparison } from "./compare.ts";
import { sideOf, type Table, tablesOf } from "./figures.ts";
import type { DialogResult } from "./play.ts";
import { failureTitle } from "./report-text.ts";
import type { EvalReport } from "./run.ts";

const STYLE = `
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
  body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
  table { border-collapse: collapse; margin: 1rem 0; width: 100% }
  th, td { border-bottom: 1px solid #8884; padding: .3rem .6rem; text-align: left; vertical-align: top }
  td { overflow-wrap: anywhere; white-space: pre-wrap }
  td:first-child { white-space: pre }
  summary { cursor: pointer; padding: .3rem 0 }
  .failed { color: #d33 } .passed { color: #294 } small { opacity: .7 }`;

function htmlTable([head = [], ...rows]: Table): string {
  const row = (cells: string[], tag: string) =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join("")}</tr>`;
  return `<table>${row(head, "th")}${rows.map((cells) => row(cells, "td")).join("")}</table>`;
}

function dialogSection({ name, place, passed, failures, transcript }: DialogResult): string {
  const mark = passed ? '<b class="passed">✓</b>' : '<b class="failed">✗</b>';
  const mistakes = failures.map((failure) => [failureTitle(failure), failure.expected, failure.actual]);
  return `<details${passed ? "" : " open"}>
<summary>${mark} ${escapeHtml(name)} <small>${escapeHtml(place)}</small></summary>
${passed ? "" : htmlTable([["Failure", "Expected", "Actual"], ...mistakes])}
${htmlTable([["Dialog", ""], ...transcript.map(({ who, text }) => [who, text])])}
</details>`;
}

/** One page with no scripts and nothing to fetch. Failed dialogs come first. */
export function htmlReport(reports: EvalReport[], comparison?: Comparison): string {
  const title = escapeHtml(`Evals of ${reports[0]?.bot}`);
  const dialogs = reports.flatMap(({ results }, index) => [
    `<h2>Dialogs ${sideOf(reports, index)}</h2>`,
    ...results.toSorted((a, b) => Number(a.passed) - Number(b.passed)).map(dialogSection),
  ]);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
${[...tablesOf(reports, comparison).map(htmlTable), ...dialogs].join("\n")}
</html>
`;
}
