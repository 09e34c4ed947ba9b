import { cachedBy } from "../../cached-by.ts";
import type { Network } from "../../net/network.ts";
import { type Endpoint, urlOf } from "../endpoint.ts";
import type { Model, ModelRequest, ToolSpec } from "../port.ts";
import { closeBody, digestOf, openBody } from "../request.ts";
import { propertiesOf } from "../schema/nodes.ts";
import { portableSchema } from "../schema/portable.ts";
import { exchange } from "../transport.ts";
import { toWire, type WireMessage } from "./messages.ts";
import { AnthropicReply } from "./reply.ts";

/** The limit is required, and thinking counts against it. */
const DEFAULT_MAX_TOKENS = 8192;
const CACHE_MARK = { cache_control: { type: "ephemeral" } };
const PARAMETER_NAME = /^[\w.-]{1,64}$/;

/** A history with calls is refused when no tool is declared. This one is declared, and may not be chosen. */
const NO_TOOLS_LEFT = {
  tools: [{ name: "unavailable", description: "No function is available.", input_schema: { type: "object" } }],
  tool_choice: { type: "none" },
};

function objectTo({ parameters }: ToolSpec): string | undefined {
  const [name] = propertiesOf(portableSchema(parameters)).find(([key]) => !PARAMETER_NAME.test(key)) ?? [];
  return name && `its parameter ${name} needs a name of at most 64 Latin letters, digits, "_", "." or "-"`;
}

/** Never sends `temperature`, `thinking` or a forced choice: the newest models refuse each of them. */
export function anthropic(endpoint: Endpoint, network: Network): Model {
  const { provider, model, timeoutSeconds, proxy } = endpoint;
  const url = urlOf(endpoint, "messages");
  const headers = {
    "content-type": "application/json",
    "anthropic-version": "2023-06-01",
    "x-api-key": endpoint.apiKey ?? "",
  };

  const bodyStart = cachedBy((tools: readonly ToolSpec[]) => {
    const declared = tools.map(({ name, description, parameters }, index) => ({
      name,
      description,
      input_schema: portableSchema(parameters),
      ...(index === tools.length - 1 && CACHE_MARK),
    }));
    const oneCall = endpoint.parallelCalls === false && {
      tool_choice: { type: "auto", disable_parallel_tool_use: true },
    };
    const bytes = openBody({
      model,
      stream: endpoint.stream,
      max_tokens: endpoint.maxTokens ?? DEFAULT_MAX_TOKENS,
      // At the top level, the mark follows the last message without changing the bytes of any.
      ...CACHE_MARK,
      ...(tools.length > 0 && { tools: declared, ...oneCall }),
    });
    return { bytes, toolsDigest: digestOf(declared) };
  });

  async function complete({ system, messages, tools, onText }: ModelRequest) {
    const { bytes, toolsDigest } = bodyStart(tools);
    const digest = (before: WireMessage[]) => digestOf([toolsDigest, system, before]);
    const wire = toWire(messages, endpoint, digest);
    const body = closeBody(bytes, {
      ...(tools.length === 0 && messages.some(({ role }) => role === "tool") && NO_TOOLS_LEFT),
      system: system ? [{ type: "text", text: system, ...CACHE_MARK }] : undefined,
      messages: wire,
    });
    const reader = new AnthropicReply(() => digest(wire));
    return exchange(network, { url, headers, body, timeoutSeconds, proxy, onText }, reader);
  }

  return { provider, model, complete, objectTo };
}
