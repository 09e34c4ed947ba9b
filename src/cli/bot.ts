import type { Command } from "commander";
import type { ChatOptions } from "./chat.ts";
import { flag } from "./options.ts";

export function addBotCommands(program: Command): void {
  program
    .command("init")
    .description("make a bot's folder from a template")
    .argument("<folder>", "where to put the bot")
    .addOption(flag("--template <name>", "the template to start from").default("shop"))
    .action(async (folder: string, { template }: { template: string }) => {
      await (await import("./init.ts")).init(folder, template);
    });

  program
    .command("chat")
    .description("talk to a bot in the terminal and see its calls; its functions really run")
    .argument("[folder]", "the bot's folder", ".")
    .addOption(flag("--role <role>", "write as a member of staff with this role"))
    .addOption(flag("--data <folder>", "keep the dialog and the bot's records here; by default they are forgotten"))
    .action(async (folder: string, options: ChatOptions) => {
      await (await import("./chat.ts")).chat(folder, options);
    });
}
