import { createHash, randomBytes } from "node:crypto";
import { DAY_MS } from "../../durations.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import {
  findAccount,
  forgetExpiredTokens,
  insertToken,
  liveTokens,
  type TokenRow,
} from "../../store/console/accounts.ts";

export const LIFETIME_MS = { session: 30 * DAY_MS, setup: DAY_MS, invitation: 7 * DAY_MS, key: 36_500 * DAY_MS };

/** Only hashes are stored, so a copy of the database lets nobody in. */
const hashOf = (token: string) => createHash("sha256").update(token).digest("hex");

export async function issueToken(
  { db, now }: Runtime,
  kind: TokenRow["kind"],
  { accountId = "", botId = "", data = {} }: { accountId?: string; botId?: string; data?: object },
): Promise<{ token: string; row: TokenRow }> {
  const token = `${kind === "key" ? "sdl_" : ""}${randomBytes(32).toString("base64url")}`;
  const at = Math.round(now());
  const row = {
    hash: hashOf(token),
    kind,
    account_id: accountId,
    bot_id: botId,
    at,
    expires_at: at + LIFETIME_MS[kind],
    data: JSON.stringify(data),
  };
  await db.write([forgetExpiredTokens(db, at), insertToken(db, row)]);
  return { token, row };
}

export async function findToken({ db, now }: Runtime, token: string | undefined, kinds: TokenRow["kind"][]) {
  const [row] = token ? await liveTokens(db, { hash: hashOf(token) }, Math.round(now())) : [];
  return row && kinds.includes(row.kind) ? row : undefined;
}

/** The path of a link that creates the administrator's account. Undefined once there is one. */
export async function firstRunPath(runtime: Runtime): Promise<string | undefined> {
  if (await findAccount(runtime.db, { admin: 1 })) return undefined;
  const [botId] = runtime.bots.keys();
  return `/setup#${(await issueToken(runtime, "setup", { botId })).token}`;
}
