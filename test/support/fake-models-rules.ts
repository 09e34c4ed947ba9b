// What each provider refuses. A rule returns the reason, or nothing for a request that it takes.
import { createHash } from "node:crypto";
import { isObject, tryParseJson } from "../../src/net/json.ts";

const sameIds = (calls, results) => calls.toSorted().join() === results.toSorted().join();
const nodesOf = (schema) => [
  schema,
  ...[...Object.values(schema.properties ?? {}), schema.items ?? [], ...(schema.anyOf ?? [])].flat().flatMap(nodesOf),
];
const firstReason = (items, refuse) => items.map(refuse).find(Boolean);

const GIGACHAT_KEYWORDS = ["type", "description", "properties", "required", "items", "enum", "format"];
const BUILT_INS = ["web_search", "text2image", "get_file_content", "code_interpreter"];

export function refuseGigachatSchema(schema) {
  return firstReason(nodesOf(schema), (node) => {
    if (typeof node.type !== "string" || node.type === "null") return "a property needs one type";
    if (Object.keys(node).some((keyword) => !GIGACHAT_KEYWORDS.includes(keyword))) return "unsupported keyword";
    if (node.type === "object" && !node.properties) return "Field 'properties' is missing";
    if (node.type === "array" && !node.items) return "Field 'items' is missing";
    if (node.enum?.some((choice) => typeof choice !== "string")) return "an enum must hold strings";
    if (node.format && !["date", "date-time", "time"].includes(node.format)) return "unsupported format";
  });
}

export function refuseSchema(schema, strict) {
  if (schema.type !== "object" || schema.anyOf || schema.oneOf || schema.allOf)
    return "the root must be a plain object";
  return firstReason(nodesOf(schema), (node) => {
    if (node.type === "array" && !node.items) return "array schema missing items";
    if (["when", "phone"].includes(node.format)) return "unknown format";
    if (!strict) return undefined;
    if (!node.type && !node.anyOf) return "a schema must have a type";
    if (["allOf", "oneOf", "not", "if", "patternProperties", "uniqueItems"].some((key) => key in node))
      return "not permitted";
    if (![node.type].flat().includes("object")) return undefined;
    if (node.additionalProperties !== false) return "additionalProperties must be false";
    if (!sameIds(Object.keys(node.properties), node.required)) return "every property must be required";
  });
}

export function refuseChat({ messages, tools, parallel_tool_calls }) {
  if (tools?.length === 0 || (!tools && parallel_tool_calls !== undefined)) return "tools must not be empty";
  for (let i = 0; i < messages.length; i++) {
    if (messages[i].role === "system" && i > 0) return "the system message must be first";
    if (messages[i].role === "tool") return "a tool message has no call before it";
    const calls = messages[i].tool_calls ?? [];
    if (calls.some((call) => !isObject(tryParseJson(call.function.arguments)))) return "arguments are not JSON";
    const results = [];
    while (calls.length && messages[i + 1]?.role === "tool") results.push(messages[++i].tool_call_id);
    if (
      !sameIds(
        calls.map(({ id }) => id),
        results,
      )
    )
      return "each call needs exactly one tool message";
  }
  return firstReason(tools ?? [], (tool) => refuseSchema(tool.function.parameters, tool.function.strict));
}

export function refuseOpenai(body) {
  if (body.max_tokens) return "use max_completion_tokens";
  if (/astra|-pro|codex/.test(body.model)) return "this model is only supported in v1/responses";
  if (/^gpt-(5\.[5-9]|6)/.test(body.model) && body.tools && body.reasoning_effort !== "none") {
    return "Function tools with reasoning_effort are not supported";
  }
}

export function refuseYandex({ model }, headers) {
  if (!/^(Api-Key|Bearer) \S+$/.test(headers.authorization)) return "no key";
  if (!model.startsWith(`gpt://${headers["openai-project"]}/`)) return "the model is not in this folder";
}

export function refuseDeepseek({ messages, thinking }) {
  const lacksReasoning = messages.some((m) => m.role === "assistant" && typeof m.reasoning_content !== "string");
  if (lacksReasoning && thinking?.type !== "disabled") return "reasoning_content must be passed back";
}

export function refuseResponses({ input, tools = [] }) {
  const idsOf = (type) => input.filter((item) => item.type === type).map((item) => item.call_id);
  if (!sameIds(idsOf("function_call"), idsOf("function_call_output"))) return "No tool output found for function call";
  if (input.some((item) => item.type === "reasoning" && !item.encrypted_content)) return "Item not found";
  return firstReason(tools, (tool) =>
    tool.name ? refuseSchema(tool.parameters, tool.strict ?? true) : "tools are flat",
  );
}

export function refuseGigachat({ messages, functions = [], function_call, temperature }) {
  if (function_call === "auto" && functions.length === 0) return "built-in functions were switched on";
  if (temperature <= 0) return "temperature must be above 0";
  if (functions.some(({ name }) => BUILT_INS.includes(name))) return "the name of a built-in function";
  const inHistory = firstReason(messages, (message, i) => {
    if (message.role === "system" && i > 0) return "system message must be the first message";
    if (typeof message.content !== "string") return "content is required";
    if (message.functions_state_id && !message.function_call) return "a state id without its call";
    if (message.function_call && !isObject(message.function_call.arguments)) return "invalid JSON syntax";
    if (message.function_call && messages[i + 1]?.role !== "function") return "every function call must have a result";
    if (message.role !== "function") return undefined;
    if (messages[i - 1]?.function_call?.name !== message.name) return "function result must have a function call";
    if (!isObject(tryParseJson(message.content))) return "invalid function result";
  });
  return inHistory ?? firstReason(functions, ({ parameters }) => refuseGigachatSchema(parameters));
}

/** Binds a thinking block to the model and to everything before it. */
export function signThinking({ model, system, tools }, before) {
  const text = JSON.stringify([model, system, tools, before], (key, value) =>
    key === "cache_control" ? undefined : value,
  );
  return createHash("sha256").update(text).digest("base64");
}

export function refuseAnthropic(body, headers) {
  const { messages, tools = [] } = body;
  const blocks = (message, type) => message?.content.filter((block) => block.type === type) ?? [];
  const ids = messages.flatMap((message) => blocks(message, "tool_use")).map(({ id }) => id);
  if (!body.max_tokens || !headers["anthropic-version"] || !headers["x-api-key"]) return "a required field is missing";
  if ("temperature" in body) return "temperature is not supported";
  if (ids.length > 0 && tools.length === 0) return "requests with tool_use blocks must define tools";
  if (new Set(ids).size < ids.length || ids.some((id) => !/^[\w-]+$/.test(id))) return "tool_use ids must be unique";
  if (JSON.stringify(body).split('"cache_control"').length > 5) return "at most 4 cache marks";
  const inHistory = firstReason(messages, (message, i) => {
    const results = blocks(message, "tool_result").map((block) => block.tool_use_id);
    if (message.role !== (i % 2 ? "assistant" : "user")) return "roles must alternate";
    if (
      !sameIds(
        blocks(messages[i - 1], "tool_use").map(({ id }) => id),
        results,
      )
    )
      return "tool_use and tool_result must pair";
    if (results.length > 0 && message.content[0].type !== "tool_result") return "results must come first";
    if (blocks(message, "text").some(({ text }) => !text.trim())) return "text blocks must not be empty";
    const signature = signThinking(body, messages.slice(0, i));
    if (blocks(message, "thinking").some((block) => block.signature !== signature)) return "thinking prefix mismatch";
  });
  return inHistory ?? firstReason(tools, (tool) => refuseSchema(tool.input_schema));
}
