import type { Command } from "commander";

export function addBotCommands(_program: Command): void {}
