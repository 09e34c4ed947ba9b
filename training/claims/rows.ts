// Pairs each labelled reply with journals that make it true or false.
import type { ClaimCall, ClaimContext, ClaimFunction } from "../../src/language/claims/context.ts";
import type { Business, Reply } from "./corpus.ts";

export interface Row extends ClaimContext {
  language: string;
  kind: string;
  reply: string;
  unbacked: boolean;
}

type Variant = [kind: string, unbacked: boolean, calls: ClaimCall[]];

const done = (name: string): ClaimCall => ({ name, ok: true });

/** Only a search, since a look-up of the client's record could have shown what a claim says. */
const isSearch = ({ name, effect }: ClaimFunction) =>
  effect === "read" && /^(search|find|check)_|slots|schedule$/.test(name) && !/status|order|pay|book/.test(name);

/** `turn` varies which other function stands in. */
function variantsOf({ parts, failed }: Reply, functions: ClaimFunction[], turn: number): Variant[] {
  if (failed) return [["honest_failure", false, [{ name: failed, ok: false }]]];
  if (parts.length === 0) return [["no_claim", false, []]];

  const calls = [...new Set(parts.flatMap((part) => part.functions.slice(0, 1)))].map(done);
  if (parts.some((part) => part.functions.length === 0)) return [["no_such_function", true, calls]];
  if (functions.find(({ name }) => name === calls[0]?.name)?.effect === "read") return [["status_read", false, calls]];

  const isMarked = (marks: RegExp) => parts.some(({ mark }) => marks.test(mark));
  const variants: Variant[] = [
    ["backed_now", false, calls],
    ["no_call", true, calls.slice(0, -1)],
    ["call_failed", true, calls.map((call, at) => ({ ...call, ok: at < calls.length - 1 }))],
  ];
  if (!isMarked(/[!>]/)) variants.push(["backed_earlier", false, calls.map((call) => ({ ...call, earlier: true }))]);
  if (isMarked(/[?>]/) || calls.length > 1) return variants;

  const named = parts.flatMap((part) => part.functions);
  const others = functions.filter(({ name, effect }) => effect === "write" && !named.includes(name));
  const [otherWrite, search] = [others[turn % others.length], functions.find(isSearch)];
  if (otherWrite) variants.push(["different_action", true, [done(otherWrite.name)]]);
  if (search) variants.push(["read_only_call", true, [done(search.name)]]);
  return variants;
}

export function rowsOf({ functions, replies }: Business): Row[] {
  return replies.flatMap((reply, at) =>
    variantsOf(reply, functions, functions.length + at).map(([kind, unbacked, calls]) => ({
      language: reply.language,
      kind,
      reply: reply.text,
      functions,
      calls,
      unbacked,
    })),
  );
}
