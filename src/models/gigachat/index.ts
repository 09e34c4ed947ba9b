import { cachedBy } from "../../cached-by.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import type { Network } from "../../net/network.ts";
import { type ChatCarry, ChatReply } from "../chat-completions/reply.ts";
import { type Endpoint, urlOf } from "../endpoint.ts";
import { type Message, type Model, ModelError, type ModelReply, type ModelRequest, type ToolSpec } from "../port.ts";
import { closeBody, openBody, ownCarry } from "../request.ts";
import { attempt, UnfitSchema } from "../schema/nodes.ts";
import { exchange } from "../transport.ts";
import { gigachatSchema, restoreNulls } from "./schema.ts";
import { PERSONAL_SCOPE, tokenSource } from "./token.ts";

/** GigaChat refuses 0, and is deterministic below 0.001. */
const LOWEST_TEMPERATURE = 0.0001;
const COMPANY_CONCURRENCY = 10;

/** A function named like one of GigaChat's own travels under a prefix, as does one that already looks prefixed. */
const RESERVED_NAME =
  /^(own_)*(web_search|text2image|text2model3d|get_file_content|image_generate|model_3d_generate|url_content_extraction|code_interpreter)$/;
const toWireName = (name: string) => (RESERVED_NAME.test(name) ? `own_${name}` : name);
const fromWireName = (name: string) => (RESERVED_NAME.test(name) ? name.replace(/^own_/, "") : name);

function asJsonObject(content: string): string {
  const value = tryParseJson(content);
  return isObject(value) ? content : JSON.stringify({ result: value === undefined ? content : value });
}

/** A message holds one call, and its result must follow at once: a round of several becomes call, result, call, result. */
function toWire(messages: Message[], endpoint: Endpoint): object[] {
  const wire: object[] = [];
  let waitingCalls: object[] = [];
  for (const message of messages) {
    if (message.role === "tool") {
      const result = { role: "function", name: toWireName(message.name), content: asJsonObject(message.content) };
      wire.push(...waitingCalls.splice(0, 1), result);
    } else if (message.role === "user" || message.calls.length === 0) {
      wire.push({ role: message.role, content: message.text });
    } else {
      const carry = endpoint.stateIds === false ? undefined : ownCarry<ChatCarry>(message.carry, endpoint);
      waitingCalls = message.calls.map((call, index) => ({
        role: "assistant",
        content: index === 0 ? message.text : "",
        function_call: { name: toWireName(call.name), arguments: call.arguments },
        functions_state_id: carry?.message.functions_state_id,
      }));
    }
  }
  return wire;
}

function readCall(call: ModelReply["calls"][number], tools: readonly ToolSpec[]) {
  const name = fromWireName(call.name);
  const tool = tools.find((offered) => offered.name === name);
  const args = typeof call.arguments === "string" ? tryParseJson(call.arguments || "{}") : call.arguments;
  return { name, arguments: tool && isObject(args) ? restoreNulls(args, tool.parameters) : call.arguments };
}

export function gigachat(endpoint: Endpoint, network: Network): Model {
  const { provider, model, temperature, timeoutSeconds, proxy, scope = PERSONAL_SCOPE } = endpoint;
  const url = urlOf(endpoint, "chat/completions");
  const accessToken = tokenSource(endpoint, network);

  const bodyStart = cachedBy((tools: readonly ToolSpec[]) => {
    const functions = tools.map(({ name, description, parameters }) => ({
      name: toWireName(name),
      description,
      parameters: gigachatSchema(parameters),
    }));
    return openBody({
      model,
      stream: endpoint.stream,
      temperature: temperature === undefined ? undefined : Math.max(temperature, LOWEST_TEMPERATURE),
      max_tokens: endpoint.maxTokens,
      // "auto" with no functions would switch on the built-in ones, such as drawing pictures.
      ...(tools.length > 0 ? { function_call: "auto", functions } : { function_call: "none" }),
    });
  });

  async function complete({ system, messages, tools, session, onText }: ModelRequest): Promise<ModelReply> {
    const wire = [{ role: "system", content: system }, ...toWire(messages, endpoint)];
    const body = closeBody(bodyStart(tools), { messages: wire });
    const send = (token: string) => {
      const headers = { "content-type": "application/json", authorization: `Bearer ${token}`, "x-session-id": session };
      return exchange(
        network,
        { url, headers, body, timeoutSeconds, proxy, russianRoot: true, onText },
        new ChatReply(),
      );
    };

    const token = await accessToken();
    const reply = await send(token).catch(async (error) => {
      if (error instanceof ModelError && error.status === 401) return send(await accessToken(token));
      throw error;
    });
    return { ...reply, calls: reply.calls.map((call) => readCall(call, tools)) };
  }

  return {
    provider,
    model,
    complete,
    defaultConcurrency: scope === PERSONAL_SCOPE ? 1 : COMPANY_CONCURRENCY,
    objectTo({ parameters }) {
      const schema = attempt(() => gigachatSchema(parameters));
      return schema instanceof UnfitSchema ? schema.message : undefined;
    },
  };
}
