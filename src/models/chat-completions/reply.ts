import type { Usage } from "../../journal/events.ts";
import { ModelError, type ModelReply } from "../port.ts";

interface WireCall {
  index?: number;
  id?: string;
  function?: { name?: string; arguments?: unknown };
}

interface WireMessage {
  content?: string | null;
  refusal?: string | null;
  tool_calls?: WireCall[] | null;
}

/** A whole response, or one chunk of a stream. */
export interface WireReply {
  choices?: { message?: WireMessage; delta?: WireMessage; finish_reason?: string | null }[];
  usage?: { prompt_tokens?: number; completion_tokens?: number; prompt_tokens_details?: { cached_tokens?: number } };
  error?: unknown;
}

interface PartialCall {
  index?: number;
  id?: string;
  name: string;
  arguments: unknown;
}

/** Puts a reply together from chunks. A whole response is just one chunk. */
export class ReplyAssembler {
  text = "";
  #calls: PartialCall[] = [];
  #usage: Usage = { input: 0, cached: 0, output: 0 };
  #finish?: string;

  add({ choices, usage, error }: WireReply): void {
    if (error) throw new ModelError("unavailable", `The reply holds an error: ${JSON.stringify(error).slice(0, 300)}`);
    if (usage) {
      const cached = usage.prompt_tokens_details?.cached_tokens ?? 0;
      this.#usage = { input: usage.prompt_tokens ?? 0, cached, output: usage.completion_tokens ?? 0 };
    }
    const choice = choices?.[0];
    const part = choice?.delta ?? choice?.message;
    if (typeof part?.content === "string") this.text += part.content;
    for (const call of part?.tool_calls ?? []) this.#addCall(call, choice?.delta !== undefined);
    if (part?.refusal) this.#finish = "content_filter";
    this.#finish ||= choice?.finish_reason ?? (choice?.message && "stop");
  }

  #addCall({ index, id, function: piece }: WireCall, isDelta: boolean): void {
    const continues = (call: PartialCall) => (index === undefined || call.index === index) && (!id || call.id === id);
    let call = isDelta ? this.#calls.findLast(continues) : undefined;
    if (!call) {
      call = { index, id, name: "", arguments: "" };
      this.#calls.push(call);
    }
    call.name ||= piece?.name ?? "";
    if (typeof piece?.arguments === "string") call.arguments += piece.arguments;
    else if (piece?.arguments) call.arguments = piece.arguments;
  }

  finish(): ModelReply {
    const usage = this.#usage;
    if (!this.#finish) throw new ModelError("unavailable", "The reply stopped before its end", { usage });
    if (this.#finish === "length") throw new ModelError("malformed", "The reply hit the token limit", { usage });
    if (this.#finish === "content_filter")
      throw new ModelError("filtered", "The provider refused the topic", { usage });
    return { text: this.text, calls: this.#calls, usage };
  }
}
