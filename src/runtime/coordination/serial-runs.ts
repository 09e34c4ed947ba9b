/** Runs work by key, one run at a time for each key. A request that comes during a run causes one more. */
export class SerialRuns {
  readonly #running = new Map<string, { again: boolean; finished?: Promise<void> }>();
  readonly #work: (key: string) => Promise<void>;

  /** `work` handles its own errors. */
  constructor(work: (key: string) => Promise<void>) {
    this.#work = work;
  }

  /** Resolves when the key has no more runs. */
  request(key: string): Promise<void> | undefined {
    const current = this.#running.get(key);
    if (current) {
      current.again = true;
      return current.finished;
    }
    const run: { again: boolean; finished?: Promise<void> } = { again: true };
    this.#running.set(key, run);
    run.finished = this.#repeat(key, run);
    return run.finished;
  }

  async #repeat(key: string, run: { again: boolean }): Promise<void> {
    try {
      while (run.again) {
        run.again = false;
        await this.#work(key);
      }
    } finally {
      this.#running.delete(key);
    }
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all([...this.#running.values()].map((run) => run.finished));
  }
}
