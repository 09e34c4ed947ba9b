import { z } from "zod";
import { done, journalEvent, jsonObject, label, listOf, type Operations, pageOf, pageQuery, time } from "./common.ts";

const dialog = z.object({
  id: z.string().describe('Within the bot, like "max:501"; URL-encode it in a path'),
  user: z.string(),
  name: z.string().optional(),
  lastAt: time,
  lastText: z.string(),
  needsHuman: z.string().optional().describe("Why it is marked answer by hand: the reason of its needs_human event"),
  paused: z.boolean(),
  pausedUntil: time.optional(),
});

const conversation = z.object({
  dialog,
  phone: z.string().optional().describe("Verified by the messenger"),
  events: z.array(journalEvent).describe("Oldest first"),
  hasEarlier: z.boolean(),
  unsettled: z
    .array(z.object({ callId: z.string(), name: z.string(), request: z.unknown(), at: time }))
    .describe("Writes whose outcome is still unknown"),
});

const alert = z.object({
  id: z.string(),
  at: time,
  kind: z.string(),
  title: z.string(),
  text: z.string().describe("In the bot's language"),
  read: z.boolean(),
});

const storedRecord = z.object({ key: z.string(), at: time, owner: z.string().optional(), value: jsonObject });
const seq = z.coerce
  .number<number>()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export type Dialog = z.infer<typeof dialog>;
export type Conversation = z.infer<typeof conversation>;
export type BotRecord = z.infer<typeof storedRecord>;

export const dialogOperations = {
  "GET /api/bots/:bot/dialogs": {
    summary: "Dialogs, latest first",
    access: "dialogs:read",
    query: z.object({
      ...pageQuery,
      search: z.string().max(200).optional().describe("Beginnings of words, a name, a number or a phone"),
      filter: z.enum(["all", "needs_human", "paused"]).default("all"),
    }),
    response: pageOf(dialog),
  },
  "GET /api/bots/:bot/live": {
    summary: 'Server-sent events: "dialog" with the data {"id"} whenever one changes, and "bot" when the settings do',
    access: "dialogs:read",
    produces: "text/event-stream",
  },
  "GET /api/bots/:bot/dialogs/:dialog": {
    summary: "A conversation: its latest events, those before a `seq`, or those after one",
    access: "dialogs:read",
    query: z.object({
      before: seq.optional(),
      after: seq.optional(),
      limit: z.coerce.number<number>().int().min(1).max(1000).default(300),
    }),
    response: conversation,
  },
  "POST /api/bots/:bot/dialogs/:dialog/reply": {
    summary: "Reply as an operator, which pauses the bot in this dialog",
    access: "dialogs:write",
    body: z.object({
      text: z.string().trim().min(1).max(16_000),
      key: label.optional().describe("A request repeated with this key sends nothing twice"),
    }),
    response: done,
  },
  "POST /api/bots/:bot/dialogs/:dialog/pause": { summary: "Pause the bot", access: "dialogs:write", response: done },
  "POST /api/bots/:bot/dialogs/:dialog/resume": { summary: "Resume the bot", access: "dialogs:write", response: done },
  "POST /api/bots/:bot/dialogs/:dialog/handled": {
    summary: "Take off the mark answer by hand",
    access: "dialogs:write",
    response: done,
  },
  "POST /api/bots/:bot/dialogs/:dialog/calls/:call/settle": {
    summary: "Say whether a write with an unknown outcome was done; the client is told",
    access: "dialogs:write",
    body: z.object({ done: z.boolean() }),
    response: done,
  },
  "DELETE /api/bots/:bot/clients/:user": {
    summary: "Erase a client: dialogs, queued messages, reminders, records and alerts",
    access: "clients:erase",
    response: done,
  },
  "GET /api/bots/:bot/alerts": {
    summary: "The bell, newest first",
    access: "dialogs:read",
    response: listOf(alert).extend({ unread: z.number() }),
  },
  "POST /api/bots/:bot/alerts/read": {
    summary: "Mark alerts as read: these, or all",
    access: "dialogs:write",
    body: z.object({ ids: z.array(z.string().max(400)).max(200).optional() }),
    response: done,
  },
  "GET /api/bots/:bot/records/:collection": {
    summary: "Records of a built-in store (orders, bookings, leads or payments), latest change first",
    access: "dialogs:read",
    query: z.object({
      ...pageQuery,
      fromKey: z.string().max(200).optional().describe("List by key from this one. A booking's starts with its date"),
    }),
    response: pageOf(storedRecord),
  },
  "POST /api/bots/:bot/link-codes": {
    summary: "A one-time code that a member of staff sends to the bot to link their messenger account",
    access: "team",
    body: z.object({
      role: z.string().min(1).max(64).default("operator"),
      alerts: z.boolean().default(true),
      group: z.boolean().default(false).describe("For the managers' group, where the code is then posted"),
    }),
    response: z.object({ code: z.string(), command: z.string().describe("What to send"), expiresAt: time }),
  },
  "GET /api/bots/:bot/linked-staff": {
    summary: "Staff who linked their account with a code; the others are under `staff` in the document",
    access: "settings:read",
    response: listOf(
      z.object({ user: z.string(), name: z.string().optional(), role: z.string(), alerts: z.boolean() }),
    ).extend({ groups: z.array(z.object({ id: z.string(), linked: z.boolean(), removed: z.boolean() })) }),
  },
  "DELETE /api/bots/:bot/linked-staff/:user": { summary: "Unlink a person or a group", access: "team", response: done },
} satisfies Operations;
