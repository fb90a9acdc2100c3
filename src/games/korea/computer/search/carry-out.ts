import type { Square } from '../../rules/map.js';
import type { Move } from '../../rules/position.js';
import type { TurnPlan } from '../turn-plan.js';
import type { DestinationsOf } from './destinations.js';
import type { Friend, Layout } from './layout.js';

interface Journey {
  readonly friend: Friend;
  readonly goal: Square;
  /** The squares of its cheapest route that it has yet to enter. */
  route: readonly Square[];
}

export function squaresEnteredBy(move: Move): readonly Square[] {
  if (move.kind === 'attack') return [];
  return move.kind === 'march' ? move.path : [move.to];
}

/** Moves a unit part of its way, to clear the square that it stands on. */
function stepForward(plan: TurnPlan, journey: Journey, waiting: readonly Journey[]): boolean {
  const { field, side } = plan;
  const unit = field.unit(journey.friend.unit.id);
  if (!unit) return false;
  const blocked = journey.route.findIndex((square) => !field.isEmpty(square));
  const stop = journey.route
    .slice(0, blocked < 0 ? -1 : blocked)
    .findLastIndex(
      (square) => !field.isBesideEnemy(side, square) && waiting.every(({ goal }) => goal !== square),
    );
  const square = journey.route[stop];
  if (square === undefined || !plan.send(unit, square)) return false;
  journey.route = journey.route.slice(stop + 1);
  return true;
}

/** Makes a layout's moves, in an order that keeps units out of each other's way. Some may not get through. */
export function carryOut(plan: TurnPlan, layout: Layout, destinationsOf: DestinationsOf): void {
  const { field } = plan;
  let waiting = layout.friends.flatMap((friend): Journey[] => {
    const goal = friend.stance.square;
    if (goal === friend.unit.at) return [];
    const { reach } = destinationsOf(friend);
    const moves = reach.has(goal) ? reach.movesTo(goal) : [];
    return [{ friend, goal, route: moves.flatMap(squaresEnteredBy) }];
  });
  const arrive = (journey: Journey): boolean => {
    const unit = field.unit(journey.friend.unit.id);
    if (!unit || !field.isEmpty(journey.goal) || !plan.send(unit, journey.goal)) return false;
    waiting = waiting.filter((other) => other !== journey);
    return true;
  };
  const isInTheWay = (journey: Journey): boolean =>
    waiting.some((other) => other !== journey && other.route.includes(journey.goal));
  for (let hasMoved = true; hasMoved; ) {
    hasMoved =
      waiting.filter((journey) => !isInTheWay(journey) && arrive(journey)).length > 0 ||
      waiting.filter((journey) => stepForward(plan, journey, waiting)).length > 0 ||
      waiting.some(arrive);
  }
  for (const { unit, stance } of layout.friends) {
    if (stance.target && field.unit(unit.id)?.at === stance.square)
      plan.make({ kind: 'attack', unit: unit.id, target: stance.target.unit.id });
  }
}
