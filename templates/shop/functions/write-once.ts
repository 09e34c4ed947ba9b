import type { CallContext, RecordChange } from "sdelano";

interface Plan<Result> {
  changes: RecordChange[];
  result: Result;
}

/**
 * Stores a write together with its result, so that a repeat under the same key only returns that result.
 * This is what lets a function say `idempotent: true`.
 */
export async function writeOnce<Result>(context: CallContext, plan: () => Promise<Plan<Result>>): Promise<Result> {
  const { records, idempotencyKey: key, caller, signal } = context;
  for (;;) {
    const earlier = await records.get<Result>("shop_writes", key);
    if (earlier) return earlier.value;

    const { changes, result } = await plan();
    signal.throwIfAborted();
    const receipt = { collection: "shop_writes", key, value: result, owner: caller.user, ifVersion: 0 };
    // False means that somebody changed these records first, so the plan is made again.
    if (await records.apply([...changes, receipt])) return result;
  }
}
