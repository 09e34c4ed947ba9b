import { setTimeout as sleep } from "node:timers/promises";
import type { ModelSettings } from "../bot/model-schema.ts";
import type { ModelCharge } from "../journal/events.ts";
import { backoffMs } from "../net/backoff.ts";
import {
  type Model,
  ModelError,
  type ModelErrorKind,
  type ModelReply,
  type ModelRequest,
  type ModelUsage,
  NO_USAGE,
} from "./port.ts";
import { visibleText } from "./visible-text.ts";

const GIVE_UP_AFTER_MS = 8000;
// Anthropic's rate. A spend cap must not count too little.
const CACHE_WRITE_SURCHARGE = 1.25;
const REST_MS = 30_000;
const ATTEMPTS: Record<ModelErrorKind, number> = { unavailable: 3, malformed: 2, rejected: 1, filtered: 1 };

/** A model with the queue of its credential. */
export interface ChainLink {
  model: Model;
  price?: ModelSettings["price"];
  /** Runs the request when the credential has room for it. */
  queue<T>(request: () => Promise<T>): Promise<T>;
  /** While a model that failed is resting, it is asked only after all the others. */
  restsUntil?: number;
}

export type ModelAnswer = ModelCharge & Omit<ModelReply, "usage">;
export type ModelFailure = ModelCharge & { kind: ModelErrorKind; error: string };

function costOf({ input, cached, output, cacheWrite = 0 }: ModelUsage, price: NonNullable<ChainLink["price"]>): number {
  const fresh = (input - cached - cacheWrite) * price.input;
  const cache =
    cached * (price.cached ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input * CACHE_WRITE_SURCHARGE);
  return (fresh + cache + output * price.output) / 1e6;
}

function chargeFor({ model, price }: ChainLink, usage: ModelUsage, began: number): ModelCharge {
  return {
    provider: model.provider,
    model: model.model,
    usage,
    cost: price && costOf(usage, price),
    durationMs: Math.round(performance.now() - began),
  };
}

function usable({ calls, usage, carry, text: raw }: ModelReply): ModelReply {
  const { text, leakedCall } = visibleText(raw);
  if (leakedCall && calls.length === 0) {
    throw new ModelError("malformed", "A function call came as text; check the server's tool-call parser", { usage });
  }
  if (!text.trim() && calls.length === 0) throw new ModelError("malformed", "The reply is empty", { usage });
  return { text: text.trim(), calls, usage, carry };
}

async function askWithRetries(link: ChainLink, request: ModelRequest, onFailure: (failure: ModelFailure) => void) {
  let giveUpAt: number | undefined;
  for (let attempt = 1; ; attempt++) {
    let began = performance.now();
    try {
      const reply = await link.queue(() => {
        began = performance.now();
        return link.model.complete(request);
      });
      return { ...usable(reply), ...chargeFor(link, reply.usage, began) };
    } catch (thrown) {
      const error = thrown instanceof ModelError ? thrown : new ModelError("unavailable", String(thrown));
      const usage = error.usage ?? NO_USAGE;
      onFailure({ ...chargeFor(link, usage, began), kind: error.kind, error: error.message });

      giveUpAt ??= began + GIVE_UP_AFTER_MS;
      const pauseMs = error.kind === "unavailable" ? (error.retryAfterMs ?? backoffMs(attempt - 1, 300, 2000)) : 0;
      // A slow reply that was merely malformed still deserves its second try.
      const nextFailsAt = performance.now() + pauseMs + (performance.now() - began);
      if (attempt >= ATTEMPTS[error.kind] || (error.kind === "unavailable" && nextFailsAt > giveUpAt)) return error;
      await sleep(pauseMs);
    }
  }
}

/** Asks each model in turn. Only the request is ever retried, never the turn. Undefined when none answered. */
export async function askChain(
  links: readonly ChainLink[],
  request: ModelRequest,
  onFailure: (failure: ModelFailure) => void,
): Promise<ModelAnswer | undefined> {
  const resting = links.filter((link) => Date.now() < (link.restsUntil ?? 0));
  for (const link of [...links.filter((link) => !resting.includes(link)), ...resting]) {
    const result = await askWithRetries(link, request, onFailure);
    const isDown = result instanceof ModelError && result.kind === "unavailable";
    link.restsUntil = isDown ? Date.now() + REST_MS : undefined;
    if (!(result instanceof ModelError)) return result;
    if (result.kind === "filtered") return undefined;
  }
  return undefined;
}
