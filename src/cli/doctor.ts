import { UserError } from "../bot/problems.ts";
import { diagnose, type Finding } from "../evals/doctor/index.ts";
import { closeConnections } from "../integrations/connect.ts";
import type { Bot } from "../runtime/bots/bot.ts";
import { readBotFolder } from "../runtime/bots/bot-folder.ts";
import { checkIdIsFree } from "../runtime/bots/source.ts";
import { openRuntime } from "../runtime/open-runtime.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { reserveOutput } from "./output.ts";

interface Flags {
  offline?: boolean;
  publicUrl?: string;
  language: "ru" | "en";
  json?: boolean;
}

const MARKS = { error: "✗", warning: "!", info: "·" };
const ALL_WELL = { ru: "Ошибок и предупреждений нет.", en: "No errors or warnings." };

function textOf(findings: Finding[], { language }: Flags): string {
  const entries = findings.map(({ severity, code, function: name, message, fix }) => {
    return `${MARKS[severity]} ${name ? `${name}: ` : ""}${message[language]} [${code}]\n  → ${fix[language]}`;
  });
  if (findings.every(({ severity }) => severity === "info")) entries.push(ALL_WELL[language]);
  return entries.join("\n\n");
}

/** Bots are loaded side by side, as `serve` does, which finds an id or a messenger's token that two of them share. */
async function examine(runtime: Runtime, folder: string, loaded: Bot[], flags: Flags): Promise<Finding[]> {
  const source = await readBotFolder(folder);
  checkIdIsFree(source, loaded);
  // Loaded and never hosted, so it neither subscribes nor takes messages from a running server.
  const bot = await runtime.load(source, loaded);
  loaded.push(bot);
  return diagnose(bot, { live: !flags.offline, runtime }).finally(() => closeConnections(bot.connections));
}

export async function doctorCommand(folders: string[], flags: Flags): Promise<void> {
  const print = reserveOutput();
  const runtime = await openRuntime({ publicUrl: flags.publicUrl });
  const loaded: Bot[] = [];
  const reports: { folder: string; findings: Finding[] }[] = [];
  try {
    for (const folder of folders) {
      try {
        reports.push({ folder, findings: await examine(runtime, folder, loaded, flags) });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        console.error(error.message);
        process.exitCode = 1;
      }
    }
  } finally {
    await runtime.close(0);
  }
  if (reports.length === 0) return;

  const all = reports.flatMap(({ folder, findings }) => findings.map((finding) => ({ folder, ...finding })));
  const heading = (folder: string) => (folders.length > 1 ? `── ${folder}\n\n` : "");
  const texts = reports.map(({ folder, findings }) => heading(folder) + textOf(findings, flags));
  print(flags.json ? JSON.stringify(all, null, 2) : texts.join("\n\n"));
  if (all.some(({ severity }) => severity === "error")) process.exitCode = 1;
}
