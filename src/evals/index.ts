export { type ArmMetrics, armMetrics } from "./arms.ts";
export { type EvalCase, parseCases, readCases } from "./cases.ts";
export { diagnose, type Finding } from "./doctor/index.ts";
export { type EvalReport, runEvals } from "./run.ts";
export { caseFromJournal } from "./save-case.ts";
