import type { Budget } from '../../../../kit/computer.js';
import type { Order } from '../../rules/orders.js';
import type { Battle } from '../model/battle.js';
import type { Situation } from '../situation.js';
import { drawChange, listUsualChanges } from './changes.js';
import { findBoarding, listCommands, type Plan, readPlan, writePlan } from './plans.js';
import { sampleBattles } from './sampling.js';
import { leadInLosses, scoreOrders, scorePlayout } from './scoring.js';

/** Effort is counted in turns played on the model. */
const TURNS_TO_AN_ITERATION = 3;
const TURNS_TO_A_MS = 100;
/** With fewer turns than this, a search would choose by luck. */
const FEWEST_TURNS = 300;
const SHARE_OF_TIME = 0.85;
/** The number of battles is this times the square root of the number of playouts. */
const BATTLES_FACTOR = 1.2;
const MOST_BATTLES = 400;
/** A change is dropped after `first` battles at the soonest, and taken after `least`. */
const TRIAL_BATTLES = { first: 3, least: 8 };
/** A change must gain this many standard errors to be taken early, or after all the battles. */
const STANDARD_ERRORS = { early: 2.2, atEnd: 0.7 };
const LEAST_VARIANCE = 1e-4;

interface Search {
  readonly battles: readonly Battle[];
  readonly lead: number;
  best: Plan;
  /** These are the best plan's scores in those battles that it has been played in. */
  scores: number[];
  /** Each trial starts where the last one stopped, so that no few battles decide them all. */
  next: number;
  turnsPlayed: number;
}

function play(search: Search, index: number, plan: Plan): number {
  const battle = search.battles[index] as Battle;
  const score = scorePlayout(battle, plan, search.lead);
  search.turnsPlayed += battle.turn - battle.start.turn;
  return score;
}

/** Plays a plan and the best so far in the same battles, until it is clear which to keep. */
function tryPlan(search: Search, plan: Plan, bonus: number): void {
  const count = search.battles.length;
  const scores: number[] = [];
  let [sum, squares] = [0, 0];
  for (let done = 1; done <= count; done++) {
    const index = search.next++ % count;
    scores[index] = play(search, index, plan);
    search.scores[index] ??= play(search, index, search.best);
    const gain = scores[index] - search.scores[index] + bonus;
    sum += gain;
    squares += gain * gain;
    const errors = sum / Math.sqrt(Math.max(0, squares - (sum * sum) / done) + LEAST_VARIANCE);
    if (done >= TRIAL_BATTLES.first && errors <= (STANDARD_ERRORS.atEnd * done) / count) return;
    if (done >= TRIAL_BATTLES.least && errors >= STANDARD_ERRORS.early) break;
  }
  search.best = plan;
  search.scores = scores;
}

/** Improves a commander's orders one change at a time. Its time began at `began`, by `performance.now()`. */
export function improveOrders(situation: Situation, orders: Order[], budget: Budget, began: number): Order[] {
  const turns = 'ms' in budget ? budget.ms * TURNS_TO_A_MS : budget.iterations * TURNS_TO_AN_ITERATION;
  const hasTime = (): boolean => !('ms' in budget) || performance.now() < began + SHARE_OF_TIME * budget.ms;
  if (turns < FEWEST_TURNS || !hasTime()) return orders;
  const count = Math.min(MOST_BATTLES, Math.round(BATTLES_FACTOR * Math.sqrt(turns / situation.turnsLeft)));
  const battles = sampleBattles(situation, count, findBoarding(situation, orders));
  const battle = battles[0] as Battle;
  const commands = listCommands(situation, battle, orders);
  if (commands.length === 0) return orders;
  const choices = { situation, battles, battle, commands };
  const best = readPlan(situation, battle, orders);
  const search: Search = {
    battles,
    lead: leadInLosses(situation),
    best,
    scores: [],
    next: 0,
    turnsPlayed: 0,
  };
  const usual = listUsualChanges(choices);
  for (let tried = 0; search.turnsPlayed < turns && hasTime(); tried++) {
    const plan = usual[tried]?.(search.best) ?? drawChange(choices, search.best);
    tryPlan(
      search,
      plan,
      scoreOrders(situation, commands, plan) - scoreOrders(situation, commands, search.best),
    );
  }
  return writePlan(situation, commands, search.best, orders);
}
