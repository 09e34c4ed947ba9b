import { cachedBy } from "../../cached-by.ts";
import type { Network } from "../../net/network.ts";
import { type Endpoint, urlOf } from "../endpoint.ts";
import type { Message, Model, ModelRequest, ToolSpec } from "../port.ts";
import type { Preset } from "../presets.ts";
import { closeBody, openBody, ownCarry } from "../request.ts";
import { strictIfPossible } from "../schema/strict.ts";
import { exchange } from "../transport.ts";
import { ResponsesReply } from "./reply.ts";

function toItems(message: Message, endpoint: Endpoint): object[] {
  if (message.role === "user") return [{ role: "user", content: message.text }];
  if (message.role === "tool")
    return [{ type: "function_call_output", call_id: message.callId, output: message.content }];
  return [
    ...(ownCarry<object[]>(message.carry, endpoint) ?? []),
    ...(message.text ? [{ role: "assistant", content: message.text }] : []),
    ...message.calls.map(({ id, name, arguments: args }) => ({
      type: "function_call",
      call_id: id,
      name,
      arguments: JSON.stringify(args),
    })),
  ];
}

/** OpenAI's Responses API. Nothing is stored at the provider, so the reasoning travels with us, encrypted. */
export function responses(endpoint: Endpoint, preset: Preset, network: Network): Model {
  const { provider, model, timeoutSeconds, proxy } = endpoint;
  const { headers, defaultConcurrency } = preset;
  const url = urlOf(endpoint, "responses");

  const bodyStart = cachedBy((tools: readonly ToolSpec[]) =>
    openBody({
      model: preset.model,
      stream: endpoint.stream,
      store: false,
      include: preset.cannotReason ? undefined : ["reasoning.encrypted_content"],
      temperature: preset.temperature,
      reasoning: preset.reasoningEffort && { effort: preset.reasoningEffort },
      max_output_tokens: endpoint.maxTokens,
      ...(tools.length > 0 && {
        tools: tools.map(({ name, description, parameters }) => ({
          type: "function",
          name,
          description,
          ...strictIfPossible(parameters, preset.strict),
        })),
        parallel_tool_calls: preset.parallelCalls,
      }),
    }),
  );

  async function complete({ system, messages, tools, session, onText }: ModelRequest) {
    const body = closeBody(bodyStart(tools), {
      prompt_cache_key: preset.takesCacheKey ? session : undefined,
      instructions: system,
      input: messages.flatMap((message) => toItems(message, endpoint)),
    });
    return exchange(network, { url, headers, body, timeoutSeconds, proxy, onText }, new ResponsesReply());
  }

  return { provider, model, complete, defaultConcurrency };
}
