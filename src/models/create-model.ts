import type { ModelSettings } from "../bot/model-schema.ts";
import type { Network } from "../net/network.ts";
import { chatCompletions } from "./chat-completions/index.ts";
import type { Model } from "./port.ts";
import { rulesModel } from "./rules/index.ts";

export function createModel(settings: ModelSettings, network: Network): Model {
  return settings.provider === "rules" ? rulesModel() : chatCompletions(settings, network);
}
