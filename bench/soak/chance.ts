import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export class Chance {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    // Small seeds give patterned first draws.
    this.#generator.jump();
  }

  below(bound: number): number {
    return uniformInt(this.#generator, 0, bound - 1);
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  /** A stream of its own, so that one user's draws do not depend on when another's are made. */
  fork(): Chance {
    return new Chance(this.below(2 ** 31));
  }
}
