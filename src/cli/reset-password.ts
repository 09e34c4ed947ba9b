import { randomBytes } from "node:crypto";
import { UserError } from "../bot/problems.ts";
import { hashPassword } from "../server/accounts/passwords.ts";
import { findAccount, setPassword } from "../store/console/accounts.ts";
import { type StoreOptions, withDatabase } from "../store/open.ts";

const NO_ACCOUNT_YET = "There is no account yet; open the link that serve prints";

export function resetPassword(login: string | undefined, options: StoreOptions): Promise<void> {
  return withDatabase(options, async (db) => {
    const account = await findAccount(db, login ? { login: login.trim().toLowerCase() } : { admin: 1 });
    if (!account) throw new UserError(login ? `There is no account "${login}"` : NO_ACCOUNT_YET);
    const password = randomBytes(12).toString("base64url");
    await db.write(setPassword(db, account.id, await hashPassword(password)));
    console.log(`The new password of ${account.login}: ${password}`);
  });
}
