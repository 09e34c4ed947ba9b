import type { Command } from "commander";
import type { StoreOptions } from "../store/open.ts";
import type { ExportOptions } from "./export.ts";
import { databaseFlag, dataFlag } from "./options.ts";

export function addConsoleCommands(program: Command): void {
  program
    .command("export")
    .description("write a bot, with the console's edits, back to files")
    .argument("<bot>", "the bot's id")
    .argument("[folder]", "where to write it; the default is a folder named after the id")
    .option("--force", "write into a folder that has files, such as the bot's own")
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .action(async (id: string, folder: string | undefined, options: ExportOptions) => {
      await (await import("./export.ts")).exportCommand(id, folder ?? id, options);
    });

  program
    .command("reset-password")
    .description("give a console account a new password, and sign it out everywhere")
    .argument("[login]", "the account; the default is the server's administrator")
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .action(async (login: string | undefined, options: StoreOptions) => {
      await (await import("./reset-password.ts")).resetPassword(login, options);
    });
}
