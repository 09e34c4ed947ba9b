import { checkEnding, failureInReply } from "../failures.ts";
import type { ModelReply, ModelUsage } from "../port.ts";
import type { ReplyReader } from "../transport.ts";

interface Item {
  type: string;
  name?: string;
  arguments?: unknown;
  content?: { type: string; text?: string }[];
  encrypted_content?: string | null;
}

interface WireResponse {
  status?: string;
  output?: Item[];
  error?: unknown;
  incomplete_details?: { reason?: string } | null;
  usage?: {
    input_tokens?: number;
    output_tokens?: number;
    input_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number };
  } | null;
}

/** An event, or a whole response. */
interface Frame extends WireResponse {
  type?: string;
  delta?: string;
  item?: Item;
  response?: WireResponse;
}

const LAST_EVENT = /^response\.(completed|incomplete|failed)$/;

function readUsage(usage: WireResponse["usage"]): ModelUsage {
  const { cached_tokens: cached = 0, cache_write_tokens: cacheWrite } = usage?.input_tokens_details ?? {};
  return {
    input: usage?.input_tokens ?? 0,
    cached,
    output: usage?.output_tokens ?? 0,
    ...(cacheWrite && { cacheWrite }),
  };
}

/** Each item comes whole when it is done, so only the text is followed piece by piece. */
export class ResponsesReply implements ReplyReader<Frame> {
  text = "";
  readonly #items: Item[] = [];
  #response?: WireResponse;

  add(frame: Frame): void {
    if (frame.type === "response.output_text.delta") this.text += frame.delta ?? "";
    else if (frame.type === "response.output_item.done" && frame.item) this.#items.push(frame.item);
    else if (frame.output) this.#response = { status: "completed", ...frame };
    else this.#end(frame.type?.match(LAST_EVENT)?.[1], frame.response);
  }

  #end(status: string | undefined, response: WireResponse | undefined): void {
    if (status) this.#response = { ...response, status };
  }

  finish(): ModelReply {
    const { status, output, error, incomplete_details: cut, usage: counts } = this.#response ?? {};
    if (error) throw failureInReply(error);
    const usage = readUsage(counts);
    const items = output?.length ? output : this.#items;
    const parts = items.flatMap((item) => (item.type === "message" && item.content) || []);
    checkEnding(parts.some((part) => part.type === "refusal") ? "refusal" : (cut?.reason ?? status), usage);

    const calls = items.filter((item) => item.type === "function_call");
    const reasoning = items.filter((item) => item.type === "reasoning" && item.encrypted_content);
    return {
      text: parts.map((part) => part.text ?? "").join("") || this.text,
      calls: calls.map(({ name = "", arguments: args }) => ({ name, arguments: args })),
      usage,
      carry: calls.length > 0 && reasoning.length > 0 ? reasoning : undefined,
    };
  }
}
