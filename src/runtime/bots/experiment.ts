import { createHash } from "node:crypto";
import type { Journal } from "../../journal/journal.ts";
import type { Bot } from "./bot.ts";

/** The side of a live A/B split that a dialog is on: "name:a" or "name:b". Only new dialogs join, and they stay. */
export function chooseArm(bot: Bot, dialogId: string, journal: Journal): { bot: Bot; arm?: string } {
  const { experiment } = bot.document;
  if (!experiment || !bot.variant) return { bot };

  const draw = createHash("sha256").update(`${experiment.name} ${dialogId}`).digest().readUInt32BE() / 2 ** 32;
  const [control, variant] = [`${experiment.name}:a`, `${experiment.name}:b`];
  const first = journal.turns[1]?.started;
  const drawn = draw < experiment.share ? variant : control;
  const arm = first ? first.arm : drawn;
  if (arm === variant) return { bot: bot.variant, arm };
  return arm === control ? { bot, arm } : { bot };
}
