import { cachedBy } from "../../cached-by.ts";
import type { Network } from "../../net/network.ts";
import { type Endpoint, urlOf } from "../endpoint.ts";
import type { Message, Model, ModelRequest, ToolSpec } from "../port.ts";
import type { Preset } from "../presets.ts";
import { closeBody, openBody, ownCarry } from "../request.ts";
import { strictIfPossible } from "../schema/strict.ts";
import { exchange } from "../transport.ts";
import { REASONING_END, startsInsideReasoning } from "../visible-text.ts";
import { type ChatCarry, ChatReply } from "./reply.ts";

const KNOWN_TO_START_IN_REASONING = /\br1\b|qwq|thinking/i;

function toWire(message: Message, endpoint: Endpoint, preset: Preset): object {
  if (message.role === "user") return { role: "user", content: message.text };
  if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content: message.content };
  const reasoning_content = preset.needsReasoningField ? "" : undefined;
  if (message.calls.length === 0) return { role: "assistant", content: message.text, reasoning_content };

  const carry = ownCarry<ChatCarry>(message.carry, endpoint);
  const calls = message.calls.map(({ id, name, arguments: args }, index) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
    extra_content: carry?.calls?.[index] ?? undefined,
  }));
  return { role: "assistant", content: message.text || null, tool_calls: calls, reasoning_content, ...carry?.message };
}

function declare({ name, description, parameters: schema }: ToolSpec, preset: Preset): object {
  const { parameters, strict } = strictIfPossible(schema, preset.strict);
  return { type: "function", function: { name, description, parameters, ...(strict && { strict }) } };
}

export function chatCompletions(endpoint: Endpoint, preset: Preset, network: Network): Model {
  const { provider, model, stream, timeoutSeconds, proxy } = endpoint;
  const { headers, defaultConcurrency } = preset;
  const url = urlOf(endpoint, "chat/completions");
  // Some chat templates open the reasoning in the prompt. Until its end comes, such a stream looks like an answer.
  let startsInReasoning = KNOWN_TO_START_IN_REASONING.test(model);

  const bodyStart = cachedBy((tools: readonly ToolSpec[]) =>
    openBody({
      model: preset.model,
      temperature: preset.temperature,
      reasoning_effort: preset.reasoningEffort,
      [preset.maxTokensField]: endpoint.maxTokens,
      ...preset.body,
      ...(stream && { stream, stream_options: { include_usage: true } }),
      ...(tools.length > 0 && {
        tools: tools.map((tool) => declare(tool, preset)),
        parallel_tool_calls: preset.parallelCalls,
      }),
    }),
  );

  async function complete(request: ModelRequest) {
    const history = request.messages.map((message) => toWire(message, endpoint, preset));
    const body = closeBody(bodyStart(request.tools), {
      prompt_cache_key: preset.takesCacheKey ? request.session : undefined,
      messages: [{ role: "system", content: request.system }, ...history],
    });
    const reader = new ChatReply();
    const onText = (text: string) => {
      if (!startsInReasoning || reader.reasonsApart || text.includes(REASONING_END)) request.onText?.(text);
    };
    const reply = await exchange(network, { url, headers, body, timeoutSeconds, proxy, onText }, reader);
    startsInReasoning ||= startsInsideReasoning(reply.text);
    return reply;
  }

  return { provider, model, complete, defaultConcurrency };
}
