const MOST_AT_ONCE = 8;
/** About where the bot begins to defer its answers. */
const SLOW_MS = 1200;

/**
 * Lets taps through in order, so that all the matches move along together. It lets fewer through while answers
 * are slow, since repeats would otherwise bury a bot on a busy machine.
 */
export class TapQueue {
  readonly #waiting: (() => void)[] = [];
  #room = 1;
  #underWay = 0;

  /** `work` gives how long its answer took. */
  async run(work: () => Promise<number>): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#waiting.push(resolve);
      this.#admit();
    });
    try {
      const isSlow = (await work()) > SLOW_MS;
      this.#room = isSlow ? Math.ceil(this.#room / 2) : Math.min(this.#room + 1, MOST_AT_ONCE);
    } finally {
      this.#underWay--;
      this.#admit();
    }
  }

  #admit(): void {
    for (; this.#underWay < this.#room && this.#waiting.length > 0; this.#underWay++)
      this.#waiting.shift()?.();
  }
}
