import { setTimeout as sleep } from "node:timers/promises";

/** Waits, but no longer than until the signal aborts. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  if (ms > 0) await sleep(ms, undefined, { signal }).catch(() => {});
}

/** Runs `step` again and again until the signal aborts. Each run gives the pause before the next, in milliseconds. */
export async function repeat(signal: AbortSignal, firstPauseMs: number, step: () => Promise<number>): Promise<void> {
  await pause(firstPauseMs, signal);
  while (!signal.aborted) await pause(await step(), signal);
}
