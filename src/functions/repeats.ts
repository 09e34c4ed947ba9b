import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { MINUTE_MS } from "../durations.ts";
import type { Arguments } from "../journal/events.ts";
import { type Call, isAnswered } from "../journal/journal.ts";
import { isObject } from "../net/json.ts";
import type { BotFunction } from "./function.ts";
import type { Intent } from "./run.ts";
import type { CallScope } from "./scope.ts";

const REPEAT_WINDOW_MS = 10 * MINUTE_MS;

export interface Repeat {
  earlier: Call;
  /** The client may really want it twice, so ask. Otherwise the earlier result is returned. */
  needsButton: boolean;
}

const withSortedKeys = (_key: string, value: unknown) =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Salted, and too short to give a card's number back. */
export function fingerprintOf({ request, key }: Intent): string {
  return createHash("sha256")
    .update(key + JSON.stringify(request, withSortedKeys))
    .digest("hex")
    .slice(0, 8);
}

const asksTheSame = (one: Call, other: Call) =>
  one.name === other.name && isDeepStrictEqual(one.arguments, other.arguments);

function isSameWrite(earlier: Call, call: Call, request: Arguments): boolean {
  if (earlier.name !== call.name || !earlier.intent) return false;
  if (earlier.turn === call.turn && asksTheSame(earlier, call)) return true;
  return earlier.intent.fingerprint === fingerprintOf({ request, key: earlier.intent.key });
}

/** Whether a write leaves those before it as they were, so that doing one of them again would double it. */
function changesNothingSince({ bot, journal }: CallScope, write: Call, call: Call): boolean {
  // A note to staff or a CRM card undoes nothing.
  if (write.intent?.background || bot.functions.get(write.name)?.standard) return true;
  // The model is asking for a whole round again, this write included.
  return journal.turn.calls.some((other) => other !== call && !isAnswered(other) && asksTheSame(other, write));
}

/** The earlier write that this one would double. */
export function findRepeat(scope: CallScope, fn: BotFunction, call: Call, request: Arguments): Repeat | undefined {
  if (fn.effect !== "write") return undefined;
  const { writes } = scope.journal;

  const unsettled = writes.findLast(
    (write) => write.result?.outcome === "unknown" && isSameWrite(write, call, request),
  );
  if (unsettled) return { earlier: unsettled, needsButton: false };

  const latest = writes.findLast(
    (write) =>
      write.result?.outcome !== "refused" &&
      (isSameWrite(write, call, request) || !changesNothingSince(scope, write, call)),
  );
  if (!latest?.intent || !isSameWrite(latest, call, request)) return undefined;
  if (latest.turn === call.turn) return { earlier: latest, needsButton: false };
  if (scope.now() - (latest.result ?? latest.intent).at > REPEAT_WINDOW_MS) return undefined;
  return { earlier: latest, needsButton: !fn.background && !fn.standard };
}
