import type { Endpoint } from "../endpoint.ts";
import type { HistoryCall, Message } from "../port.ts";
import { ownCarry } from "../request.ts";
import type { Block, ThinkingCarry } from "./reply.ts";

export interface WireMessage {
  role: "user" | "assistant";
  content: object[];
}

/** Anthropic refuses a text block that is blank. */
const textBlocks = (text = ""): Block[] => (text.trim() ? [{ type: "text", text }] : []);
const toolUse = ({ name, arguments: input }: HistoryCall, id: string): Block => ({ type: "tool_use", id, name, input });

/** A reply as the model wrote it, its call ids included. `ids` learns which id each of our calls goes by. */
function replay(blocks: Block[], calls: HistoryCall[], ids: Map<string, string>): Block[] {
  const waiting = [...calls];
  return blocks.flatMap((block) => {
    if (block.type === "text") return textBlocks(block.text);
    if (block.type !== "tool_use") return block;
    const call = waiting.shift();
    if (!call) return [];
    const id = block.id && ![...ids.values()].includes(block.id) ? block.id : call.id;
    ids.set(call.id, id);
    return toolUse(call, id);
  });
}

/**
 * Thinking is bound to all that came before it, and is refused once any of that has changed. So it is sent back only
 * while `digest` of the messages before it is what it was.
 */
export function toWire(
  messages: Message[],
  endpoint: Endpoint,
  digest: (wire: WireMessage[]) => string,
): WireMessage[] {
  const wire: WireMessage[] = [];
  const ids = new Map<string, string>();
  const append = (role: WireMessage["role"], content: object[]) => {
    const last = wire.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) wire.push({ role, content });
  };

  for (const message of messages) {
    if (message.role === "user") {
      append("user", textBlocks(message.text.trim() ? message.text : "…"));
    } else if (message.role === "tool") {
      const { callId, content, failed } = message;
      const result = { type: "tool_result", tool_use_id: ids.get(callId) ?? callId, content };
      append("user", [failed ? { ...result, is_error: true } : result]);
    } else {
      const carry = ownCarry<ThinkingCarry>(message.carry, endpoint);
      if (carry && carry.prefix === digest(wire)) append("assistant", replay(carry.blocks, message.calls, ids));
      else append("assistant", [...textBlocks(message.text), ...message.calls.map((call) => toolUse(call, call.id))]);
    }
  }
  return wire;
}
