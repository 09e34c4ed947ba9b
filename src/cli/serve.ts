import { resolve } from "node:path";
import type { Command } from "commander";
import type { ServeOptions } from "../server/serve.ts";
import { databaseFlag, dataFlag, flag, wholeNumber } from "./options.ts";

/** The flag may be repeated, and each may hold several items. */
const addToList = (list: string, earlier: string[] = []) => [...earlier, ...list.split(/[\s,]+/).filter(Boolean)];

export function addServeCommands(program: Command): void {
  program
    .command("serve")
    .description("run bots and the console")
    .argument("[folders...]", "bot folders")
    .addOption(flag("--port <number>", "the port to listen on").argParser(wholeNumber(0, 65_535)).default(3000))
    .addOption(flag("--host <address>", "the address to listen on").default("127.0.0.1"))
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .addOption(flag("--public-url <url>", "where messengers reach this server; without it, bots poll"))
    .addOption(flag("--secret-key <key>", "encrypts secrets saved in the console; the same on every machine"))
    .addOption(
      flag(
        "--allow-address <list>",
        "private hosts or ranges that console URLs may reach, like crm.lan,10.0.0.0/8",
      ).argParser(addToList),
    )
    .addOption(
      flag("--log-level <level>", "how much to log")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    )
    .action(async (folders: string[], options: Omit<ServeOptions, "bots">) => {
      const { startServer } = await import("../server/serve.ts");
      const server = await startServer({ ...options, bots: folders });
      console.log(`Sdelano is serving ${[...server.runtime.bots.keys()].join(", ") || "no bots yet"} at ${server.url}`);
      if (!options.database) console.log(`Its data is in ${resolve(options.data ?? "")}`);
      if (server.firstRunUrl)
        console.log(`To create the owner's account, open this one-time link: ${server.firstRunUrl}`);
      for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => server.close().then(() => process.exit()));
    });
}
