import { checkEnding } from "../failures.ts";
import type { ModelReply, ModelUsage } from "../port.ts";
import type { ReplyReader } from "../transport.ts";

export interface Block {
  type: string;
  text?: string;
  thinking?: string;
  signature?: string;
  id?: string;
  name?: string;
  input?: unknown;
}

/** A reply that holds thinking: its blocks in order, and a digest of the request that the thinking is bound to. */
export interface ThinkingCarry {
  blocks: Block[];
  prefix: string;
}

type Counts = Partial<Record<`${"input" | "output" | "cache_read_input" | "cache_creation_input"}_tokens`, number>>;

/** An event, or a whole message. */
interface Frame {
  type?: string;
  index?: number;
  content?: Block[];
  content_block?: Block;
  message?: { usage?: Counts };
  delta?: Pick<Block, "text" | "thinking" | "signature"> & { partial_json?: string; stop_reason?: string | null };
  stop_reason?: string | null;
  usage?: Counts;
}

function readUsage(counts: Counts): ModelUsage {
  const { cache_read_input_tokens: cached = 0, cache_creation_input_tokens: cacheWrite = 0 } = counts;
  const input = (counts.input_tokens ?? 0) + cached + cacheWrite;
  return { input, cached, output: counts.output_tokens ?? 0, ...(cacheWrite && { cacheWrite }) };
}

export class AnthropicReply implements ReplyReader<Frame> {
  text = "";
  readonly #blocks = new Map<number | undefined, Block>();
  readonly #counts: Counts = {};
  readonly #digestPrefix: () => string;
  #stopReason?: string;

  constructor(digestPrefix: () => string) {
    this.#digestPrefix = digestPrefix;
  }

  add(frame: Frame): void {
    if (frame.type === "content_block_delta") this.#extend(frame);
    else this.#note(frame);
  }

  #note(frame: Frame): void {
    if (frame.content_block) this.#open(frame.index, frame.content_block);
    for (const [index, block] of frame.content?.entries() ?? []) this.#open(index, block);
    // The counts are running totals, and a later event may leave some out.
    const counts = Object.entries(frame.usage ?? frame.message?.usage ?? {});
    Object.assign(this.#counts, Object.fromEntries(counts.filter(([, count]) => count)));
    const isLast = frame.type === "message_stop" || frame.content;
    this.#stopReason ??= frame.delta?.stop_reason ?? frame.stop_reason ?? (isLast ? "end_turn" : undefined);
  }

  #open(index: number | undefined, block: Block): void {
    this.#blocks.set(index, block);
    if (block.type === "text") this.text += (this.text && "\n\n") + (block.text ?? "");
  }

  #extend({ index, delta }: Frame): void {
    const block = this.#blocks.get(index);
    if (!block || !delta) return;
    if (delta.text) {
      block.text = (block.text ?? "") + delta.text;
      this.text += delta.text;
    }
    if (delta.partial_json) block.input = (typeof block.input === "string" ? block.input : "") + delta.partial_json;
    if (delta.thinking) block.thinking = (block.thinking ?? "") + delta.thinking;
    if (delta.signature) block.signature = (block.signature ?? "") + delta.signature;
  }

  finish(): ModelReply {
    const usage = readUsage(this.#counts);
    checkEnding(this.#stopReason, usage);
    const blocks = [...this.#blocks.values()];
    const calls = blocks.filter(({ type }) => type === "tool_use");
    const reply = { text: this.text, calls: calls.map(({ name = "", input }) => ({ name, arguments: input })), usage };
    if (calls.length === 0 || !blocks.some(({ type }) => type.endsWith("thinking"))) return reply;

    // Of a call only its place and id are kept: the history has its arguments, checked and without secrets.
    const kept = blocks.map((block) => (block.type === "tool_use" ? { type: block.type, id: block.id } : block));
    return { ...reply, carry: { blocks: kept, prefix: this.#digestPrefix() } satisfies ThinkingCarry };
  }
}
