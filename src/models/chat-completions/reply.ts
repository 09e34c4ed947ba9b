import { checkEnding } from "../failures.ts";
import { ModelError, type ModelReply, type ModelUsage } from "../port.ts";
import type { ReplyReader } from "../transport.ts";
import { addCallDelta, type PartialCall, type WireCall, wholeCall } from "./calls.ts";

/** The fields of an assistant message that its server wants back with the results of its calls. */
interface CarriedFields {
  reasoning_content?: string;
  reasoning?: string;
  reasoning_details?: unknown[];
  thought_signature?: string;
  extra_content?: unknown;
  functions_state_id?: string;
}

export interface ChatCarry {
  message: CarriedFields;
  /** Each call's `extra_content`. */
  calls?: unknown[];
}

interface WireMessage extends CarriedFields {
  role?: string;
  content?: string | { type?: string; text?: string }[] | null;
  refusal?: string | null;
  tool_calls?: WireCall[] | null;
  /** GigaChat's one call. */
  function_call?: WireCall["function"] | null;
}

interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
  /** DeepSeek's cached tokens, which are among `prompt_tokens`. */
  prompt_cache_hit_tokens?: number;
  /** GigaChat's, which are not. */
  precached_prompt_tokens?: number;
}

interface Frame {
  choices?: { message?: WireMessage; delta?: WireMessage; finish_reason?: string | null }[] | null;
  usage?: WireUsage | null;
}

function readUsage({ prompt_tokens_details: details, ...usage }: WireUsage): ModelUsage {
  const precached = usage.precached_prompt_tokens ?? 0;
  return {
    input: (usage.prompt_tokens ?? 0) + precached,
    cached: details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? precached,
    output: usage.completion_tokens ?? 0,
    ...(details?.cache_write_tokens && { cacheWrite: details.cache_write_tokens }),
  };
}

function textOf(content: NonNullable<WireMessage["content"]>): string {
  return typeof content === "string"
    ? content
    : content.map((part) => (part.type === "text" && part.text) || "").join("");
}

/** Reads chat completions, and GigaChat's variant of them. */
export class ChatReply implements ReplyReader<Frame> {
  text = "";
  readonly #calls: PartialCall[] = [];
  readonly #carried: CarriedFields = {};
  #usage: WireUsage = {};
  #finish?: string;

  /** Whether the server keeps the model's reasoning out of the text. */
  get reasonsApart(): boolean {
    return Boolean(this.#carried.reasoning_content ?? this.#carried.reasoning);
  }

  add({ choices, usage }: Frame): void {
    if (usage?.prompt_tokens || usage?.completion_tokens) this.#usage = usage;
    const choice = choices?.[0];
    if (!choice) return;
    const part = choice.delta ?? choice.message;
    if (part && part.role !== "function_in_progress") this.#addPart(part, part === choice.delta);
    this.#finish ||= choice.finish_reason || (choice.delta ? undefined : choice.message && "stop");
  }

  #addPart(part: WireMessage, isDelta: boolean): void {
    if (part.content) this.text += textOf(part.content);
    if (part.refusal) this.#finish = "refusal";
    const calls = part.tool_calls?.length ? part.tool_calls : part.function_call && [{ function: part.function_call }];
    for (const call of calls ?? []) {
      if (isDelta) addCallDelta(this.#calls, call);
      else this.#calls.push(wholeCall(call));
    }

    const carried = this.#carried;
    if (part.reasoning_content) carried.reasoning_content = (carried.reasoning_content ?? "") + part.reasoning_content;
    if (part.reasoning) carried.reasoning = (carried.reasoning ?? "") + part.reasoning;
    if (part.reasoning_details?.length) {
      carried.reasoning_details ??= [];
      carried.reasoning_details.push(...part.reasoning_details);
    }
    if (part.thought_signature) carried.thought_signature = part.thought_signature;
    if (part.extra_content) carried.extra_content = part.extra_content;
    if (part.functions_state_id) carried.functions_state_id = part.functions_state_id;
  }

  #carry(calls: PartialCall[]): ChatCarry | undefined {
    if (calls.some((call) => call.extra)) return { message: this.#carried, calls: calls.map((call) => call.extra) };
    return calls.length > 0 && Object.keys(this.#carried).length > 0 ? { message: this.#carried } : undefined;
  }

  finish(sawDone: boolean): ModelReply {
    const usage = readUsage(this.#usage);
    checkEnding(this.#finish ?? (sawDone ? "stop" : undefined), usage);
    const calls = this.#calls.filter((call) => call.name || call.arguments);
    if (calls.some((call) => !call.name) || (this.#finish === "tool_calls" && calls.length === 0)) {
      throw new ModelError("malformed", "A function call was lost; check the server's tool-call parser", { usage });
    }
    const named = calls.map(({ name, arguments: args }) => ({ name, arguments: args }));
    return { text: this.text, calls: named, usage, carry: this.#carry(calls) };
  }
}
