// What a bot's own code needs. A bot folder's functions.ts gets this as "sdelano" with nothing installed beside it.
export { z } from "zod";
export { defineFunction, type FunctionDefinition } from "./functions/define-function.ts";
export { Refusal, TemporaryFailure } from "./functions/failures.ts";
export { spoken } from "./functions/formats.ts";
export type { BotFunction, CallContext, Caller, Finding } from "./functions/function.ts";
export type { RecordChange, Records, StoredRecord } from "./functions/services.ts";
export {
  type ClaimContext,
  type ClaimReport,
  findUnbackedClaims,
  type UnbackedClaim,
} from "./language/claims/index.ts";
export type { Language } from "./language/language.ts";
export {
  type ResolvedWhen,
  resolveWhen,
  type UnclearWhen,
  type When,
  type WhenOptions,
} from "./language/when/index.ts";
