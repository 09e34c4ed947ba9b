import type { Blame, CallError } from "../journal/events.ts";

interface RefusalOptions {
  /** More fields for the model, such as the choices that the client has. */
  data?: Record<string, unknown>;
  /** "function" when the fault is the owner's to fix, such as a bad key. The default is "client". */
  blame?: Blame;
  /** The cause in technical words, for the owner's log. The model never sees it. */
  detail?: string;
}

/**
 * Throw this from a handler to say that nothing was done, and why. The message goes to the model, so name the next
 * step in it. Anything else that a write throws leaves its outcome unknown.
 *
 *     throw new Refusal("order_not_found", "There is no such order. Ask the client to check the number.");
 */
export class Refusal extends Error {
  override name = "Refusal";
  readonly code: string;
  readonly options: RefusalOptions;

  constructor(code: string, message: string, options: RefusalOptions = {}) {
    super(message);
    this.code = code;
    this.options = options;
  }

  get blame(): Blame {
    return this.options.blame ?? "client";
  }

  toResponse(): CallError {
    return { ...this.options.data, error: this.message, error_code: this.code };
  }
}

/**
 * Throw this for a fault that may pass, and the call is tried again within its timeout. A write is tried again only
 * if it is idempotent or `refused` says that the service surely did not act. The message is for the owner's log.
 */
export class TemporaryFailure extends Error {
  override name = "TemporaryFailure";
  readonly refused: boolean;
  readonly retryAfterMs?: number;

  constructor(detail: string, options: { refused: boolean; retryAfterMs?: number }) {
    super(detail);
    this.refused = options.refused;
    this.retryAfterMs = options.retryAfterMs;
  }
}

/** Whether a write that failed with this error may have been carried out. */
export const mayHaveActed = (error: unknown) =>
  !(error instanceof Refusal || (error instanceof TemporaryFailure && error.refused));

/** A fault on the business's side, in words that give the model nothing to leak. */
export function serviceFault(code: string, detail: string): Refusal {
  const message = "The service is not working now and nothing was done. Apologise, and suggest trying later.";
  return new Refusal(code, message, { blame: "function", detail });
}

export function invalidArguments(complaints: string[], missing: string[], invalid: string[]): Refusal {
  const next = "Correct the call if the dialog has the values; otherwise ask the client. Never guess.";
  const data = {
    ...(missing.length > 0 && { missing_params: missing }),
    ...(invalid.length > 0 && { invalid_params: invalid }),
  };
  return new Refusal("invalid_arguments", `${complaints.join("; ")}. ${next}`, { data });
}

export const OUTCOME_UNKNOWN: CallError = {
  error:
    "It is not known whether this was done. Do not call it again, and say neither that it worked nor that it failed. " +
    "The client is told separately that it is being checked.",
  error_code: "outcome_unknown",
};

export const NOT_DONE: CallError = {
  error: "A check showed that this was not done. It may be called again if the client still wants it.",
  error_code: "not_done",
};

export const QUEUED = { status: "accepted" };

export const describeError = (error: unknown) => (error instanceof Error ? error.message : String(error));
