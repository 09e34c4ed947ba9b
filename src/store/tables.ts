import type { Generated } from "kysely";
import type { ConsoleTables } from "./migrations/002-console.ts";

/** Times are Unix milliseconds, flags are 0 or 1, and JSON is text, so that one query serves both databases. */
export interface Tables extends ConsoleTables {
  /** The journals. `name` and `failed` repeat what is in `data`, for searches. */
  events: {
    id: Generated<number>;
    bot_id: string;
    dialog_id: string;
    seq: number;
    at: number;
    type: string;
    name: string | null;
    failed: number;
    data: string;
  };
  /** An index of the journals. */
  dialogs: {
    id: string;
    bot_id: string;
    user_id: string;
    name: string | null;
    last_at: number;
    last_text: string;
    needs_human: string | null;
    paused_until: number | null;
  };
  /** A handled item loses its `item` and keeps its `key`, which recognises a redelivery. */
  inbox: { id: Generated<number>; key: string; bot_id: string; dialog_id: string; at: number; item: string | null };
  outbox: {
    id: Generated<number>;
    bot_id: string;
    channel: string;
    /** One chat's queue. */
    queue: string;
    dialog_id: string | null;
    at: number;
    parts_sent: Generated<number>;
    data: string;
  };
  /** The messenger's ids of messages that we may edit or get replies to. */
  sent_messages: {
    bot_id: string;
    ref: string;
    queue: string;
    message_id: string;
    dialog_id: string | null;
    at: number;
  };
  jobs: {
    bot_id: string;
    key: string;
    kind: string;
    dialog_id: string | null;
    due_at: number;
    attempts: number;
    lease: string | null;
    leased_until: number;
    data: string;
  };
  records: {
    bot_id: string;
    collection: string;
    key: string;
    owner: string | null;
    version: number;
    at: number;
    value: string;
  };
  /** Totals of the journals' model costs, by day in the bot's zone. */
  spend: { bot_id: string; day: string; cost: number };
}
