import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import pg from "pg";
import { notify } from "../../../store/cluster.ts";
import type { Database } from "../../../store/database.ts";
import { connectionSettings } from "../../../store/postgres.ts";
import { pause } from "../../pause.ts";
import { RECONNECTED_TOPIC } from "../coordinator.ts";

const CHANNEL = "sdelano";
const RECONNECT_MS = 1000;
// A notification holds under 8000 bytes.
const BATCH_BYTES = 7000;

/** Hints between processes, by LISTEN and NOTIFY. Those of one pass of the event loop travel together. */
export class Broadcast {
  readonly #db: Database;
  readonly #origin = randomUUID();
  readonly #topics = new EventEmitter().setMaxListeners(0);
  readonly #closing = new AbortController();
  readonly #listening: Promise<void>;
  #batch: [topic: string, payload: string][] = [];
  #bytes = 0;

  constructor(db: Database, url: string) {
    this.#db = db;
    this.#listening = this.#listen(url);
  }

  async ready(): Promise<void> {
    await once(this.#topics, RECONNECTED_TOPIC);
  }

  publish(topic: string, payload: string): void {
    this.#topics.emit(topic, payload);
    const bytes = Buffer.byteLength(JSON.stringify([topic, payload])) + 1;
    if (this.#bytes + bytes > BATCH_BYTES) this.#flush();
    this.#bytes += bytes;
    if (this.#batch.push([topic, payload]) === 1) setImmediate(() => this.#flush());
  }

  subscribe(topic: string, listener: (payload: string) => void): () => void {
    this.#topics.on(topic, listener);
    return () => void this.#topics.off(topic, listener);
  }

  close(): Promise<void> {
    this.#flush();
    this.#closing.abort();
    return this.#listening;
  }

  #flush(): void {
    if (this.#batch.length === 0) return;
    this.#db.write([notify(this.#db, CHANNEL, JSON.stringify([this.#origin, this.#batch]))]).catch(() => {});
    this.#batch = [];
    this.#bytes = 0;
  }

  #hear(text = "[]"): void {
    const [origin, batch = []] = JSON.parse(text) as [string?, [string, string][]?];
    if (origin !== this.#origin) for (const [topic, payload] of batch) this.#topics.emit(topic, payload);
  }

  async #listen(url: string): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      const client = new pg.Client(connectionSettings(url)).on("error", () => {});
      client.on("notification", ({ payload }) => this.#hear(payload));
      try {
        await client.connect();
        await client.query(`listen ${CHANNEL}`);
        this.#topics.emit(RECONNECTED_TOPIC, "");
        await once(client, "end", { signal });
      } catch {
        await pause(RECONNECT_MS, signal);
      } finally {
        await client.end();
      }
    }
  }
}
