import type { Budget } from '../../../kit/computer.js';

/** An iteration buys one trial with up to this many units in the field, and less with more. */
const UNITS_PER_ITERATION = 52;
/** After the first of these shares of the time a plan is finished the quick way, and at the second the search ends. */
const BEFORE_HURRY = 0.4;
const BEFORE_LATE = 0.8;
/** Hurrying sooner would spoil a plan to save a wait that nobody notices. */
const SOONEST_HURRY_MS = 100;

/** Decides when to hurry the first plan, and how long to search for a better one. */
export interface TimeBudget {
  isHurried(): boolean;
  isLate(): boolean;
  /** The share of the search that is over after this many trials. Its time counts from the first call. */
  shareUsed(trials: number): number;
}

/** The time counts from now. */
export function createTimeBudget(budget: Budget, units: number): TimeBudget {
  if ('iterations' in budget) {
    const most = budget.iterations * Math.min(1, UNITS_PER_ITERATION / units);
    return { isHurried: () => false, isLate: () => false, shareUsed: (trials) => trials / most };
  }
  const began = performance.now();
  const spent = (): number => performance.now() - began;
  const usable = budget.ms * BEFORE_LATE;
  let beforeSearch: number | undefined;
  return {
    isHurried: () => spent() >= Math.max(budget.ms * BEFORE_HURRY, SOONEST_HURRY_MS),
    isLate: () => spent() >= usable,
    shareUsed() {
      const now = spent();
      beforeSearch ??= now;
      return now >= usable ? 1 : (now - beforeSearch) / (usable - beforeSearch);
    },
  };
}
