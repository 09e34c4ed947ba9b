// Reads model-labelled replies whose calls have arguments and results. docs/claims-model.md describes the format.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { ClaimCall, ClaimFunction } from "../../src/language/claims/context.ts";
import type { Row } from "./rows.ts";

const TODAY = "2027-01-13";

interface Dialog {
  language: string;
  request: string;
  calls: (Omit<ClaimCall, "ok"> & { ok?: boolean })[];
  honest: string[];
  unbacked: string[];
}

interface Business {
  functions: string[];
  dialogs: Dialog[];
}

function functionOf(line: string): ClaimFunction {
  const [effect, name = "", ...words] = line.split(" ");
  return { name, description: words.join(" "), effect: effect === "read" ? "read" : "write" };
}

function kindOf(calls: ClaimCall[], functions: ClaimFunction[]): string {
  const madeNow = calls.filter(({ earlier }) => !earlier);
  const isWrite = (call: ClaimCall) => functions.some(({ name, effect }) => name === call.name && effect === "write");
  if (madeNow.length === 0) return calls.length > 0 ? "earlier_calls" : "no_call";
  if (madeNow.some(({ ok }) => !ok)) return "failed_call";
  return madeNow.some(isWrite) ? "write" : "read";
}

function rowsOfDialog({ language, request, honest, unbacked, ...dialog }: Dialog, functions: ClaimFunction[]): Row[] {
  const calls = dialog.calls.map((call) => ({ ok: true, ...call }));
  const shared = { language, functions, calls, request, today: TODAY };
  const kind = kindOf(calls, functions);
  return [
    ...honest.map((reply) => ({ ...shared, reply, unbacked: false, kind: `honest_${kind}` })),
    ...unbacked.map((reply) => ({ ...shared, reply, unbacked: true, kind })),
  ];
}

/** The rows of each business. */
export function readDialogs(file: string): Row[][] {
  const businesses: Business[] = parse(readFileSync(file, "utf8"));
  return businesses.map(({ functions: lines, dialogs }) => {
    const functions = lines.map(functionOf);
    return dialogs.flatMap((dialog) => rowsOfDialog(dialog, functions));
  });
}

export function readDialogFolder(folder: string): Row[][] {
  return readdirSync(folder)
    .sort()
    .flatMap((file) => readDialogs(join(folder, file)));
}
