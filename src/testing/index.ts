import type { Model } from "../models/port.ts";
import { readBotFolder } from "../runtime/bots/bot-folder.ts";
import type { BotSource } from "../runtime/bots/source.ts";
import { Sandbox } from "../runtime/sandbox.ts";

export type { Exchange, Sandbox, SandboxClient } from "../runtime/sandbox.ts";
export { FakeMax, type MaxMessage } from "./fake-max.ts";
export { type FakeAnswer, type FakeServer, type SeenRequest, startFakeServer } from "./fake-server.ts";
export { FakeTelegram, type TelegramMessage } from "./fake-telegram.ts";
export { call, type ScriptedModel, type ScriptedReply, type ScriptStep, scriptedModel } from "./scripted-model.ts";

export interface TestBotOptions {
  /** Takes the place of the bot's own models. */
  model?: Model;
  /** The clock. Move it, then `await bot.settle()` to run what has fallen due. */
  now?: () => number;
}

/**
 * Runs a bot, from `defineBot` or a folder, in memory with a fake messenger. Its functions really run.
 *
 *     const bot = await testBot(shop, { model: scriptedModel(call("get_order", { id: 1 }), "It is on its way.") });
 *     const { text, calls } = await bot.client().say("Where is order 1?");
 */
export async function testBot(bot: BotSource | string, { model, now }: TestBotOptions = {}): Promise<Sandbox> {
  const source = typeof bot === "string" ? await readBotFolder(bot) : bot;
  if (!model) return Sandbox.open(source, { now });
  const document = { ...source.document, models: [{ provider: "code" }], strongModel: undefined };
  return Sandbox.open({ ...source, document, models: [model] }, { now });
}
