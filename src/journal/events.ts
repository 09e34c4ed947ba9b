export type Arguments = Record<string, unknown>;
export type Effect = "read" | "write";
export type Outcome = "done" | "refused" | "unknown";

export interface Attachment {
  type: "image" | "file" | "voice" | "video" | "sticker" | "location" | "other";
  url?: string;
  /** A file's name, a voice note's transcription or a place's coordinates. */
  detail?: string;
}

export interface Contact {
  phone: string;
  /** The messenger vouches that this is the sender's own number. */
  verified: boolean;
}

export type Button = { label: string; payload: string } | { label: string; requestContact: true };

export interface Usage {
  /** All input tokens, the cached ones included. */
  input: number;
  cached: number;
  output: number;
}

/** One request to a model, as it is billed. */
export interface ModelCharge {
  provider: string;
  model: string;
  usage: Usage;
  /** In the currency of the owner's prices; absent when none are set. */
  cost?: number;
  durationMs: number;
}

export interface RequestedCall {
  /** Ours, unique in the dialog. Providers' ids repeat or are missing. */
  id: string;
  name: string;
  arguments: Arguments;
  /** Why the arguments that the model sent could not be read. */
  unreadable?: string;
}

/** What a failed call looks like to the model. */
export interface CallError {
  error: string;
  error_code: string;
  missing_params?: string[];
  invalid_params?: string[];
  [detail: string]: unknown;
}

/** Whose problem a failed call is. Only `function` counts against a function's health. */
export type Blame = "client" | "function";

/** Why the bot could not finish, and a person should look. */
export type TroubleReason =
  | "model_unavailable"
  | "spend_cap_reached"
  | "tool_rounds_exceeded"
  | "repeated_call"
  | "unbacked_claim"
  | "outcome_unknown"
  | "function_failed"
  | "internal_error"
  | "handed_over"
  | "bot_stopped";

/** The fields of each type of event. */
export interface EventFields {
  /** `clock` is shown to the model; `arm` is the side of an A/B split. */
  turn_started: { clock: string; role: string; version?: number; arm?: string };
  client_message: { text: string; attachments?: Attachment[]; contact?: Contact; name?: string; chat?: string };
  /** News from the platform that starts a turn, such as a payment. */
  notice: { text: string };
  /** The topics whose functions the model is offered in this turn, when there are too many to offer all. */
  groups_opened: { groups: string[] };
  /** `carry` is what the provider wants back within the turn, such as signed reasoning. */
  model_reply: ModelCharge & { text: string; calls: RequestedCall[]; carry?: unknown };
  model_failed: Partial<ModelCharge> & { kind: string; error: string };
  confirmation_requested: { callId: string; token: string; question: string; request: Arguments; expiresAt: number };
  /** The client typed their consent, and was shown the buttons again. */
  confirmation_repeated: { text: string };
  confirmation_answered: { callId: string; answer: "accepted" | "declined" | "expired" | "superseded" };
  /** The intent of a write, on disk before it starts. `fingerprint` recognises the request after it is masked. */
  call_started: {
    callId: string;
    name: string;
    request: Arguments;
    key: string;
    fingerprint: string;
    background?: boolean;
  };
  function_call: {
    callId: string;
    name: string;
    effect: Effect;
    outcome: Outcome;
    success: boolean;
    request: Arguments;
    response: unknown;
    durationMs: number;
    /** The error code, when the call was not done. */
    error?: string;
    blame?: Blame;
    /** The cause in technical words: for the owner, never for the model. */
    detail?: string;
    /** The call whose result this one returned instead of running again. */
    repeatOf?: string;
  };
  /** An unknown outcome became known: `by` is "look_up", "resend" or the member of staff who said so. */
  call_settled: { callId: string; name: string; outcome: "done" | "refused"; response: unknown; by: string };
  /** `reply` is the `seq` of the model reply that was withheld. */
  action_claim_unbacked: { sentence: string; likelyFunction?: string; reply: number };
  /** Part of the reply is on the client's screen, so the next bot message replaces it. */
  reply_streaming: Record<never, never>;
  /** Model and FAQ text is Markdown; everything else is sent as it is. */
  bot_message: {
    text: string;
    source: "model" | "faq" | "receipt" | "platform" | "confirmation" | "timer";
    buttons?: Button[];
  };
  turn_ended: { durationMs: number; filtered?: boolean };
  /** Stands for the first `turns` turns in the model's memory. */
  summary: Partial<ModelCharge> & { text: string; turns: number };
  /** Marks the dialog "answer by hand". The bot goes on answering. */
  needs_human: { reason: TroubleReason; name?: string; detail?: string };
  handled: { by: string };
  operator_message: { text: string; by: string };
  /** `by: "bot"` is the bot's own hand-over, which lets the running turn finish. */
  paused: { by: string; until?: number };
  resumed: { by: string };
  /** Something that an integration verified and a guard may rely on, such as a payment. */
  fact: { name: string; data: Record<string, unknown> };
  delivery_failed: { error: string };
}

export type EventType = keyof EventFields;
export type NewEvent<T extends EventType = EventType> = { [K in T]: { type: K } & EventFields[K] }[T];

/** `item` is the inbox item that the event came from, so that a resumed turn does not take it twice. */
export type JournalEvent<T extends EventType = EventType> = NewEvent<T> & { seq: number; at: number; item?: number };
