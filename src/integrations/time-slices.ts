import { setImmediate as nextTick } from "node:timers/promises";

const SLICE_MS = 5;

/** Long work awaits this between its steps. Every few milliseconds it lets dialogs have the event loop. */
export type Breather = () => Promise<void> | undefined;

export function timeSlices(signal?: AbortSignal): Breather {
  let sliceEnd = 0;
  return () => {
    if (performance.now() < sliceEnd) return undefined;
    return nextTick(undefined, { signal }).then(() => {
      sliceEnd = performance.now() + SLICE_MS;
    });
  };
}
