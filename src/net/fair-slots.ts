/** A semaphore whose waiting owners take turns, so that one busy bot cannot starve the rest. */
export class FairSlots {
  #inUse = 0;
  readonly #waiting = new Map<string, (() => void)[]>();

  async run<T>(owner: string, limit: number, work: () => Promise<T>): Promise<T> {
    if (this.#inUse < limit) this.#inUse++;
    else await this.#wait(owner);
    try {
      return await work();
    } finally {
      this.#passOn();
    }
  }

  #wait(owner: string): Promise<void> {
    const queue = this.#waiting.get(owner) ?? [];
    this.#waiting.set(owner, queue);
    return new Promise((resolve) => queue.push(resolve));
  }

  #passOn(): void {
    const [next] = this.#waiting;
    if (!next) return void this.#inUse--;
    const [owner, queue] = next;
    // Setting the key anew moves this owner to the back.
    this.#waiting.delete(owner);
    queue.shift()?.();
    if (queue.length > 0) this.#waiting.set(owner, queue);
  }
}
