import type { Model } from "../port.ts";

/** The model that needs no key and no network. It matches keywords, and is no AI. */
export function rulesModel(): Model {
  return {
    provider: "rules",
    model: "rules",
    withoutAi: true,
    // Loaded on first use: a bot on a real model never needs it.
    complete: async (request) => (await import("./reply.ts")).replyTo(request),
  };
}
