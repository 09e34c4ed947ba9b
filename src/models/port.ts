import type { Effect, Usage } from "../journal/events.ts";
import type { Language } from "../language/language.ts";

/** A function as a model is told of it. The object stays the same, so adapters can cache what they make of it. */
export interface ToolSpec {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
  effect: Effect;
  examples: string[];
}

export interface HistoryCall {
  /** Nine letters and digits, unique in the dialog, which suits every provider. */
  id: string;
  name: string;
  arguments: Record<string, unknown>;
}

/** Provider-neutral history. Each call is followed by exactly one result, in the same order. */
export type Message =
  /** `said` is the client's own words, without the clock. It is absent from the platform's notes. */
  | { role: "user"; text: string; said?: string }
  /** `carry` comes only within the turn that made it. An adapter returns it only to its own provider and model. */
  | { role: "assistant"; text: string; calls: HistoryCall[]; carry?: Carry }
  /** `content` is JSON text. */
  | { role: "tool"; callId: string; name: string; content: string; failed: boolean };

export interface Carry {
  provider: string;
  model: string;
  data: unknown;
}

export interface ModelRequest {
  system: string;
  messages: Message[];
  /** The same array for as long as the same functions are offered. */
  tools: readonly ToolSpec[];
  /** The client's language. */
  language: Language;
  /** Opaque and stable for a dialog, for providers that cache by it. */
  session: string;
  /** Gets the whole text so far each time that a stream adds to it. */
  onText?: (text: string) => void;
}

export interface ModelUsage extends Usage {
  /** The input tokens that were written to the provider's cache, which may cost more. */
  cacheWrite?: number;
  /** The provider gave no counts, so these come from the size of the text. */
  estimated?: boolean;
}

export const NO_USAGE: ModelUsage = { input: 0, cached: 0, output: 0 };

export interface ModelReply {
  text: string;
  /** `arguments` are as they came: an object, or JSON text that may be broken. */
  calls: { name: string; arguments: unknown }[];
  usage: ModelUsage;
  carry?: unknown;
}

/** One model of one provider. It makes a single request: queues, retries and fallbacks are the chain's work. */
export interface Model {
  provider: string;
  model: string;
  /** Rejects with a `ModelError`. */
  complete(request: ModelRequest): Promise<ModelReply>;
  /** Why this provider cannot be given a function, if it cannot. Asked when a bot is loaded. */
  objectTo?(tool: ToolSpec): string | undefined;
  /** Requests in flight on one credential, unless the document says otherwise. */
  defaultConcurrency?: number;
  /** It guesses by keywords and cannot word a reply, so its writes need the client's button and end in a receipt. */
  withoutAi?: boolean;
}

/**
 * - `unavailable`: may pass (429, 5xx, network, a broken stream)
 * - `rejected`: will not pass by itself (a bad key, no money, a bad request)
 * - `malformed`: this reply is of no use, but another may be (cut off, empty, a call leaked as text)
 * - `filtered`: the provider will not discuss this
 */
export type ModelErrorKind = "unavailable" | "rejected" | "malformed" | "filtered";

export class ModelError extends Error {
  override name = "ModelError";
  readonly kind: ModelErrorKind;
  readonly retryAfterMs?: number;
  /** The HTTP status, when the provider refused the request. */
  readonly status?: number;
  /** A useless reply is billed too. */
  readonly usage?: ModelUsage;

  constructor(
    kind: ModelErrorKind,
    message: string,
    options: Pick<ModelError, "retryAfterMs" | "status" | "usage"> = {},
  ) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = options.retryAfterMs;
    this.status = options.status;
    this.usage = options.usage;
  }
}
