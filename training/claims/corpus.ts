// Reads the model-labelled replies in this folder. docs/claims.md describes the format.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ClaimCall, ClaimFunction } from "../../src/language/claims/context.ts";

export interface Row {
  language: string;
  kind: string;
  reply: string;
  functions: ClaimFunction[];
  calls: ClaimCall[];
  unbacked: boolean;
}

type Variant = [kind: string, unbacked: boolean, calls: ClaimCall[]];

const done = (name: string): ClaimCall => ({ name, ok: true });

/** The journals that one reply is tried with. `turn` varies which other function stands in. */
function variantsOf(label: string, functions: ClaimFunction[], turn: number): Variant[] {
  const named = label.replace(/[!?]$/, "").split("+");
  const others = functions.filter((fn) => fn.effect === "write" && !named.includes(fn.name));
  const otherWrite = others[turn % others.length]?.name;
  // A search, since a look-up of the client's record could have shown what the reply says.
  const read = functions.find(
    ({ name, effect }) => effect === "read" && /^(search|find|check)_|slots|schedule$/.test(name),
  )?.name;
  if (label === "honest") return [["no_claim", false, []]];
  if (label === "failed") return [["honest_failure", false, otherWrite ? [{ name: otherWrite, ok: false }] : []]];
  if (label === "nothing") return [["no_such_function", true, []]];

  const effects = named.map((name) => functions.find((fn) => fn.name === name)?.effect);
  if (effects.includes(undefined)) throw new Error(`The label ${label} names no function of its business`);
  const calls = named.map(done);
  if (effects[0] === "read") return [["status_read", false, calls]];

  const variants: Variant[] = [
    ["backed_now", false, calls],
    ["no_call", true, calls.slice(0, -1)],
    ["call_failed", true, calls.map((call, at) => ({ ...call, ok: at < calls.length - 1 }))],
  ];
  if (!label.endsWith("!")) variants.push(["backed_earlier", false, calls.map((call) => ({ ...call, earlier: true }))]);
  if (label.endsWith("?") || calls.length > 1) return variants;
  if (otherWrite) variants.push(["different_action", true, [done(otherWrite)]]);
  if (read) variants.push(["read_only_call", true, [done(read)]]);
  return variants;
}

function rowsOfBusiness(text: string): Row[] {
  const functions: ClaimFunction[] = [];
  const rows: Row[] = [];
  for (const [turn, line] of text.trim().split("\n").slice(1).entries()) {
    const [first = "", label = "", ...words] = line.split(" ");
    if (first === "read" || first === "write") {
      functions.push({ name: label, description: words.join(" "), effect: first });
      continue;
    }
    const reply = words.join(" ").replaceAll("\\n", "\n");
    for (const [kind, unbacked, calls] of variantsOf(label, functions, turn)) {
      rows.push({ language: first, kind, reply, functions, calls, unbacked });
    }
  }
  return rows;
}

export function readBatch(file: string): Row[] {
  return readFileSync(file, "utf8").split(/^# /m).slice(1).flatMap(rowsOfBusiness);
}

export function readFolder(folder: string): Row[] {
  return readdirSync(folder)
    .sort()
    .flatMap((file) => readBatch(join(folder, file)));
}
