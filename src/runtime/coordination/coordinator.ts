/** Published inside a process that may have missed hints, so that it reads again what they were about. */
export const RECONNECTED_TOPIC = "reconnected";

export interface Slot {
  name: string;
  limit: number;
  owner: string;
  /** The limit protects this process and is nobody's quota, so other processes need not count. */
  perProcess?: boolean;
}

/** All that differs between one process and several. The rest of the runtime is the same for both. */
export interface Coordinator {
  /** Starts taking this bot's dialogs. `drain` never runs twice at once for one dialog. Returns the way to stop. */
  work(botId: string, drain: (dialogId: string) => Promise<void>): () => Promise<void>;
  /** Has a dialog drained; again, if it is being drained now. A lost request is made up for by the sweep. */
  schedule(botId: string, dialogId: string, delayMs?: number): void;
  /** Runs `duty` in just one process until its signal aborts. Returns the way to give it up. */
  lead(name: string, duty: (signal: AbortSignal) => Promise<void>): () => Promise<void>;
  /** Changes when this process may have been given up for dead, and so may no longer hold its dialogs and duties. */
  term(): number;
  /** Tells every process, this one included. It is a hint: nothing that must not be lost goes only this way. */
  publish(topic: string, payload: string): void;
  subscribe(topic: string, listener: (payload: string) => void): () => void;
  /** Runs `request` once fewer than `limit` hold a slot of this name. Owners that wait take turns. */
  withSlot<T>(slot: Slot, request: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
