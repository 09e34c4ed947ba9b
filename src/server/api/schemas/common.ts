import { z } from "zod";
import type { BotInput } from "../../../bot/schema.ts";
import type { JournalEvent } from "../../../journal/events.ts";

/** What an API key may be allowed to do in its bot. */
export const KEY_SCOPES = [
  "dialogs:read",
  "dialogs:write",
  "reports:read",
  "settings:read",
  "settings:write",
  "clients:erase",
] as const;

/** `team` is the management of people and keys, which no key may do. */
export const scope = z.enum([...KEY_SCOPES, "team"]);
export type Scope = z.infer<typeof scope>;

/**
 * Who may call an operation: anybody; any signed-in person; a person or a key; the server's administrator; a person
 * or key of the bot in the path; or one with this scope in that bot.
 */
export type Access = "public" | "account" | "caller" | "admin" | "member" | Scope;

export interface Operation {
  summary: string;
  access: Access;
  query?: z.ZodType;
  body?: z.ZodType;
  /** Absent when the answer is a stream, which `produces` then names. */
  response?: z.ZodType;
  produces?: string;
}

/** By "METHOD /path". Each `:name` in a path is one URL-encoded segment. */
export type Operations = Record<`${"GET" | "POST" | "PUT" | "DELETE"} /api/${string}`, Operation>;

export const time = z.number().describe("Unix milliseconds");
export const done = z.object({ ok: z.literal(true) });
export const label = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^\P{Cc}*$/u, "must be one line of text");
export const fieldPath = z.array(z.union([z.string(), z.number()])).describe('Such as ["functions", 2, "http", "url"]');
export const inBothLanguages = z.object({ ru: z.string(), en: z.string() });
export const jsonObject = z.record(z.string(), z.unknown());

export const pageQuery = {
  cursor: z.string().max(400).optional().describe("`next` of the page before"),
  limit: z.coerce.number<number>().int().min(1).max(200).default(50),
};
export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next: z.string().optional() });
export const listOf = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item) });

export const journalEvent = z
  .looseObject({ type: z.string(), seq: z.number(), at: time })
  .describe("An event of a dialog's journal, masked, with long payloads cut to text") as unknown as z.ZodType<
  JournalEvent,
  JournalEvent
>;

/** A bot document as it is written: no defaults filled in, and `${NAME}` wherever a secret stands. */
export type WrittenDocument = Partial<BotInput>;
export const botDocument = jsonObject.describe("The keys of bot.yaml") as z.ZodType<WrittenDocument, WrittenDocument>;

export const apiError = z.object({
  code: z.enum([
    "unauthorized",
    "wrong_password",
    "weak_password",
    "forbidden",
    "not_found",
    "invalid_request",
    "invalid_document",
    "edit_conflict",
    "already_exists",
    "link_expired",
    "already_settled",
    "bot_not_running",
    "busy",
    "too_many_attempts",
    "too_large",
    "internal_error",
  ]),
  message: z.string(),
  problems: z
    .array(
      z.object({
        path: fieldPath,
        message: z.string(),
        code: z.enum(["secret_needed", "file_only", "address_not_allowed", "changed_by_other"]).optional(),
      }),
    )
    .optional(),
});
export type ApiError = z.infer<typeof apiError>;
