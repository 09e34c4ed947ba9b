import { createLinkCode, listLinkedStaff, unlinkStaff } from "../../../runtime/people/api.ts";
import {
  deleteMember,
  deleteTokens,
  liveTokens,
  membersOf,
  setMember,
  type TokenRow,
} from "../../../store/console/accounts.ts";
import { issueToken } from "../../accounts/tokens.ts";
import { found, Refused } from "../errors.ts";
import { type Handlers, OK, runningBot, type Services } from "../handler.ts";
import type { ApiKey } from "../schemas/accounts.ts";
import { accountOf } from "./accounts.ts";

const keyOf = ({ hash, at, data }: TokenRow): ApiKey => ({ ...JSON.parse(data), id: hash.slice(0, 16), createdAt: at });

export function teamHandlers({ runtime }: Services) {
  const { db, now } = runtime;
  const keysOf = (botId: string) => liveTokens(db, { kind: "key", bot_id: botId }, Math.round(now()));

  async function memberAt({ bot, account }: { bot: string; account: string }) {
    const members = await membersOf(db, bot);
    const { admin } = found(
      members.find(({ id }) => id === account),
      "member",
    );
    if (admin) throw new Refused("forbidden", "The server's administrator owns every bot");
    return { bot_id: bot, account_id: account };
  }

  return {
    async "GET /api/bots/:bot/members"({ params }) {
      const members = await membersOf(db, params.bot);
      return {
        items: members.map((row) => ({ ...accountOf(row), role: row.admin ? "owner" : (row.role ?? "owner") })),
      };
    },

    async "PUT /api/bots/:bot/members/:account"({ params, body: { role } }) {
      const member = await memberAt(params);
      // Keys and invitations that an owner made would let them keep an owner's rights.
      await db.write([setMember(db, { ...member, role }), ...(role === "owner" ? [] : [deleteTokens(db, member)])]);
      return OK;
    },

    async "DELETE /api/bots/:bot/members/:account"({ params }) {
      const member = await memberAt(params);
      await db.write([deleteMember(db, member), deleteTokens(db, member)]);
      return OK;
    },

    async "POST /api/bots/:bot/invitations"({ params, actor, body }) {
      const { token, row } = await issueToken(runtime, "invitation", {
        accountId: actor.id,
        botId: params.bot,
        data: body,
      });
      return { path: `/join#${token}`, expiresAt: row.expires_at };
    },

    "GET /api/bots/:bot/keys": async ({ params }) => ({ items: (await keysOf(params.bot)).map(keyOf) }),

    async "POST /api/bots/:bot/keys"({ params, actor, body }) {
      const data = { ...body, createdBy: actor.name };
      const { token, row } = await issueToken(runtime, "key", { accountId: actor.id, botId: params.bot, data });
      return { ...keyOf(row), key: token };
    },

    async "DELETE /api/bots/:bot/keys/:key"({ params }) {
      const key = (await keysOf(params.bot)).find((row) => keyOf(row).id === params.key);
      await db.write([deleteTokens(db, { hash: found(key, "key").hash })]);
      return OK;
    },

    "POST /api/bots/:bot/link-codes": ({ params, body }) =>
      createLinkCode(runtime, runningBot(runtime, params.bot), body),

    async "GET /api/bots/:bot/linked-staff"({ params }) {
      const { staff, groups } = await listLinkedStaff(runningBot(runtime, params.bot));
      return { items: staff, groups };
    },

    async "DELETE /api/bots/:bot/linked-staff/:user"({ params }) {
      found(await unlinkStaff(runtime, runningBot(runtime, params.bot), params.user), "linked person or group");
      return OK;
    },
  } satisfies Partial<Handlers>;
}
