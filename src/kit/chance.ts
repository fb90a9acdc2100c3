import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a number from 0 up to, but never, 1. */
export type Chance = () => number;

/** Different `streams` of one seed are unrelated. */
export function chanceFrom(seed: number, stream = 0): Chance {
  const generator = xoroshiro128plus((seed ^ Math.imul(stream, 0x9e3779b1)) | 0);
  // Small seeds give patterned first draws.
  generator.jump();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

/** An index, drawn in proportion to its weight. At least one weight must be above 0. */
export function drawIndex(weights: ArrayLike<number>, chance: Chance): number {
  let sum = 0;
  for (let index = 0; index < weights.length; index++) sum += weights[index] ?? 0;
  let rest = chance() * sum;
  let drawn = 0;
  for (let index = 0; index < weights.length && rest >= 0; index++) {
    const weight = weights[index] ?? 0;
    if (weight > 0) drawn = index;
    rest -= weight;
  }
  return drawn;
}

/** Gumbel noise. If it is added to each score, the highest is a softmax draw among them. */
export function drawNoise(chance: Chance): number {
  return -Math.log(-Math.log(Math.max(chance(), Number.MIN_VALUE)));
}

/** Takes one draw, even from an empty list. */
export function anyOf<T>(items: readonly T[], chance: Chance): T | undefined {
  return items[Math.floor(chance() * items.length)];
}

/** Picks from a list that is never empty. */
export function oneOf<T>(items: readonly T[], chance: Chance): T {
  return anyOf(items, chance) as T;
}
