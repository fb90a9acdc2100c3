/** More would take the cores from the event loop, and Node's pool from the database's flushes. */
const AT_ONCE = 2;
export const SWAMPED_AFTER_MS = 250;

/** Where pictures queue to be drawn and compressed, which is most of what the bot does. */
export class RenderQueue {
  readonly #queue: { readonly since: number; readonly start: () => void }[] = [];
  readonly #onlookers: (() => void)[] = [];
  #atWork = 0;

  /** How long the next in line has waited, and so about how long a newcomer would. */
  get waitMs(): number {
    const [next] = this.#queue;
    return next ? performance.now() - next.since : 0;
  }

  /** The line is too long to be waited out. */
  get isSwamped(): boolean {
    return this.waitMs > SWAMPED_AFTER_MS;
  }

  get isFull(): boolean {
    return this.#atWork >= AT_ONCE;
  }

  /** Resolves when a place falls free with nobody in line for it. */
  vacancy(): Promise<void> {
    return new Promise((resolve) => this.#onlookers.push(resolve));
  }

  async develop<T>(work: () => Promise<T>): Promise<T> {
    if (this.isFull)
      await new Promise<void>((start) => this.#queue.push({ since: performance.now(), start }));
    else this.#atWork++;
    try {
      return await work();
    } finally {
      this.#leave();
    }
  }

  #leave(): void {
    const next = this.#queue.shift();
    if (next) {
      next.start();
      return;
    }
    this.#atWork--;
    for (const tell of this.#onlookers.splice(0)) tell();
  }
}

/** One for the process, as the cores are. */
export const renderQueue = new RenderQueue();
