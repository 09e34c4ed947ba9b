import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkDocument, DocumentError, type Path, type Problem, suggest, UserError } from "../bot/problems.ts";
import { parseYaml, readTextFile } from "../bot/yaml-file.ts";
import type { BotFunction } from "../functions/function.ts";
import { isObject } from "../net/json.ts";
import { readBfclRows } from "./bfcl.ts";
import { caseFileSchema, type Dialog, type Expectations } from "./case-schema.ts";

/** A dialog to run, with what is expected of it. */
export interface EvalCase extends Dialog {
  /** Takes the place of the bot's own functions, prompt and FAQ. */
  functions?: BotFunction[];
  /** The file and line of one of its fields. */
  locate(path: Path): string;
}

const CASE_FILE = /\.(ya?ml|jsonl)$/i;

/** The dialogs in the text of a case file. `file` names it in errors. */
export function parseCases(yaml: string, file: string): EvalCase[] {
  const { value, locate } = parseYaml(yaml, file);
  if (!isObject(value))
    throw new UserError(`${file}:1: must have the key "dialogs:", with the list of dialogs under it`);
  try {
    const { dialogs, ...shared } = checkDocument(caseFileSchema, value);
    return dialogs.map((dialog, index) => ({
      ...dialog,
      now: dialog.now ?? shared.now,
      tags: [...shared.tags, ...dialog.tags],
      stubs: { ...shared.stubs, ...dialog.stubs },
      records: [...shared.records, ...dialog.records],
      allow: [...dialog.allow, ...shared.allow],
      locate: (path) => locate(["dialogs", index, ...path]),
    }));
  } catch (error) {
    throw error instanceof DocumentError ? new DocumentError(error.problems, locate) : error;
  }
}

const readCaseFile = (file: string): EvalCase[] =>
  /\.jsonl$/i.test(file) ? readBfclRows(file) : parseCases(readTextFile(file), file);

function caseFilesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" });
  // Editors and macOS leave hidden copies beside a file.
  const isCaseFile = (name: string) => CASE_FILE.test(name) && !/(^|[\\/])\./.test(name);
  return names
    .filter(isCaseFile)
    .sort()
    .map((name) => join(path, name));
}

/** Reads a file of dialogs, or every such file in a folder. */
export function readCases(path: string): EvalCase[] {
  const cases = caseFilesAt(path).flatMap(readCaseFile);
  if (cases.length === 0) throw new UserError(`${path}: has no dialogs. Write them in a .yaml file; see docs/evals.md`);
  const seen = new Map<string, EvalCase>();
  for (const dialog of cases) {
    const first = seen.get(dialog.name);
    if (first) throw new UserError(`${dialog.locate([])}: "${dialog.name}" is also at ${first.locate([])}; rename one`);
    seen.set(dialog.name, dialog);
  }
  return cases;
}

function functionsNamedIn(dialog: Dialog): [Path, string][] {
  const named = ({ calls, forbid }: Expectations, at: Path): [Path, string][] => [
    ...calls.map(({ name }, index): [Path, string] => [[...at, "calls", index], name]),
    ...forbid.map((name, index): [Path, string] => [[...at, "forbid", index], name]),
  ];
  return [
    ...named(dialog, []),
    ...dialog.steps.flatMap((step, index) => named(step, ["steps", index])),
    ...Object.keys(dialog.stubs).map((name): [Path, string] => [["stubs", name], name]),
    ...dialog.allow.map((name): [Path, string] => [["allow"], name]),
  ];
}

/** A misspelt name under `forbid` would pass for ever, so names are checked before anything runs. */
export function checkFunctionNames(cases: EvalCase[], known: string[]): void {
  for (const dialog of cases.filter(({ functions }) => !functions)) {
    const problems: Problem[] = functionsNamedIn(dialog)
      .filter(([, name]) => !known.includes(name))
      .map(([path, name]) => ({ path, message: `the bot has no function "${name}"; ${suggest(name, known)}` }));
    if (problems.length > 0) throw new DocumentError(problems, dialog.locate);
  }
}
