import { z } from "zod";
import { guardSchema } from "../../../bot/function-schema.ts";
import { draft } from "./bots.ts";
import { inBothLanguages, jsonObject, listOf, type Operations, time } from "./common.ts";
import { usage } from "./test-chat.ts";

const advice = z.object({
  severity: z.enum(["error", "warning", "info"]),
  code: z.string(),
  message: inBothLanguages,
  fix: inBothLanguages,
  function: z.string().optional(),
});

const readyFunction = z.object({
  name: z.string(),
  description: z.string(),
  effect: z.enum(["read", "write"]),
  parameters: jsonObject,
  tokens: z.number().describe("About how many it adds to each model request"),
});

/** A function as it runs. To change one, edit its entry under `functions` in the document, or add one by its name. */
const botFunction = readyFunction.extend({
  kind: z.enum(["http", "code", "integration", "standard"]),
  integration: z.string().optional(),
  active: z.boolean(),
  roles: z.array(z.string()).optional(),
  confirm: z.union([z.boolean(), z.string()]),
  guards: z.array(guardSchema),
  timeoutSeconds: z.number(),
  examples: z.array(z.string()).describe("A list in the function's entry replaces these"),
  health: z.object({
    state: z.enum(["unused", "ok", "unstable", "broken"]).describe("broken: its last three runs failed"),
    calls: z.number().describe("In the last 7 days"),
    failures: z.number().describe("In the last 7 days, by the function's own fault"),
    lastCallAt: time.optional(),
    lastError: z.string().optional(),
  }),
  advice: z.array(advice),
});

const integration = z.object({
  id: z.string().describe("Its key under `integrations` in the document"),
  title: inBothLanguages,
  summary: inBothLanguages,
  settings: jsonObject.describe("JSON Schema; a field may have `secret: true`, or `fileOnly: true` (not editable)"),
  connected: z.boolean(),
  functions: z.array(readyFunction).describe("Known once it is connected; add { name } under `functions` to use one"),
});

const trial = z.object({
  outcome: z.enum(["done", "refused", "unknown"]),
  simulated: z.boolean(),
  request: z.unknown(),
  response: z.unknown(),
  error: z.string().optional(),
  blame: z.enum(["client", "function"]).optional().describe("Whose fault a failure is"),
  detail: z.string().optional(),
  receipt: z.string().optional(),
  durationMs: z.number(),
});

const check = z.object({
  ok: z.boolean(),
  detail: z.string().describe("What was found, or the cause"),
  durationMs: z.number(),
});
const withDraft = z.object({ draft: draft.optional().describe("Try this unsaved document instead of the saved one") });

export type Advice = z.infer<typeof advice>;
export type ReadyFunction = z.infer<typeof readyFunction>;
export type FunctionState = z.infer<typeof botFunction>;
export type IntegrationState = z.infer<typeof integration>;
export type Trial = z.infer<typeof trial>;
export type Check = z.infer<typeof check>;

export const functionOperations = {
  "GET /api/bots/:bot/functions": {
    summary: "The bot's functions with health, token cost and advice. The call log is /logs?function=…&only=calls",
    access: "settings:read",
    response: listOf(botFunction).extend({ advice: z.array(advice).describe("About the bot as a whole") }),
  },
  "GET /api/bots/:bot/catalog": {
    summary: "Ready-made functions and integrations, and the JSON Schema of the whole document",
    access: "settings:read",
    response: z.object({
      standard: z.array(readyFunction),
      integrations: z.array(integration),
      documentSchema: jsonObject,
    }),
  },
  "POST /api/bots/:bot/functions/:name/trial": {
    summary: "Run one function, past its guards and confirmation. A write to the outside is simulated unless `real`",
    access: "settings:write",
    body: withDraft.extend({ arguments: jsonObject.default({}), real: z.boolean().default(false) }),
    response: trial,
  },
  "POST /api/bots/:bot/checks/models/:index": {
    summary: "Ask a model, by its place in `models` or as `strong`, to make one function call",
    access: "settings:write",
    body: withDraft,
    response: check.extend({ callsFunctions: z.boolean(), usage: usage.optional() }),
  },
  "POST /api/bots/:bot/checks/channels/:name": {
    summary: "Check a messenger's token; `detail` is the bot's name there",
    access: "settings:write",
    body: withDraft,
    response: check,
  },
  "POST /api/bots/:bot/checks/integrations/:name": {
    summary: "Test an integration's connection, with a preview of what it read if it has one",
    access: "settings:write",
    body: withDraft,
    response: check.extend({
      functions: z.array(readyFunction),
      preview: z.object({ columns: z.array(z.string()), rows: z.array(z.array(z.string())) }).optional(),
    }),
  },
} satisfies Operations;
