import { randomUUID } from "node:crypto";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import {
  type AccountRow,
  deleteTokens,
  findAccount,
  insertAccount,
  setMember,
  setPassword,
  type TokenRow,
} from "../../../store/console/accounts.ts";
import { mustChange, tryWrite } from "../../../store/database.ts";
import { isGuessable } from "../../accounts/guessable.ts";
import { hashPassword, isPassword } from "../../accounts/passwords.ts";
import { findToken, issueToken, LIFETIME_MS } from "../../accounts/tokens.ts";
import { actorOf, SESSION_COOKIE } from "../access.ts";
import { attemptCounter, BROWSER_COOKIE, BROWSER_MARK_MS, markBrowser } from "../attempts.ts";
import { Refused } from "../errors.ts";
import { type Handlers, OK, type Services } from "../handler.ts";
import type { Account } from "../schemas/accounts.ts";

// Having one id, a second administrator cannot be made by a second first-run link.
const ADMINISTRATOR = "admin";

export const accountOf = ({ id, login, name, admin }: AccountRow): Account => ({ id, login, name, admin: admin === 1 });

const spentLink = () => new Refused("link_expired", "This link has been used or has expired; ask for a new one");

const TOO_EASY =
  "This password is easy to guess. Take a few unrelated words; avoid runs of keys, dates, phones and your own name";

function hashNewPassword(password: string, { login, name }: Pick<AccountRow, "login" | "name">): Promise<string> {
  if (isGuessable(password, [login, name])) throw new Refused("weak_password", TOO_EASY);
  return hashPassword(password);
}

export function accountHandlers({ runtime }: Services, app: FastifyInstance) {
  const { db } = runtime;
  const countAttempt = attemptCounter(app);

  async function checkPassword(request: FastifyRequest, login: string, password: string): Promise<AccountRow> {
    const account = await findAccount(db, { login });
    await countAttempt(request, login, account);
    if ((await isPassword(password, account?.password_hash)) && account) return account;
    throw new Refused("wrong_password", "The login or the password is wrong");
  }

  async function signIn({ headers }: FastifyRequest, reply: FastifyReply, account: AccountRow): Promise<Account> {
    const { token } = await issueToken(runtime, "session", { accountId: account.id });
    // TLS ends at a proxy, so the browser's own word says whether it is used.
    const secure = headers.origin?.startsWith("https:") || headers["x-forwarded-proto"] === "https";
    const options = { path: "/", httpOnly: true, sameSite: "strict", secure } as const;
    reply.setCookie(SESSION_COOKIE, token, { ...options, maxAge: LIFETIME_MS.session / 1000 });
    reply.setCookie(BROWSER_COOKIE, markBrowser(account), { ...options, maxAge: BROWSER_MARK_MS / 1000 });
    return accountOf(account);
  }

  const spend = ({ hash }: TokenRow) => mustChange(deleteTokens(db, { hash }));
  const join = ({ bot_id, data }: TokenRow, account_id: string) =>
    setMember(db, { bot_id, account_id, role: JSON.parse(data).role });

  return {
    async "GET /api/session"({ request }) {
      const account = (await actorOf(runtime, request))?.account;
      return { account: account && accountOf(account), needsSetup: !(await findAccount(db, { admin: 1 })) };
    },

    "POST /api/session": async ({ request, reply, body }) =>
      signIn(request, reply, await checkPassword(request, body.login, body.password)),

    async "DELETE /api/session"({ actor, reply }) {
      await db.write([deleteTokens(db, { hash: actor.tokenHash })]);
      reply.clearCookie(SESSION_COOKIE, { path: "/" });
      return OK;
    },

    async "POST /api/accounts"({ request, reply, body: { token, login, name = login, password } }) {
      const link = await findToken(runtime, token, ["setup", "invitation"]);
      if (!link) throw spentLink();
      if (await findAccount(db, { login }))
        throw new Refused("already_exists", "This login is taken; sign in with it, or choose another");
      const isFirst = link.kind === "setup";
      const id = isFirst ? ADMINISTRATOR : randomUUID();
      const password_hash = await hashNewPassword(password, { login, name });
      const account = { id, login, name, password_hash, admin: Number(isFirst) };
      const grant = isFirst ? deleteTokens(db, { kind: "setup" }) : join(link, id);
      if (!(await tryWrite(db, [spend(link), insertAccount(db, account), grant]))) throw spentLink();
      return { account: await signIn(request, reply, account), bot: link.bot_id || undefined };
    },

    async "POST /api/account/invitations"({ actor, body }) {
      const link = await findToken(runtime, body.token, ["invitation"]);
      // An owner who opens the link to look at it neither uses it up nor becomes an operator.
      if (link && actor.rightsIn(link.bot_id)?.role === "owner") return { bot: link.bot_id };
      if (!link || !(await tryWrite(db, [spend(link), join(link, actor.id)]))) throw spentLink();
      return { bot: link.bot_id };
    },

    async "PUT /api/account/password"({ actor, request, reply, body }) {
      const account = await checkPassword(request, actor.account?.login ?? "", body.current);
      const password_hash = await hashNewPassword(body.password, account);
      await db.write(setPassword(db, account.id, password_hash));
      await signIn(request, reply, { ...account, password_hash });
      return OK;
    },
  } satisfies Partial<Handlers>;
}
