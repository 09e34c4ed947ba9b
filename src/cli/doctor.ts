import { diagnose, type Finding } from "../evals/doctor/index.ts";
import { closeConnections } from "../integrations/connect.ts";
import { readBotFolder } from "../runtime/bots/bot-folder.ts";
import { openRuntime } from "../runtime/open-runtime.ts";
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

export async function doctorCommand(folder: string, flags: Flags): Promise<void> {
  const print = reserveOutput();
  const source = await readBotFolder(folder);
  const runtime = await openRuntime({ publicUrl: flags.publicUrl });
  try {
    // Loaded and never hosted, so it neither subscribes nor takes messages from a running server.
    const bot = await runtime.load(source);
    const findings = await diagnose(bot, { live: !flags.offline, runtime });
    await closeConnections(bot.connections);
    print(flags.json ? JSON.stringify(findings, null, 2) : textOf(findings, flags));
    if (findings.some(({ severity }) => severity === "error")) process.exitCode = 1;
  } finally {
    await runtime.close(0);
  }
}
