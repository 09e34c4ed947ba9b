import { z } from "zod";
import { done, KEY_SCOPES, label, listOf, type Operations, time } from "./common.ts";

export const memberRole = z.enum(["owner", "operator"]);
const login = label.toLowerCase().describe("An email address or any name");
const anyPassword = z.string().max(200);
const newPassword = anyPassword.min(8);
const linkToken = z.string().max(100).describe("What follows # in a first-run link or an invitation");

const account = z.object({
  id: z.string(),
  login: z.string(),
  name: z.string(),
  admin: z.boolean().describe("The server's administrator owns every bot, and may add and delete bots"),
});
const member = account.extend({ role: memberRole });
const apiKey = z.object({
  id: z.string(),
  name: z.string(),
  scopes: z.array(z.enum(KEY_SCOPES)),
  createdAt: time,
  createdBy: z.string(),
});

export type Account = z.infer<typeof account>;
export type MemberRole = z.infer<typeof memberRole>;
export type ApiKey = z.infer<typeof apiKey>;

export const accountOperations = {
  "GET /api/session": {
    summary: "Who is signed in, if anybody",
    access: "public",
    response: z.object({
      account: account.optional(),
      needsSetup: z.boolean().describe("No account exists yet: open the link that `sdelano serve` printed"),
    }),
  },
  "POST /api/session": {
    summary: "Sign in",
    access: "public",
    body: z.object({ login, password: anyPassword }),
    response: account,
  },
  "DELETE /api/session": { summary: "Sign out", access: "account", response: done },
  "POST /api/accounts": {
    summary: "Create an account by a one-time link (/setup#token or /join#token), and sign in",
    access: "public",
    body: z.object({ token: linkToken, login, name: label.optional(), password: newPassword }),
    response: z.object({ account, bot: z.string().optional().describe("The bot to open") }),
  },
  "POST /api/account/invitations": {
    summary: "Accept an invitation with the account that is signed in",
    access: "account",
    body: z.object({ token: linkToken }),
    response: z.object({ bot: z.string() }),
  },
  "PUT /api/account/password": {
    summary: "Change the password, which ends the account's other sessions",
    access: "account",
    body: z.object({ current: anyPassword, password: newPassword }),
    response: done,
  },
  "GET /api/bots/:bot/members": { summary: "The bot's accounts", access: "team", response: listOf(member) },
  "PUT /api/bots/:bot/members/:account": {
    summary: "Change a member's role",
    access: "team",
    body: z.object({ role: memberRole }),
    response: done,
  },
  "DELETE /api/bots/:bot/members/:account": {
    summary: "Remove a member, with the keys and invitations that they made",
    access: "team",
    response: done,
  },
  "POST /api/bots/:bot/invitations": {
    summary: "Make a one-time link that lets a person join the bot",
    access: "team",
    body: z.object({ role: memberRole }),
    response: z.object({ path: z.string().describe("/join#token"), expiresAt: time }),
  },
  "GET /api/bots/:bot/keys": { summary: "The bot's API keys", access: "team", response: listOf(apiKey) },
  "POST /api/bots/:bot/keys": {
    summary: "Make an API key, which is shown this once",
    access: "team",
    body: z.object({ name: label, scopes: z.array(z.enum(KEY_SCOPES)).min(1).max(20) }),
    response: apiKey.extend({ key: z.string() }),
  },
  "DELETE /api/bots/:bot/keys/:key": { summary: "Revoke an API key", access: "team", response: done },
} satisfies Operations;
