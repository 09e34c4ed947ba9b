import { pause } from "../pause.ts";

// The messenger counts by arrival, and requests do not all take equally long on the way.
const SAFETY_MARGIN = 1.05;

/** Spaces requests evenly, so that no second holds more than the rate. */
export class Pacer {
  readonly #gapMs: number;
  #nextAt = 0;

  constructor(perSecond: number) {
    this.#gapMs = (1000 / perSecond) * SAFETY_MARGIN;
  }

  /** Whether a request could go now without delaying another. */
  get isFree(): boolean {
    return this.#nextAt <= performance.now();
  }

  async takeTurn(signal?: AbortSignal): Promise<void> {
    const now = performance.now();
    const waitMs = this.#nextAt - now;
    this.#nextAt = Math.max(this.#nextAt, now) + this.#gapMs;
    if (waitMs >= 1) await pause(waitMs, signal);
  }
}
