import { LRUCache } from "lru-cache";
import { MINUTE_MS } from "../../durations.ts";

const MAX_PER_MINUTE = 60;

/** Counts each client's messages by the time they were sent, so a backlog after downtime is no flood. */
export class FloodLimit {
  readonly #windows = new LRUCache<string, { since: number; keys: Set<string | symbol> }>({ max: 10_000 });

  /** The start of the minute in which this client went over the limit, if they did. */
  overSince(client: string, sentAt: number, key: string | symbol = Symbol()): number | undefined {
    let window = this.#windows.get(client);
    if (!window || Math.abs(sentAt - window.since) >= MINUTE_MS) {
      window = { since: sentAt, keys: new Set() };
      this.#windows.set(client, window);
    }
    // By key, so that redeliveries do not count.
    if (window.keys.size < MAX_PER_MINUTE) window.keys.add(key);
    return window.keys.has(key) ? undefined : window.since;
  }
}
