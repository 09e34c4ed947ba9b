import { isDeepStrictEqual } from "node:util";
import type { TroubleReason } from "../journal/events.ts";
import type { Call, TurnRecord } from "../journal/journal.ts";
import { roundsOf } from "./rounds.ts";

const MAX_ROUNDS = 15;
const MAX_FRUITLESS_ROUNDS = 3;

const askedFor = (call: Call) => JSON.stringify([call.name, call.arguments]);

/** Why the round that the model has just asked for must not run. */
export function limitReached(turn: TurnRecord): TroubleReason | undefined {
  const rounds = roundsOf(turn);
  if (rounds.length > MAX_ROUNDS) return "tool_rounds_exceeded";
  if (rounds.length <= MAX_FRUITLESS_ROUNDS) return undefined;

  // Not only the same round again: a model also goes round in a circle of two or three calls.
  const isNothingNew = (call: Call) => {
    const twin = turn.calls.slice(0, turn.calls.indexOf(call)).findLast((other) => askedFor(other) === askedFor(call));
    return twin !== undefined && (!call.result || isDeepStrictEqual(twin.result?.response, call.result.response));
  };
  return rounds.slice(-MAX_FRUITLESS_ROUNDS).every(({ calls }) => calls.every(isNothingNew))
    ? "repeated_call"
    : undefined;
}
