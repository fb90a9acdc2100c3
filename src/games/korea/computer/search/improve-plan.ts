import { BattleDivider } from '../../rules/battles/proposal.js';
import type { Field } from '../../rules/field.js';
import type { Move } from '../../rules/position.js';
import type { TimeBudget } from '../time-budget.js';
import type { TurnPlan } from '../turn-plan.js';
import { carryOut, squaresEnteredBy } from './carry-out.js';
import { Changes } from './changes.js';
import { findDestinations } from './destinations.js';
import { Evaluation } from './evaluation.js';
import { Layout } from './layout.js';

/** The layout is turned into moves after each round, so that the next can mend what proved impossible. */
const ROUNDS = 3;
/** Trials beyond this many for each of the side's units seldom find anything. */
const MOST_TRIALS_PER_UNIT = 400;
/** A change that is dropped before the enemy's reply is weighed counts as this share of a trial. */
const SHORT_TRIAL = 0.1;
/** A change that costs the side's own turn this much is dropped at once, unless the turn is its last. */
const HOPELESS_LOSS = 0.8;
/** A change must seem to gain this much to be checked in full. */
const LEAST_GAIN = 0.02;

/** Sets a layout to a field on which the moves have been made, with the battles that the rules would propose. */
function copyStances(layout: Layout, moved: Field): void {
  const battles = new BattleDivider(moved, layout.side).propose();
  for (const friend of layout.friends) {
    const { id, at: square, target } = moved.unit(friend.unit.id) ?? friend.unit;
    const defenders = battles.find(({ attackers }) => attackers.includes(id))?.defenders ?? [];
    const { all, inContact } = layout.enemiesAt(square);
    const fought = all.filter(({ unit }) => defenders.includes(unit.id));
    layout.set(friend, {
      square,
      target: fought.find(({ unit }) => unit.id === target) ?? fought[0] ?? null,
      joins: inContact.every((enemy) => fought.includes(enemy)),
    });
  }
  layout.keep();
}

/** A layout knows only where units end, so the cities that the first plan takes on the way are taken beforehand. */
function takeCitiesInPassing(plan: TurnPlan, first: TurnPlan): void {
  const { field, side } = plan;
  const { map } = field.theatre;
  for (const move of first.moves) {
    const end = first.field.unit(move.unit)?.at ?? 0;
    for (const square of squaresEnteredBy(move)) {
      const [city, unit] = [map.cityAt(square), field.unit(move.unit)];
      if (!city || !unit || city === map.cityAt(end) || field.isInContact(side, square)) continue;
      if (field.owners[city.index] !== side && first.field.owners[city.index] === side)
        plan.send(unit, square);
    }
  }
}

/** Keeps the changes to a layout that raise its worth. */
class HillClimb {
  worth = 0;
  trials = 0;
  #worthOfTurn = 0;

  constructor(
    private readonly layout: Layout,
    private readonly evaluation: Evaluation,
    private readonly hopelessLoss: number,
  ) {
    this.rescore();
  }

  /** Must be called after a change that is kept whatever its worth. */
  rescore(): void {
    this.#worthOfTurn = this.evaluation.scoreTurn();
    this.worth = this.#worthOfTurn + this.evaluation.scoreReply();
  }

  keepIfBetter(): void {
    if (this.#isBetter()) this.layout.keep();
    else this.layout.revert();
  }

  #isBetter(): boolean {
    const { evaluation } = this;
    const worthOfTurn = this.layout.isChanged ? evaluation.scoreTurn() : -Infinity;
    const isHopeful = worthOfTurn > this.#worthOfTurn - this.hopelessLoss;
    this.trials += isHopeful ? 1 : SHORT_TRIAL;
    if (!isHopeful || worthOfTurn + evaluation.guessReply() < this.worth + LEAST_GAIN) return false;
    const worth = worthOfTurn + evaluation.scoreReply();
    if (worth <= this.worth) {
      evaluation.undoReply();
      return false;
    }
    [this.#worthOfTurn, this.worth] = [worthOfTurn, worth];
    return true;
  }
}

/** Searches for better squares and targets than those of `first`. `startPlan` gives a plan with no moves in it. */
export function improvePlan(
  first: TurnPlan,
  startPlan: () => TurnPlan,
  turn: number,
  budget: TimeBudget,
): readonly Move[] {
  const opening = startPlan();
  takeCitiesInPassing(opening, first);
  const layout = new Layout(opening.field, opening.side);
  const destinationsOf = findDestinations(layout);
  copyStances(layout, first.field);
  const evaluation = new Evaluation(opening, layout, turn, first.garrisons);
  const climb = new HillClimb(layout, evaluation, opening.priorities.isLastTurn ? Infinity : HOPELESS_LOSS);
  const changes = new Changes(layout, destinationsOf, opening.chance);
  const shareUsed = (): number =>
    Math.max(budget.shareUsed(climb.trials), climb.trials / (layout.friends.length * MOST_TRIALS_PER_UNIT));
  let best = { moves: first.moves, worth: climb.worth };
  for (let round = 1; round <= ROUNDS && shareUsed() < 1; round++) {
    while (shareUsed() < round / ROUNDS) {
      changes.makeOne();
      climb.keepIfBetter();
    }
    const plan = startPlan();
    for (const move of opening.moves) plan.make(move);
    carryOut(plan, layout, destinationsOf);
    for (const friend of layout.friends) {
      const { square } = friend.stance;
      if (plan.field.unit(friend.unit.id)?.at !== square) destinationsOf(friend).bar(square);
    }
    copyStances(layout, plan.field);
    climb.rescore();
    if (climb.worth > best.worth) best = { moves: plan.moves, worth: climb.worth };
  }
  return best.moves;
}
