import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { Command } from "commander";
import type { Database } from "../store/database.ts";
import type { StoreOptions } from "../store/open.ts";
import { databaseFlag, dataFlag } from "./options.ts";

/** Works on the database beside a server that may be running. */
async function withStore(options: StoreOptions, work: (db: Database) => Promise<void>): Promise<void> {
  const db = await (await import("../store/open.ts")).visitDatabase(options);
  await work(db).finally(() => db.close());
}

export function addConsoleCommands(program: Command): void {
  program
    .command("export")
    .description("write a bot, with the console's edits, back to files")
    .argument("<bot>", "the bot's id")
    .argument("[folder]", "where to write it; the default is a folder named after the id")
    .option("--force", "write into a folder that has files, such as the bot's own")
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .action((id: string, given: string | undefined, options: StoreOptions & { force?: boolean }) =>
      withStore(options, async (db) => {
        const { exportBot } = await import("../runtime/registry/export.ts");
        const folder = given ?? id;
        const { secrets, lacksCode } = await exportBot(db, id, folder, options);
        console.log(`Wrote ${join(folder, "bot.yaml")}`);
        if (lacksCode) console.log("The bot's own code and files are not on this machine; copy them there yourself.");
        if (secrets.length > 0) console.log(`Secrets are not exported. Set these in its .env: ${secrets.join(", ")}`);
      }),
    );

  program
    .command("reset-password")
    .description("give a console account a new password, and sign it out everywhere")
    .argument("[login]", "the account; the default is the server's administrator")
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .action((login: string | undefined, options: StoreOptions) =>
      withStore(options, async (db) => {
        const { UserError } = await import("../bot/problems.ts");
        const { findAccount, setPassword } = await import("../store/console/accounts.ts");
        const { hashPassword } = await import("../server/accounts/passwords.ts");
        const account = await findAccount(db, login ? { login: login.trim().toLowerCase() } : { admin: 1 });
        if (!account)
          throw new UserError(
            login ? `There is no account "${login}"` : "There is no account yet; open the link that serve prints",
          );
        const password = randomBytes(12).toString("base64url");
        await db.write(setPassword(db, account.id, await hashPassword(password)));
        console.log(`The new password of ${account.login}: ${password}`);
      }),
    );
}
