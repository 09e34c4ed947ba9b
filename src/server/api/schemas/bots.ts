import { z } from "zod";
import { memberRole } from "./accounts.ts";
import {
  botDocument,
  done,
  fieldPath,
  label,
  listOf,
  type Operations,
  pageOf,
  pageQuery,
  scope,
  time,
} from "./common.ts";

const channelState = z.object({
  name: z.string(),
  mode: z.enum(["webhook", "polling", "direct"]),
  lastContactAt: time.optional(),
  lastUpdateAt: time.optional(),
  failingSince: time.optional(),
  error: z.string().optional(),
});

const botSummary = z.object({
  id: z.string(),
  name: z.string(),
  timezone: z.string(),
  role: memberRole.optional().describe("Absent for an API key"),
  scopes: z.array(scope).describe("What the caller may do here; an operator has dialogs:read and dialogs:write"),
  version: z.number(),
  origin: z.enum(["file", "console"]),
  status: z.enum(["running", "stopped", "broken", "absent"]).describe("absent: the server was not given its folder"),
  problem: z.string().optional().describe("Why it is broken"),
  attention: z.object({
    dialogs: z.number().describe("Marked answer by hand"),
    alerts: z.number().describe("Not yet read"),
    channels: z.number().describe("Failing now"),
  }),
  checklist: z.object({
    model: z.boolean().describe("It has a real model, not only `rules`"),
    messenger: z.boolean(),
    firstDialog: z.boolean(),
  }),
  channels: z.array(channelState),
});

const versionNumber = z.int32().positive();

const change = z.object({
  path: z.array(z.string()).describe('A function goes by its name: ["functions", "cancel_order", "http", "url"]'),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
});

const version = z.object({
  version: z.number(),
  at: time,
  author: z.string().describe("A person's or key's name; empty for the file"),
  kind: z.enum(["file", "created", "edit", "restore", "upload"]),
  note: z.string().optional().describe("The version restored, the file uploaded or removed, or the secrets entered"),
  changes: z.array(change),
});

const documentState = z.object({
  version: z.number(),
  document: botDocument,
  secrets: z.array(z.object({ name: z.string(), path: fieldPath, from: z.enum(["file", "console", "missing"]) })),
  conflicts: z
    .array(z.object({ path: z.array(z.string()), file: z.unknown().optional(), console: z.unknown().optional() }))
    .describe("Keys that changed in the file after the console had changed them; the console's value stayed"),
});

/**
 * Type a secret straight into its field (`apiKey: "sk-…"`, `Authorization: "Bearer …"`): the server encrypts it and
 * leaves a `${NAME}` there. Send that `${NAME}` back to keep it. `secrets` is for a `${NAME}` of your own, as in a URL.
 */
export const draft = z.object({
  document: botDocument,
  secrets: z.record(z.string(), z.string().min(1).max(20_000)).optional(),
});

const file = z.object({
  path: z.string(),
  uploaded: z.boolean().describe("False for a file of the bot's folder, which the console cannot remove"),
  size: z.number().optional(),
  at: time.optional(),
});
const template = z.object({ id: z.string(), name: z.string(), summary: z.string() });

export type BotSummary = z.infer<typeof botSummary>;
export type Change = z.infer<typeof change>;
export type Version = z.infer<typeof version>;
export type DocumentState = z.infer<typeof documentState>;
export type Draft = z.infer<typeof draft>;

export const botOperations = {
  "GET /api/templates": { summary: "What a new bot can start from", access: "account", response: listOf(template) },
  "GET /api/bots": { summary: "The caller's bots", access: "caller", response: listOf(botSummary) },
  "POST /api/bots": {
    summary: "Create a bot, empty or from a template",
    access: "admin",
    body: z.object({ name: label, template: z.string().max(100).optional(), id: z.string().max(64).optional() }),
    response: botSummary,
  },
  "GET /api/bots/:bot": { summary: "One bot", access: "member", response: botSummary },
  "DELETE /api/bots/:bot": {
    summary: "Delete a bot with all its data; one from a folder must first be taken off the server's command line",
    access: "admin",
    response: done,
  },
  "GET /api/bots/:bot/document": { summary: "The bot's document", access: "settings:read", response: documentState },
  "PUT /api/bots/:bot/document": {
    summary: "Save the document. What others saved since `baseVersion` is kept; a key that both changed gives 409",
    access: "settings:write",
    body: draft.extend({
      baseVersion: versionNumber,
      onConflict: z.enum(["refuse", "mine", "theirs"]).default("refuse").describe("Whose value such a key keeps"),
    }),
    response: documentState,
  },
  "POST /api/bots/:bot/conflicts": {
    summary: "Settle the conflicts between the file and the console",
    access: "settings:write",
    body: z.object({ keep: z.enum(["console", "file"]) }),
    response: documentState,
  },
  "GET /api/bots/:bot/versions": {
    summary: "Who changed what, newest first; with `function`, that function's history",
    access: "settings:read",
    query: z.object({ ...pageQuery, function: z.string().max(64).optional() }),
    response: pageOf(version),
  },
  "GET /api/bots/:bot/versions/:version": {
    summary: "One version with its document",
    access: "settings:read",
    response: version.extend({ document: botDocument }),
  },
  "POST /api/bots/:bot/versions/:version/restore": {
    summary: "Save an old version as a new one; with `function`, only that function",
    access: "settings:write",
    body: z.object({ baseVersion: versionNumber, function: z.string().max(64).optional() }),
    response: documentState,
  },
  "GET /api/bots/:bot/files": { summary: "The knowledge files", access: "settings:read", response: listOf(file) },
  "PUT /api/bots/:bot/files/:name": {
    summary: "Upload or replace knowledge/<name>: .txt, .md, .csv or .xlsx, up to 5 MB",
    access: "settings:write",
    body: z.object({ base64: z.base64() }),
    response: file,
  },
  "DELETE /api/bots/:bot/files/:name": {
    summary: "Remove the uploaded knowledge/<name>",
    access: "settings:write",
    response: done,
  },
} satisfies Operations;
