#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { addBotCommands } from "./bot.ts";
import { addConsoleCommands } from "./console.ts";
import { addEvalCommands } from "./eval.ts";
import { addServeCommands } from "./serve.ts";
import { addStoreCommands } from "./store.ts";

const { version } = createRequire(import.meta.url)("../../package.json");
const program = new Command("sdelano").description("Messenger bots that act through function calls").version(version);

// Each command imports its own code when it runs, so that --help answers at once.
for (const add of [addBotCommands, addServeCommands, addConsoleCommands, addEvalCommands, addStoreCommands])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  const { UserError } = await import("../bot/problems.ts");
  console.error(error instanceof UserError ? error.message : error);
  process.exit(1);
}
