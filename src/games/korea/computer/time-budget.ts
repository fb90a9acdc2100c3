import type { Budget } from '../../../kit/computer.js';

/** With a budget of iterations, a plan costs this many for each unit in the field. */
const ITERATIONS_PER_UNIT = 40;
/** Looking ahead from a plan takes about this many times as long as making it. */
const COST_OF_LOOKAHEAD = 2;
/**
 * After the first of these shares of the time a plan is finished the quick way, and after the second no more are
 * compared.
 */
const BEFORE_HURRY = 0.4;
const BEFORE_LATE = 0.8;
/** Hurrying sooner would spoil a plan to save a wait that nobody notices. */
const SOONEST_HURRY_MS = 100;

/** Decides how many plans a turn can afford, and when to hurry. */
interface TimeBudget {
  isHurried(): boolean;
  isLate(): boolean;
  /** Whether there is time for this many plans in all. It is asked when one fewer have been made. */
  affords(plans: number): boolean;
}

/** The time counts from now. */
export function createTimeBudget(budget: Budget, units: number): TimeBudget {
  if ('iterations' in budget) {
    const affords = (plans: number): boolean => plans * units * ITERATIONS_PER_UNIT <= budget.iterations;
    return { isHurried: () => false, isLate: () => false, affords };
  }
  const began = performance.now();
  const spent = (): number => performance.now() - began;
  const usable = budget.ms * BEFORE_LATE;
  let firstTook: number | undefined;
  return {
    isHurried: () => spent() >= Math.max(budget.ms * BEFORE_HURRY, SOONEST_HURRY_MS),
    isLate: () => spent() >= usable,
    affords(plans) {
      firstTook ??= spent();
      const each = plans === 2 ? firstTook * (1 + COST_OF_LOOKAHEAD) : spent() / (plans - 1);
      return plans * each < usable;
    },
  };
}
