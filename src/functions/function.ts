import type { Guard } from "../bot/function-schema.ts";
import type { Arguments, Effect, NewEvent } from "../journal/events.ts";
import type { Language } from "../language/language.ts";
import type { Jobs, Records } from "./services.ts";

export type JsonSchema = Record<string, unknown>;

/** Who is asking. It comes from the messenger, never from the model. */
export interface Caller {
  /** Messenger and id, like "max:501". */
  user: string;
  /** "client", or the role of a member of staff. */
  role: string;
  name?: string;
  /** In E.164 form, when the messenger has vouched for it. */
  phone?: string;
  language: Language;
}

export interface CallContext {
  caller: Caller;
  /** The same for every attempt at one write. Pass it on to a service that honours such keys. */
  idempotencyKey: string;
  /** Aborts at the function's timeout. */
  signal: AbortSignal;
  /** When that timeout falls, by `Date.now()`. */
  deadline: number;
  now: Date;
  timezone: string;
  dialogId: string;
  /** A secret from the bot's `.env` or the environment. From then on it is kept out of results and the journal. */
  secret(name: string): string;
  /** The bot's own durable storage. */
  records: Records;
  jobs: Jobs;
  /** Adds an event to the dialog's journal, together with the call's result if it is done. */
  emit(event: NewEvent<"fact" | "needs_human" | "paused">): void;
}

/** What a look-up found out about a write; undefined when it still cannot tell. */
export type Finding = { done: true; result?: unknown } | { done: false } | undefined;

/** A function as the pipeline runs it, whether it came from code, an `http` entry or an integration. */
export interface BotFunction {
  name: string;
  description: string;
  parameters: JsonSchema;
  effect: Effect;
  active: boolean;
  /** Absent: every role. */
  roles?: string[];
  confirm: boolean | string;
  guards: Guard[];
  timeoutSeconds: number;
  retries: number;
  /** Running it again under the same key does nothing twice. */
  idempotent: boolean;
  reply?: string | ((request: Arguments, result: unknown, language: Language) => string | undefined);
  examples: string[];
  claims: string[];
  group?: string;
  background: boolean;
  /** One of the platform's own functions: always offered, and a repeat just returns the first result. */
  standard: boolean;
  /** A call by mistake costs the client nothing, so even a model that guesses may make it with no button. */
  harmless?: boolean;
  /** It changes nothing but the bot's own records, so a trial may really run it. */
  local: boolean;
  /** Turns the model's checked arguments into the request that is confirmed, stored and run. */
  prepare?(args: Arguments, context: CallContext): Promise<Arguments>;
  authorize?(request: Arguments, context: CallContext): Promise<boolean>;
  /** Words the confirmation when `confirm` has no text of its own. */
  question?(request: Arguments, language: Language): string;
  run(request: Arguments, context: CallContext): Promise<unknown>;
  lookUp?(request: Arguments, context: CallContext): Promise<Finding>;
}

export const FUNCTION_DEFAULTS = {
  effect: "write",
  active: true,
  confirm: false,
  guards: [],
  timeoutSeconds: 10,
  retries: 2,
  idempotent: false,
  examples: [],
  claims: [],
  background: false,
  standard: false,
  local: false,
} satisfies Partial<BotFunction>;
