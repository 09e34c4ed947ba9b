import type { ModelSettings } from "../../bot/model-schema.ts";
import type { Network } from "../../net/network.ts";
import type { Message, Model, ModelRequest, ToolSpec } from "../port.ts";
import { cachedBy, errorFor, parseReply, post } from "../transport.ts";
import { ReplyAssembler, type WireReply } from "./reply.ts";

function toWire(message: Message): object {
  if (message.role === "user") return { role: "user", content: message.text };
  if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content: message.content };
  if (message.calls.length === 0) return { role: "assistant", content: message.text };
  const calls = message.calls.map(({ id, name, arguments: args }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  return { role: "assistant", content: message.text || null, tool_calls: calls };
}

export function chatCompletions(settings: ModelSettings, network: Network): Model {
  const { provider, model = "", stream } = settings;
  const url = new URL(`${settings.baseUrl?.replace(/\/$/, "")}/chat/completions`);
  const headers = {
    "content-type": "application/json",
    ...(settings.apiKey && { authorization: `Bearer ${settings.apiKey}` }),
  };

  // All that does not change between requests is serialised once; the messages are put after it.
  const bodyStart = cachedBy((tools: readonly ToolSpec[]) => {
    const fixed = {
      model,
      temperature: settings.temperature,
      max_tokens: settings.maxTokens,
      ...(stream && { stream, stream_options: { include_usage: true } }),
      ...(tools.length > 0 && {
        tools: tools.map(({ name, description, parameters }) => ({
          type: "function",
          function: { name, description, parameters },
        })),
      }),
    };
    return Buffer.from(`${JSON.stringify(fixed).slice(0, -1)},"messages":`);
  });

  async function complete(request: ModelRequest) {
    const messages = [{ role: "system", content: request.system }, ...request.messages.map(toWire)];
    const body = Buffer.concat([bodyStart(request.tools), Buffer.from(`${JSON.stringify(messages)}}`)]);
    const reply = new ReplyAssembler();
    const onEvent = (data: string) => {
      if (data === "[DONE]") return;
      reply.add(parseReply<WireReply>(data));
      request.onText?.(reply.text);
    };
    const timeoutMs = settings.timeoutSeconds * 1000;
    const response = await post(network, { url, headers, body, timeoutMs }, stream ? onEvent : undefined);
    if (response.status !== 200) throw errorFor(response);
    if (!stream) reply.add(parseReply<WireReply>(response.text));
    return reply.finish();
  }

  return { provider, model, complete };
}
