export { armMetrics } from "./arms.ts";
export { parseCases, readCases } from "./cases.ts";
export { diagnose } from "./doctor/index.ts";
export { runEvals } from "./run.ts";
export { caseFromJournal } from "./save-case.ts";
