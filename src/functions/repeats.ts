import { isDeepStrictEqual } from "node:util";
import type { Arguments } from "../journal/events.ts";
import { type Call, requestOf } from "../journal/journal.ts";
import { maskSensitive } from "../journal/masking.ts";
import type { BotFunction } from "./function.ts";
import type { CallScope } from "./scope.ts";

const REPEAT_WINDOW_MS = 10 * 60_000;

export interface Repeat {
  earlier: Call;
  /** The client may really want it twice, so ask. Otherwise the earlier result is returned. */
  needsButton: boolean;
}

function isSameWrite(earlier: Call, call: Call, request: Arguments): boolean {
  if (earlier.name !== call.name) return false;
  // A finished turn keeps its arguments only in masked form.
  if (earlier.turn !== call.turn) return isDeepStrictEqual(maskSensitive(requestOf(earlier)), maskSensitive(request));
  return isDeepStrictEqual(requestOf(earlier), request) || isDeepStrictEqual(earlier.arguments, call.arguments);
}

/** The earlier write that this one would double. */
export function findRepeat(scope: CallScope, fn: BotFunction, call: Call, request: Arguments): Repeat | undefined {
  if (fn.effect !== "write") return undefined;
  const { writes } = scope.journal;

  const unsettled = writes.findLast(
    (write) => write.result?.outcome === "unknown" && isSameWrite(write, call, request),
  );
  if (unsettled) return { earlier: unsettled, needsButton: false };

  // A note to staff or a CRM card undoes nothing, so it does not make an earlier write new again.
  const isAside = (write: Call) => write.intent?.background || scope.bot.functions.get(write.name)?.standard;
  const latest = writes.findLast(
    (write) => write.result?.outcome !== "refused" && (isSameWrite(write, call, request) || !isAside(write)),
  );
  if (!latest?.intent || !isSameWrite(latest, call, request)) return undefined;
  if (latest.turn === call.turn) return { earlier: latest, needsButton: false };
  if (scope.now() - (latest.result ?? latest.intent).at > REPEAT_WINDOW_MS) return undefined;
  return { earlier: latest, needsButton: !fn.background && !fn.standard };
}
