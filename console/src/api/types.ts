export type { Guard } from "../../../src/bot/function-schema.ts";
export type { EventType, JournalEvent, TroubleReason } from "../../../src/journal/events.ts";
export type * from "../../../src/server/api/schemas/index.ts";
