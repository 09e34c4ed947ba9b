import type { BotFunction } from "../../functions/function.ts";

const PRETENDED = {
  status: "done",
  simulated: true,
  note: "This is a test: nothing was really sent, made or charged.",
};

export const changesTheOutside = (fn: BotFunction) => fn.effect === "write" && !fn.local;

/** A write to the outside world answers as if it were done. All else, its checks included, runs as it is. */
export function simulateWrites(fn: BotFunction): BotFunction {
  return changesTheOutside(fn) ? { ...fn, lookUp: undefined, run: async () => PRETENDED } : fn;
}
