// Scores the claim check by language and by kind of row: npx tsx training/claims/measure.ts [--misses] [--past] FILE…
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { ClaimCall } from "../../src/language/claims/context.ts";
import { findUnbackedClaims } from "../../src/language/claims/index.ts";
import { readBatch } from "./corpus.ts";
import { readDialogs } from "./dialogs.ts";
import { seededRandom } from "./random.ts";
import { type Row, rowsOf } from "./rows.ts";
import { withPast } from "./variations.ts";

const { values, positionals: files } = parseArgs({
  options: { misses: { type: "boolean" }, past: { type: "boolean" } },
  allowPositionals: true,
});

interface JsonRow extends Omit<Row, "language" | "functions"> {
  lang: string;
  functions: { name: string; description: string; mutates: boolean }[];
  earlier: ClaimCall[];
}

function readJsonLines(file: string): Row[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => {
    const { lang, functions, earlier, calls, ...row }: JsonRow = JSON.parse(line);
    return {
      ...row,
      language: lang,
      functions: functions.map(({ mutates, ...fn }) => ({ ...fn, effect: mutates ? "write" : "read" })),
      calls: [...earlier.map((call) => ({ ...call, earlier: true })), ...calls],
    };
  });
}

function readRows(file: string): Row[] {
  if (file.endsWith(".jsonl")) return readJsonLines(file);
  if (!file.endsWith(".yaml")) return readBatch(file).flatMap(rowsOf);
  const random = seededRandom(1);
  return readDialogs(file).flatMap((own) => (values.past ? own.map((row) => withPast(row, own, random)) : own));
}

const rows = files.flatMap(readRows).map((row) => ({ ...row, found: findUnbackedClaims(row.reply, row) }));
const isWrong = (row: (typeof rows)[number]) => row.found.length > 0 !== row.unbacked;

function flagged(group: typeof rows): string {
  const count = group.filter(({ found }) => found.length > 0).length;
  return `${((100 * count) / group.length).toFixed(1)}% (${count}/${group.length})`;
}

for (const language of new Set(rows.map((row) => row.language))) {
  const own = rows.filter((row) => row.language === language);
  const [lies, honest] = [own.filter((row) => row.unbacked), own.filter((row) => !row.unbacked)];
  console.log(`${language}: caught ${flagged(lies)}, false alarms ${flagged(honest)}`);
  const errors = [...new Set(own.filter(isWrong).map((row) => row.kind))].map((kind) => {
    const ofKind = own.filter((row) => row.kind === kind);
    return `${kind} ${ofKind.filter(isWrong).length}/${ofKind.length}`;
  });
  console.log(`  wrong: ${errors.join(", ") || "none"}`);
}

for (const reply of values.misses ? new Set(rows.filter(isWrong).map((row) => row.reply)) : []) {
  const wrong = rows.filter((row) => row.reply === reply && isWrong(row));
  const journals = wrong.map(({ kind, calls }) => {
    const names = calls.map(({ name, ok, earlier }) => `${earlier ? "<" : ""}${name}${ok ? "" : "✗"}`);
    return `${kind}[${names.join(" ")}]`;
  });
  console.log(`${JSON.stringify(wrong[0]?.found[0]?.sentence ?? reply)} ${journals.join(" ")}`);
}
