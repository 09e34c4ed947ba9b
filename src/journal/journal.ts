import { detectLanguage, type Language } from "../language/language.ts";
import type { Arguments, EventType, JournalEvent, NewEvent, RequestedCall } from "./events.ts";

/** All that the journal knows of one call. */
export interface Call extends RequestedCall {
  /** The index of the turn that made it. */
  turn: number;
  confirmation?: JournalEvent<"confirmation_requested">;
  answer?: JournalEvent<"confirmation_answered">["answer"];
  intent?: JournalEvent<"call_started">;
  /** The latest word on the outcome: a settlement replaces "unknown". */
  result?: JournalEvent<"function_call">;
}

/** A turn and whatever followed it before the next one. */
export interface TurnRecord {
  index: number;
  events: JournalEvent[];
  calls: Call[];
  started?: JournalEvent<"turn_started">;
  ended?: JournalEvent<"turn_ended">;
  /** The summary that stood when the turn began. A newer one must not change the prompt in mid-turn. */
  summary?: JournalEvent<"summary">;
}

export function eventsOf<T extends EventType>(turn: TurnRecord, type: T): JournalEvent<T>[] {
  return turn.events.filter((event) => event.type === type) as JournalEvent<T>[];
}

/** A background call is answered as soon as it is queued. */
export const isAnswered = (call: Call) => call.result !== undefined || call.intent?.background === true;

/** Whether the client must be told that an outcome is being checked. */
export const hasWriteInDoubt = ({ calls }: TurnRecord) =>
  calls.some((call) => call.result?.outcome === "unknown" && !call.intent?.background);

export const allEvents = ({ turns }: Journal) => turns.flatMap(({ events }) => events);

/** The arguments that a call ran with, or would have. */
export const requestOf = (call: Call): Arguments => call.intent?.request ?? call.result?.request ?? call.arguments;

/**
 * One dialog's events and the state that follows from them. State is folded in as events arrive, so a long dialog
 * costs no more per turn than a short one.
 */
export class Journal {
  /** Turn 0 holds what came before the first real turn. */
  readonly turns: TurnRecord[] = [{ index: 0, events: [], calls: [] }];
  readonly calls = new Map<string, Call>();
  /** Calls that reached, or may have reached, the outside world to change it. */
  readonly writes: Call[] = [];
  readonly facts: JournalEvent<"fact">[] = [];
  /** Appended and not yet stored. */
  unsaved: JournalEvent[] = [];
  last?: JournalEvent;
  summary?: JournalEvent<"summary">;
  pause?: JournalEvent<"paused">;
  needsHuman?: JournalEvent<"needs_human">;
  /** The language that the client last showed. */
  language?: Language;
  verifiedPhone?: string;
  clientName?: string;
  /** The messenger's id of the chat, which need not be the client's id. */
  chat?: string;

  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  get turn(): TurnRecord {
    return this.turns.at(-1) as TurnRecord;
  }

  /** Whether the latest turn has work left: it is running, was cut short by a crash, or waits for a button. */
  get turnIsOpen(): boolean {
    return this.turn.started !== undefined && !this.turn.ended;
  }

  /** The call whose confirmation buttons are live. */
  get awaitingButton(): Call | undefined {
    return this.turn.calls.find((call) => call.confirmation && !call.answer);
  }

  get isPaused(): boolean {
    return this.pause !== undefined && this.#now() < (this.pause.until ?? Number.POSITIVE_INFINITY);
  }

  get nextSeq(): number {
    return (this.last?.seq ?? 0) + 1;
  }

  append(body: NewEvent, item?: number): void {
    const event: JournalEvent = { ...body, seq: this.nextSeq, at: this.#now(), item };
    this.unsaved.push(event);
    this.replay(event);
  }

  /** Folds in an event that is already stored. */
  replay(event: JournalEvent): void {
    if (event.type === "turn_started") {
      this.turns.push({ index: this.turns.length, events: [], calls: [], started: event, summary: this.summary });
    }
    this.turn.events.push(event);
    this.last = event;
    if ("callId" in event) this.#foldIntoCall(event);
    else this.#foldIntoDialog(event);
  }

  #foldIntoDialog(event: JournalEvent): void {
    switch (event.type) {
      case "client_message":
        this.language = detectLanguage(event.text) ?? this.language;
        this.clientName = event.name ?? this.clientName;
        this.chat = event.chat ?? this.chat;
        if (event.contact?.verified) this.verifiedPhone = event.contact.phone;
        break;
      case "model_reply":
        for (const requested of event.calls) {
          const call = { ...requested, turn: this.turn.index };
          this.calls.set(call.id, call);
          this.turn.calls.push(call);
        }
        break;
      case "turn_ended":
        this.turn.ended = event;
        break;
      case "summary":
        if (event.turns > (this.summary?.turns ?? 0)) this.summary = event;
        break;
      case "needs_human":
        this.needsHuman = event;
        break;
      case "handled":
      case "operator_message":
        this.needsHuman = undefined;
        break;
      case "paused":
        this.pause = event;
        break;
      case "resumed":
        this.pause = undefined;
        break;
      case "fact":
        this.facts.push(event);
        break;
    }
  }

  #foldIntoCall(event: Extract<JournalEvent, { callId: string }>): void {
    const call = this.calls.get(event.callId);
    if (!call) return;
    switch (event.type) {
      case "confirmation_requested":
        call.confirmation = event;
        break;
      case "confirmation_answered":
        call.answer = event.answer;
        break;
      case "call_started":
        call.intent = event;
        this.writes.push(call);
        break;
      case "function_call":
        call.result = event;
        break;
      case "call_settled":
        if (call.result?.outcome !== "unknown") break;
        call.result = {
          ...call.result,
          outcome: event.outcome,
          success: event.outcome === "done",
          error: event.outcome === "done" ? undefined : "not_done",
          response: event.response,
        };
        break;
    }
  }
}
