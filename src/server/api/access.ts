import type { FastifyRequest } from "fastify";
import type { Runtime } from "../../runtime/runtime.ts";
import { type AccountRow, findAccount, membershipsOf } from "../../store/console/accounts.ts";
import { readBot } from "../../store/console/bots.ts";
import { findToken } from "../accounts/tokens.ts";
import { found, Refused } from "./errors.ts";
import type { MemberRole } from "./schemas/accounts.ts";
import { type Access, type Scope, scope } from "./schemas/common.ts";

export const SESSION_COOKIE = "sdelano_session";
const CSRF_HEADER = "x-sdelano-console";
const SCOPES_OF: Record<MemberRole, Scope[]> = { owner: scope.options, operator: ["dialogs:read", "dialogs:write"] };

/** A signed-in person, or an API key. */
export interface Actor {
  id: string;
  /** What changes are signed with. */
  name: string;
  account?: AccountRow;
  tokenHash: string;
  rightsIn(botId: string): { role?: MemberRole; scopes: Scope[] } | undefined;
}

export async function actorOf(runtime: Runtime, { headers, cookies }: FastifyRequest): Promise<Actor | undefined> {
  // A proxy in front may add credentials of another scheme, which are not ours to read.
  const bearer = headers.authorization?.match(/^Bearer (\S+)$/i)?.[1];
  const token = await findToken(runtime, bearer ?? cookies[SESSION_COOKIE], [bearer ? "key" : "session"]);
  if (!token) return undefined;
  const tokenHash = token.hash;
  if (bearer) {
    const { name, scopes } = JSON.parse(token.data) as { name: string; scopes: Scope[] };
    const rightsIn = (botId: string) => (botId === token.bot_id ? { scopes } : undefined);
    return { id: tokenHash, name: `API: ${name}`, tokenHash, rightsIn };
  }

  const account = await findAccount(runtime.db, { id: token.account_id });
  if (!account) return undefined;
  const memberships = await membershipsOf(runtime.db, account.id);
  const rightsIn = (botId: string) => {
    const role = account.admin ? "owner" : memberships.find(({ bot_id }) => bot_id === botId)?.role;
    return role && { role, scopes: SCOPES_OF[role] };
  };
  return { id: account.id, name: account.name, account, tokenHash, rightsIn };
}

function isAllowed(actor: Actor, access: Exclude<Access, "public">, botId: string): boolean {
  if (access === "caller") return true;
  if (access === "account") return actor.account !== undefined;
  if (access === "admin") return Boolean(actor.account?.admin);
  const rights = actor.rightsIn(botId);
  return rights !== undefined && (access === "member" || rights.scopes.includes(access));
}

/** Decides from the headers and the path alone, so that it can run before the body is read. */
export async function admit(
  runtime: Runtime,
  request: FastifyRequest,
  access: Exclude<Access, "public">,
): Promise<Actor> {
  const actor = await actorOf(runtime, request);
  if (!actor) throw new Refused("unauthorized", "Sign in, or send an API key as Authorization: Bearer <key>");
  // Another site can make a browser send its cookie, but not a header of our own.
  if (actor.account && !["GET", "HEAD"].includes(request.method) && !request.headers[CSRF_HEADER])
    throw new Refused("forbidden", "A request that is signed in by cookie needs the header X-Sdelano-Console: 1");

  const { bot = "" } = request.params as { bot?: string };
  if (!isAllowed(actor, access, bot))
    throw new Refused("forbidden", `This needs the right "${access}"${bot && " in this bot"}`);
  if (bot) found(await readBot(runtime.db, bot), "bot");
  return actor;
}
