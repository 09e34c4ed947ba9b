const SHARED_MS = 3000;

/** Lets clients who ask at the same time share one read, since Google allows an account 60 a minute. */
export class RecentReads<T> {
  readonly #reads = new Map<string, { at: number; value: Promise<T> }>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  get(key: string, read: () => Promise<T>): Promise<T> {
    for (const [each, { at }] of this.#reads) if (this.#now() - at > SHARED_MS) this.#reads.delete(each);
    let value = this.#reads.get(key)?.value;
    if (!value) {
      value = read();
      this.#reads.set(key, { at: this.#now(), value });
      value.catch(() => this.#reads.delete(key));
    }
    return value;
  }

  clear(): void {
    this.#reads.clear();
  }
}
