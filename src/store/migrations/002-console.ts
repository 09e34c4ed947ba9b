import { type ColumnDataType, type Kysely, sql } from "kysely";
import type { DatabaseKind } from "../database.ts";
import { required } from "./001-core.ts";

export interface ConsoleTables {
  accounts: { id: string; login: string; name: string; password_hash: string; admin: number };
  members: { bot_id: string; account_id: string; role: "owner" | "operator" };
  /** Sessions, one-time links and API keys, by their hash. `account_id` is whose it is, or who made it. */
  tokens: {
    hash: string;
    kind: "session" | "setup" | "invitation" | "key";
    account_id: string;
    bot_id: string;
    at: number;
    expires_at: number;
    data: string;
  };
  /** `file_document` is the file as it was last merged. `template` is null for a bot from a folder or from code. */
  bots: { id: string; version: number; template: string | null; file_document: string; conflicts: string };
  bot_versions: {
    bot_id: string;
    version: number;
    at: number;
    author: string;
    kind: "file" | "created" | "edit" | "restore" | "upload";
    note: string;
    document: string;
  };
  /** A secret is saved for one destination: its field, and the hosts that it is sent to. */
  bot_secrets: { bot_id: string; name: string; destination: string; sealed: string };
  bot_files: { bot_id: string; path: string; size: number; at: number; base64: string };
  /** Journals that have grown since they were indexed. */
  unindexed: { dialog_id: string; seq: number };
  /** Search words. Events up to `counted_seq` are in `totals`, and those up to `closed_seq` will not be masked later. */
  dialog_index: {
    dialog_id: string;
    bot_id: string;
    last_at: number;
    counted_seq: number;
    closed_seq: number;
    words: string;
  };
  /** Sums over the journals, by day in the bot's zone. */
  totals: { bot_id: string; day: string; metric: string; value: number };
}

export async function up(db: Kysely<unknown>, _kind: DatabaseKind): Promise<void> {
  const table = (name: string, key: string[], columns: Record<string, ColumnDataType>) =>
    Object.entries(columns).reduce(
      (builder, [column, type]) => builder.addColumn(column, type, required),
      db.schema.createTable(name).addPrimaryKeyConstraint(`${name}_key`, key as never[]),
    );
  const index = (name: string, on: string, columns: string[]) => db.schema.createIndex(name).on(on).columns(columns);
  const hasFailed = sql<boolean>`failed = 1`;

  const steps = [
    table("accounts", ["id"], { id: "text", login: "text", name: "text", password_hash: "text", admin: "integer" }),
    index("accounts_by_login", "accounts", ["login"]).unique(),
    table("members", ["bot_id", "account_id"], { bot_id: "text", account_id: "text", role: "text" }),
    table("tokens", ["hash"], {
      hash: "text",
      kind: "text",
      account_id: "text",
      bot_id: "text",
      at: "bigint",
      expires_at: "bigint",
      data: "text",
    }),
    table("bots", ["id"], { id: "text", version: "integer", file_document: "text", conflicts: "text" }).addColumn(
      "template",
      "text",
    ),
    table("bot_versions", ["bot_id", "version"], {
      bot_id: "text",
      version: "integer",
      at: "bigint",
      author: "text",
      kind: "text",
      note: "text",
      document: "text",
    }),
    table("bot_secrets", ["bot_id", "name", "destination"], {
      bot_id: "text",
      name: "text",
      destination: "text",
      sealed: "text",
    }),
    table("bot_files", ["bot_id", "path"], {
      bot_id: "text",
      path: "text",
      size: "integer",
      at: "bigint",
      base64: "text",
    }),
    table("unindexed", ["dialog_id", "seq"], { dialog_id: "text", seq: "integer" }),
    table("dialog_index", ["dialog_id"], {
      dialog_id: "text",
      bot_id: "text",
      last_at: "bigint",
      counted_seq: "integer",
      closed_seq: "integer",
      words: "text",
    }),
    index("dialog_index_by_bot", "dialog_index", ["bot_id"]),
    table("totals", ["bot_id", "day", "metric"], {
      bot_id: "text",
      day: "text",
      metric: "text",
      value: "double precision",
    }),

    // Every turn pays for an index of all events, so there is one; the others hold only the rows that they are for.
    index("events_by_time", "events", ["bot_id", "at", "id"]),
    index("events_failed", "events", ["bot_id", "at", "id"]).where(hasFailed),
    index("events_of_calls", "events", ["bot_id", "at", "id"]).where(sql<boolean>`type = 'function_call'`),
    index("events_by_function", "events", ["bot_id", "name", "at", "id"]).where(sql<boolean>`name is not null`),
    index("events_failed_by_function", "events", ["bot_id", "name", "at", "id"]).where(hasFailed),
    index("dialogs_needing_human", "dialogs", ["bot_id", "last_at"]).where(sql<boolean>`needs_human is not null`),
    index("dialogs_paused", "dialogs", ["bot_id", "last_at"]).where(sql<boolean>`paused_until is not null`),
    index("records_by_time", "records", ["bot_id", "collection", "at", "key"]),
  ];
  for (const step of steps) await step.execute();
}
