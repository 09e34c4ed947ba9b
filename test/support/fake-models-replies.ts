// How each dialect writes a scripted reply: { text, calls: [{ name, args }], reasoning, ending: "cut" | "filtered" }.
// Each gives the whole response, the frames of its stream, and how many of them are the stream's ending.
// Every reply counts 100 tokens in, 30 of them cached, and 10 out.
import { signThinking } from "./fake-models-rules.ts";

let serial = 0;
const pieces = (text = "") => text.match(/.{1,7}/gsu) ?? [];
export const frame = (data, event?) => `${event ? `event: ${event}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
const event = (type, data?) => frame({ type, ...data }, type);
export const DONE = "data: [DONE]\n\n";
export const chunk = (delta, finish_reason = null) => frame({ choices: [{ index: 0, delta, finish_reason }] });

export function writeChat({ text = "", calls = [], reasoning, ending }) {
  const tool_calls = calls.map(({ name, args }) => ({
    id: `call_${++serial}`,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  const finish_reason = { cut: "length", filtered: "content_filter" }[ending] ?? (calls.length ? "tool_calls" : "stop");
  const usage = { prompt_tokens: 100, completion_tokens: 10, prompt_tokens_details: { cached_tokens: 30 } };
  const message = { role: "assistant", content: text || null, reasoning_content: reasoning, tool_calls };
  return {
    whole: { choices: [{ index: 0, message, finish_reason }], usage },
    frames: [
      chunk({ role: "assistant", content: "" }),
      ...pieces(reasoning).map((reasoning_content) => chunk({ reasoning_content })),
      ...pieces(text).map((content) => chunk({ content })),
      ...tool_calls.flatMap((call, index) => [
        chunk({ tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: "" } }] }),
        ...pieces(call.function.arguments).map((part) =>
          chunk({ tool_calls: [{ index, function: { arguments: part } }] }),
        ),
      ]),
    ],
    last: [chunk({}, finish_reason), frame({ choices: [], usage }), DONE],
  };
}

export function writeGigachat({ text = "", calls: [call] = [], reasoning, ending }) {
  const function_call = call && { name: call.name, arguments: call.args };
  const functions_state_id = reasoning ?? `state-${++serial}`;
  const finish_reason = { cut: "length", filtered: "blacklist" }[ending] ?? ending ?? (call ? "function_call" : "stop");
  const usage = { prompt_tokens: 70, completion_tokens: 10, total_tokens: 80, precached_prompt_tokens: 30 };
  const message = { role: "assistant", content: text, function_call, functions_state_id };
  return {
    whole: { choices: [{ index: 0, message, finish_reason }], usage },
    frames: [
      chunk({ role: "function_in_progress", content: "осталось 00:10" }),
      ...pieces(text).map((content) => chunk({ role: "assistant", content })),
      chunk({ content: "", function_call }),
    ],
    last: [frame({ choices: [{ index: 0, delta: { content: "", functions_state_id }, finish_reason }], usage }), DONE],
  };
}

export function writeResponses({ text = "", calls = [], reasoning, ending }, { include }) {
  const encrypted_content = include?.includes("reasoning.encrypted_content") ? reasoning : undefined;
  const output = [
    ...(reasoning ? [{ type: "reasoning", id: `rs_${++serial}`, summary: [], encrypted_content }] : []),
    ...(text ? [{ type: "message", role: "assistant", content: [{ type: "output_text", text }] }] : []),
    ...calls.map(({ name, args }) => ({
      type: "function_call",
      call_id: `call_${++serial}`,
      name,
      arguments: JSON.stringify(args),
    })),
  ];
  const response = {
    status: ending ? "incomplete" : "completed",
    error: null,
    incomplete_details: ending && { reason: { cut: "max_output_tokens", filtered: "content_filter" }[ending] },
    output,
    usage: { input_tokens: 100, output_tokens: 10, input_tokens_details: { cached_tokens: 30 } },
  };
  return {
    whole: response,
    frames: [
      event("response.created", { response: { status: "in_progress", output: [] } }),
      ...output.flatMap((item) => [
        event("response.output_item.added", { item: { type: item.type } }),
        ...pieces(item.content?.[0].text).map((delta) => event("response.output_text.delta", { delta })),
        ...pieces(item.arguments).map((delta) => event("response.function_call_arguments.delta", { delta })),
        event("response.output_item.done", { item }),
      ]),
    ],
    last: [event(`response.${response.status}`, { response })],
  };
}

function anthropicDeltas({ text, thinking, signature, input }) {
  const json = input && Object.keys(input).length === 0 ? [""] : pieces(JSON.stringify(input));
  return [
    ...pieces(text).map((part) => ({ type: "text_delta", text: part })),
    ...pieces(thinking).map((part) => ({ type: "thinking_delta", thinking: part })),
    ...(signature ? [{ type: "signature_delta", signature }] : []),
    ...json.map((partial_json) => ({ type: "input_json_delta", partial_json })),
  ];
}

export function writeAnthropic({ text = "", calls = [], reasoning, ending }, body) {
  const thinking = { type: "thinking", thinking: reasoning, signature: signThinking(body, body.messages) };
  const content = [
    ...(reasoning === undefined ? [] : [thinking, { type: "redacted_thinking", data: "sealed" }]),
    ...(text ? [{ type: "text", text }] : []),
    ...calls.map(({ name, args, id = `toolu_${++serial}` }) => ({ type: "tool_use", id, name, input: args })),
  ];
  const stop_reason = { cut: "max_tokens", filtered: "refusal" }[ending] ?? (calls.length ? "tool_use" : "end_turn");
  const usage = { input_tokens: 50, cache_creation_input_tokens: 20, cache_read_input_tokens: 30, output_tokens: 10 };
  const emptied = { text: { text: "" }, thinking: { thinking: "", signature: "" }, tool_use: { input: {} } };
  return {
    whole: { type: "message", role: "assistant", content, stop_reason, usage },
    frames: [
      event("message_start", { message: { content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } } }),
      ...content.flatMap((block, index) => [
        event("content_block_start", { index, content_block: { ...block, ...emptied[block.type] } }),
        event("ping"),
        ...anthropicDeltas(block).map((delta) => event("content_block_delta", { index, delta })),
        event("content_block_stop", { index }),
      ]),
    ],
    last: [event("message_delta", { delta: { stop_reason }, usage: { output_tokens: 10 } }), event("message_stop")],
  };
}
