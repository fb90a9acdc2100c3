import { setImmediate as nextTurn } from 'node:timers/promises';

/** Discord's global limit. */
export const REQUESTS_PER_SECOND = 50;
/** A second, and a little for requests that travel at different speeds. */
const WINDOW_MS = 1020;

/** How many more requests Discord would take from the bot just now. It runs on real time, as Discord does. */
export class RateBudget {
  /** How many requests have been made so far. */
  spent = 0;
  readonly #recent: number[] = [];
  #lastOut: Promise<unknown> = Promise.resolve();

  constructor(private readonly limit = REQUESTS_PER_SECOND) {}

  spend(): void {
    this.spent++;
    this.#recent.push(performance.now());
  }

  /** Counts a request, and lets it out once it is ready. Those that wait for one flush still leave in their order. */
  async admit(ready: Promise<void>): Promise<void> {
    this.spend();
    const out = Promise.allSettled([ready, this.#lastOut]);
    this.#lastOut = out.then(() => nextTurn());
    await out;
    return ready;
  }

  get left(): number {
    const since = performance.now() - WINDOW_MS;
    while ((this.#recent[0] ?? Infinity) <= since) this.#recent.shift();
    return this.limit - this.#recent.length;
  }

  /** How long until the oldest recent request stops counting. */
  get growsInMs(): number {
    return Math.max(0, (this.#recent[0] ?? 0) + WINDOW_MS - performance.now());
  }
}
