import { type Database, mustChange, type Statement } from "../database.ts";
import type { Tables } from "../tables.ts";

export type AccountRow = Tables["accounts"];
export type TokenRow = Tables["tokens"];
type MemberRow = Tables["members"];

export function findAccount(db: Database, where: Partial<AccountRow>): Promise<AccountRow | undefined> {
  return db.query
    .selectFrom("accounts")
    .selectAll()
    .where((row) => row.and(where))
    .limit(1)
    .executeTakeFirst();
}

/** Fails with `Conflict` when the id or the login is taken. */
export function insertAccount(db: Database, account: AccountRow): Statement {
  const insert = db.query.insertInto("accounts").values(account);
  return mustChange(insert.onConflict((conflict) => conflict.doNothing()).compile());
}

/** Also ends the account's sessions. */
export function setPassword(db: Database, id: string, hash: string): Statement[] {
  return [
    db.query.updateTable("accounts").set({ password_hash: hash }).where("id", "=", id).compile(),
    deleteTokens(db, { kind: "session", account_id: id }),
  ];
}

export function membershipsOf(db: Database, accountId: string): Promise<MemberRow[]> {
  return db.query.selectFrom("members").selectAll().where("account_id", "=", accountId).execute();
}

export function membersOf(db: Database, botId: string) {
  return db.query
    .selectFrom("accounts")
    .leftJoin("members", (join) => join.onRef("account_id", "=", "id").on("bot_id", "=", botId))
    .selectAll("accounts")
    .select("role")
    .where((row) => row.or([row("admin", "=", 1), row("role", "is not", null)]))
    .orderBy("login")
    .execute();
}

export function setMember(db: Database, member: MemberRow): Statement {
  return db.query
    .insertInto("members")
    .values(member)
    .onConflict((conflict) => conflict.columns(["bot_id", "account_id"]).doUpdateSet({ role: member.role }))
    .compile();
}

export function deleteMember(db: Database, member: Omit<MemberRow, "role">): Statement {
  return db.query
    .deleteFrom("members")
    .where((row) => row.and(member))
    .compile();
}

export const insertToken = (db: Database, token: TokenRow): Statement =>
  db.query.insertInto("tokens").values(token).compile();

export function liveTokens(db: Database, where: Partial<TokenRow>, now: number): Promise<TokenRow[]> {
  return db.query
    .selectFrom("tokens")
    .selectAll()
    .where((row) => row.and(where))
    .where("expires_at", ">", now)
    .orderBy("at")
    .execute();
}

export function deleteTokens(db: Database, where: Partial<TokenRow>): Statement {
  return db.query
    .deleteFrom("tokens")
    .where((row) => row.and(where))
    .compile();
}

export const forgetExpiredTokens = (db: Database, now: number): Statement =>
  db.query.deleteFrom("tokens").where("expires_at", "<=", now).compile();
