import type { Budget } from '../../../../kit/computer.js';

/** The rest of the time is kept for finishing. */
const SEARCH_SHARE = 0.85;

/** A part of a budget. */
export interface Allowance {
  spend(iterations: number): void;
  isSpent(): boolean;
  /** Sets aside a fraction of what is left. What the part spends, the whole spends too. */
  share(fraction: number): Allowance;
}

export function createAllowance(budget: Budget): Allowance {
  let spent = 0;
  const now = (): number => ('ms' in budget ? performance.now() : spent);
  const until = (end: number): Allowance => ({
    spend(iterations) {
      spent += iterations;
    },
    isSpent: () => now() >= end,
    share: (fraction) => until(now() + fraction * (end - now())),
  });
  return until(now() + ('ms' in budget ? SEARCH_SHARE * budget.ms : budget.iterations));
}
