import type { JournalEvent } from "../../journal/events.ts";

// Each bucket of turn times is a tenth wider than the last, which is how exact a percentile is.
const BUCKET_GROWTH = 1.1;

type Add = (metric: string, value?: number) => void;

const bucketOf = (ms: number) => Math.ceil(Math.log(Math.max(ms, 1)) / Math.log(BUCKET_GROWTH));
export const msOfBucket = (bucket: number) => Math.round(BUCKET_GROWTH ** bucket);

/** Adds what one event counts for. Metrics by function and by time are named "calls/<name>" and "ms/<bucket>". */
export function tally(event: JournalEvent, add: Add): void {
  if ("usage" in event && event.usage) add("tokens", event.usage.input + event.usage.output);
  if ("cost" in event && event.cost) add("cost", event.cost);
  switch (event.type) {
    case "turn_ended":
      add("turns");
      add(`ms/${bucketOf(event.durationMs)}`);
      break;
    case "function_call":
      // A model can invent any number of names.
      if (event.repeatOf || event.error === "function_unavailable") break;
      add(`calls/${event.name}`);
      if (event.success && event.effect === "write") add("actions");
      if (event.blame !== "function") break;
      add("failures");
      add(`failures/${event.name}`);
      break;
    case "call_settled":
      if (event.outcome === "done") add("actions");
      break;
    case "action_claim_unbacked":
      add("claimsCaught");
      break;
    case "model_failed":
    case "delivery_failed":
      add("failures");
      break;
  }
}

/** The same for one side of an A/B split, where only the plain sums are kept. */
export function tallyArm(event: JournalEvent, beginsDialog: boolean, add: Add): void {
  if (beginsDialog) add("dialogs");
  if (event.type === "needs_human") add("handOvers");
  tally(event, (metric, value) => {
    if (!metric.includes("/")) add(metric, value);
  });
}
