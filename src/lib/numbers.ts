/** If the bounds cross, `lowest` wins. */
export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

export function sumOf<T>(items: Iterable<T>, amountOf: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += amountOf(item);
  return sum;
}

/** The first of those that score least. A score of `Infinity` rules an item out. */
export function least<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const scored = score(item);
    if (scored < lowest) [best, lowest] = [item, scored];
  }
  return best;
}

/** The item with the lowest scores, compared in order. Of equals, the first. */
export function leastBy<T>(items: Iterable<T>, scoresOf: (item: T) => readonly number[]): T | null {
  let best: { item: T; scores: readonly number[] } | null = null;
  for (const item of items) {
    const scores = scoresOf(item);
    const rival: readonly number[] | undefined = best?.scores;
    const differsAt = scores.findIndex((score, index) => score !== rival?.[index]);
    if (!rival || (scores[differsAt] ?? 0) < (rival[differsAt] ?? 0)) best = { item, scores };
  }
  return best ? best.item : null;
}
