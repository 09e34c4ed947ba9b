import type { ModelSettings } from "../bot/model-schema.ts";
import { DocumentError } from "../bot/problems.ts";
import type { Network } from "../net/network.ts";
import { anthropic } from "./anthropic/index.ts";
import { chatCompletions } from "./chat-completions/index.ts";
import { endpointOf } from "./endpoint.ts";
import { gigachat } from "./gigachat/index.ts";
import type { Model } from "./port.ts";
import { presetFor } from "./presets.ts";
import { responses } from "./responses/index.ts";
import { rulesModel } from "./rules/index.ts";

const ONLY_IN_CODE =
  '"code" stands for a model that a program gives to defineBot; name a provider here, such as gigachat or openai-compatible';

/** Makes no request. Throws a `DocumentError` whose paths start at the model's entry. */
export function createModel(settings: ModelSettings, network: Network): Model {
  const { provider } = settings;
  if (provider === "rules") return rulesModel();
  if (provider === "code") throw new DocumentError([{ path: ["provider"], message: ONLY_IN_CODE }]);

  const endpoint = endpointOf(provider, settings);
  if (provider === "gigachat") return gigachat(endpoint, network);
  if (provider === "anthropic") return anthropic(endpoint, network);
  const preset = presetFor(endpoint);
  return (preset.api === "responses" ? responses : chatCompletions)(endpoint, preset, network);
}
