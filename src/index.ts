import type { ServeOptions, Server } from "./server/serve.ts";

export * from "./authoring.ts";
export { type AiSdkLanguageModel, type AiSdkOptions, aiSdkModel } from "./models/ai-sdk/index.ts";
export type { Model, ModelReply, ModelRequest } from "./models/port.ts";
export { ModelError } from "./models/port.ts";
export { type BotDefinition, defineBot } from "./runtime/bots/define-bot.ts";
export type { BotSource } from "./runtime/bots/source.ts";
export type { ServeOptions, Server };

/** Starts the server. It is loaded only now, so a program that never serves does not pay for it. */
export async function serve(options: ServeOptions): Promise<Server> {
  return (await import("./server/serve.ts")).startServer(options);
}
