import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Bot } from "../runtime/bots/bot.ts";
import { readBotFolder } from "../runtime/bots/bot-folder.ts";
import type { BotSource } from "../runtime/bots/source.ts";
import { Sandbox, TEST_CLIENT } from "../runtime/sandbox.ts";
import { COMMANDS, sendLine } from "./chat-input.ts";
import { Transcript } from "./chat-transcript.ts";

/** Stands in for the staff, so that what they would be told can be seen. */
const TEST_MANAGER = "test:manager";
const LOOK_FOR_NEWS_MS = 1000;

export interface ChatOptions {
  role?: string;
  data?: string;
}

function withTestManager(source: BotSource): BotSource {
  const { staff = [] } = source.document;
  const manager = { user: TEST_MANAGER, role: "admin", alerts: true };
  // A wrong `staff` is left as it is, for the document's check to explain.
  return { ...source, document: { ...source.document, staff: Array.isArray(staff) ? [...staff, manager] : staff } };
}

function banner({ id, document, models }: Bot, role = "client"): string {
  const { provider, model, withoutAi } = models[0]?.model ?? {};
  const mind = withoutAi ? `${provider}, which runs without AI, on keywords` : `${provider} ${model}`;
  return `${document.name ?? id}. Model: ${mind}.\nYou are ${TEST_CLIENT} (${role}). ${COMMANDS}\n`;
}

/** Runs a bot on the lines of the standard input, until they end. */
export async function chat(folder: string, { role, data }: ChatOptions): Promise<void> {
  // A database of its own: in a server's, this chat's fake messengers would swallow real clients' replies.
  const sandbox = await Sandbox.open(withTestManager(await readBotFolder(folder)), {
    data: data && join(data, "chat"),
  });
  const client = sandbox.client(TEST_CLIENT, { role });
  const transcript = await Transcript.open(client, sandbox.client(TEST_MANAGER));
  console.log(banner(sandbox.bot, role));
  transcript.showWaitingQuestion();

  const { stdin: input, stdout } = process;
  const lines = createInterface({ input, output: input.isTTY ? stdout : undefined, prompt: "> " });
  // Reminders and late results arrive while nobody types.
  const watch = setInterval(async () => (await transcript.showNews()) && lines.prompt(true), LOOK_FOR_NEWS_MS);
  try {
    lines.prompt();
    for await (const typed of lines) {
      const line = typed.trim();
      if (line === "/exit") break;
      if (line && !input.isTTY) console.log(`> ${line}`);
      const complaint = line && (await sendLine(line, client, transcript.buttons));
      if (complaint) console.log(complaint);
      await transcript.showNews();
      if (input.isTTY && !input.readableEnded) lines.prompt();
    }
  } finally {
    clearInterval(watch);
    lines.close();
    await sandbox.close();
  }
}
