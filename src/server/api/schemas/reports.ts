import { z } from "zod";
import { done, journalEvent, label, listOf, type Operations, pageOf, pageQuery, time } from "./common.ts";

const day = z.iso.date().describe("In the bot's time zone, inclusive");

const logFilter = z.object({
  only: z.enum(["errors", "calls", "failed_calls"]).optional(),
  function: z.string().max(64).optional().describe("An exact name"),
  from: day.optional(),
  to: day.optional(),
});

const logEntry = z.object({
  id: z.number(),
  dialog: z.string(),
  client: z.string().optional().describe("The client's name"),
  failed: z.boolean(),
  event: journalEvent,
});

const figures = z.object({
  dialogs: z.number().describe("Active on a day; in a total, the sum of the days"),
  turns: z.number(),
  actions: z.number().describe("Writes that were done"),
  failures: z.number().describe("Faults of functions, models and delivery"),
  claimsCaught: z.number(),
  tokens: z.number(),
  cost: z.number(),
  p95Ms: z.number().optional().describe("Of a turn, to within 10%"),
});

const arm = z.object({
  arm: z.string(),
  dialogs: z.number(),
  turns: z.number(),
  actions: z.number(),
  failures: z.number(),
  claimsCaught: z.number(),
  handOvers: z.number(),
  tokens: z.number(),
  cost: z.number(),
});

const evalCase = z.object({ name: z.string(), yaml: z.string(), at: time });
const evalRun = z.object({
  id: z.string(),
  at: time,
  by: z.string(),
  version: z.number(),
  status: z.enum(["running", "finished", "failed"]),
  error: z.string().optional(),
  passed: z.number(),
  total: z.number(),
  cases: z.array(z.object({ name: z.string(), passed: z.boolean(), failures: z.array(z.string()) })),
});

export type LogFilter = z.infer<typeof logFilter>;
export type LogEntry = z.infer<typeof logEntry>;
export type Figures = z.infer<typeof figures>;
export type Arm = z.infer<typeof arm>;
export type EvalCase = z.infer<typeof evalCase>;
export type EvalRun = z.infer<typeof evalRun>;

export const reportOperations = {
  "GET /api/bots/:bot/logs": {
    summary: "Events of every dialog, newest first",
    access: "reports:read",
    query: logFilter.extend(pageQuery),
    response: pageOf(logEntry),
  },
  "GET /api/bots/:bot/logs.csv": {
    summary: "The same as a CSV file for Excel",
    access: "reports:read",
    query: logFilter.extend({ language: z.enum(["ru", "en"]).default("ru") }),
    produces: "text/csv",
  },
  "GET /api/bots/:bot/overview": {
    summary: "Figures by day, up to today",
    access: "reports:read",
    query: z.object({ days: z.coerce.number<number>().int().min(1).max(366).default(14) }),
    response: z.object({
      days: z.array(figures.extend({ day })),
      total: figures,
      functions: z.array(z.object({ name: z.string(), calls: z.number(), failures: z.number() })),
      arms: z.array(arm).describe("The sides of A/B splits in this period"),
    }),
  },
} satisfies Operations;

export const evalOperations = {
  "POST /api/bots/:bot/dialogs/:dialog/eval-case": {
    summary: "Save a dialog as an eval case; a key also needs dialogs:read",
    access: "settings:write",
    body: z.object({ name: label.optional() }),
    response: evalCase,
  },
  "GET /api/bots/:bot/evals": {
    summary: "Saved eval cases, and the latest runs",
    access: "settings:read",
    response: listOf(evalCase).extend({ runs: z.array(evalRun) }),
  },
  "DELETE /api/bots/:bot/evals/:name": { summary: "Remove a saved case", access: "settings:write", response: done },
  "POST /api/bots/:bot/eval-runs": {
    summary: "Start a run of the bot's cases; follow it in /evals",
    access: "settings:write",
    response: evalRun,
  },
} satisfies Operations;
