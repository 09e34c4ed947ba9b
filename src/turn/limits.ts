import type { TroubleReason } from "../journal/events.ts";
import type { TurnRecord } from "../journal/journal.ts";
import { roundsOf } from "./rounds.ts";

const MAX_ROUNDS = 15;
const MAX_FRUITLESS_ROUNDS = 3;

/** Why the round that the model has just asked for must not run. */
export function limitReached(turn: TurnRecord): TroubleReason | undefined {
  const rounds = roundsOf(turn);
  if (rounds.length > MAX_ROUNDS) return "tool_rounds_exceeded";
  if (rounds.length <= MAX_FRUITLESS_ROUNDS) return undefined;

  const recent = rounds.slice(-MAX_FRUITLESS_ROUNDS - 1);
  const asked = recent.map(({ calls }) => JSON.stringify(calls.map((call) => [call.name, call.arguments])));
  const got = recent.slice(0, -1).map(({ calls }) => JSON.stringify(calls.map((call) => call.result?.response)));
  return new Set(asked).size === 1 && new Set(got).size === 1 ? "repeated_call" : undefined;
}
