import type { Pair, PairingTask } from './task.js';

/** The circle method. Each player has the first side as often as the second, give or take one. */
export function pairRoundRobin({ round, players }: PairingTask): Pair[] {
  const numbers = players.map(({ number }) => number);
  // With an even count, the last player stays put and meets whoever would have had the bye.
  const fixed = numbers.length % 2 === 0 ? (numbers.pop() ?? null) : null;
  const at = (offset: number): number => numbers.at((round - 1 + offset) % numbers.length) as number;
  const pairs = Array.from({ length: (numbers.length - 1) / 2 }, (_, index): Pair => {
    const [ahead, behind] = [at(index + 1), at(-index - 1)];
    return index % 2 === 0 ? [ahead, behind] : [behind, ahead];
  });
  return [...pairs, fixed !== null && round % 2 === 0 ? [fixed, at(0)] : [at(0), fixed]];
}
