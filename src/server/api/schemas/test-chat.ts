import { z } from "zod";
import { journalEvent, jsonObject, type Operations } from "./common.ts";

export const usage = z.object({ input: z.number(), cached: z.number(), output: z.number() });

const modelRequest = z.object({
  provider: z.string(),
  model: z.string(),
  system: z.string(),
  messages: z.array(jsonObject),
  tools: z.array(z.object({ name: z.string(), description: z.string(), parameters: jsonObject })),
});

/** What came of one message or press. */
const exchange = z.object({
  input: z.object({ kind: z.enum(["message", "press", "contact"]), text: z.string() }),
  version: z.number().describe("Of the document that answered"),
  replies: z.array(z.string()),
  buttons: z
    .array(z.object({ label: z.string(), asksForContact: z.boolean() }))
    .describe("Under the last reply; press one by the place of its exchange and its own"),
  events: z.array(journalEvent),
  simulated: z.array(z.string()).describe("The callId of each write that was only pretended"),
  offered: z.array(z.string()),
  withheld: z.array(
    z.object({
      name: z.string(),
      reason: z
        .enum(["off", "role", "topic", "no_model"])
        .describe("topic: its group was not opened; no_model: the answer needed no model request"),
    }),
  ),
  usage,
  cost: z.number().optional().describe("Absent when the model has no prices"),
  durationMs: z.number(),
  requests: z.array(modelRequest).describe("As the model got them; kept for the last ten exchanges"),
});

const testChat = z.object({
  role: z.string(),
  roles: z.array(z.string()).describe("The roles that this bot knows"),
  exchanges: z.array(exchange),
  suggestions: z.array(z.string()).describe("Things to try, from the functions' examples and the FAQ"),
});

const testInput = z.union([
  z.strictObject({ text: z.string().trim().min(1).max(4000) }),
  z.strictObject({ press: z.object({ exchange: z.int().min(0), button: z.int().min(0) }) }),
  z.strictObject({ phone: z.string().min(5).max(30).describe("Shared as the client's own, verified contact") }),
]);

export type TestExchange = z.infer<typeof exchange>;
export type TestChat = z.infer<typeof testChat>;
export type TestInput = z.infer<typeof testInput>;
export type SeenModelRequest = z.infer<typeof modelRequest>;

export const testChatOperations = {
  "GET /api/bots/:bot/test-chat": {
    summary: "The caller's own test chat. It outlives edits: the next message meets the new version",
    access: "settings:write",
    response: testChat,
  },
  "PUT /api/bots/:bot/test-chat": {
    summary: "Start the test chat afresh, as a role",
    access: "settings:write",
    body: z.object({ role: z.string().min(1).max(64).default("client") }),
    response: testChat,
  },
  "POST /api/bots/:bot/test-chat/messages": {
    summary: "Write, press a button or share a phone, and wait for the turn. Writes to the outside are simulated",
    access: "settings:write",
    body: testInput,
    response: exchange,
  },
} satisfies Operations;
