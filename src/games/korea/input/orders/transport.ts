import type { Field } from '../../rules/field.js';
import type { Square } from '../../rules/map.js';
import { canArrive, isFriendlyPort, type Transfer } from '../../rules/transfers.js';
import type { Side, Unit } from '../../rules/units.js';
import type { GoalDistances } from './goal-distances.js';
import type { Order } from './order.js';

/** A ship must save more than this many points, so that a unit that has landed never goes back for another. */
const LEAST_SAVING = 12;

export const transferOf = ({ type }: Unit): Transfer => (type === 'AIR' ? 'fly' : 'sail');

export function friendlyPorts(field: Field, side: Side): Square[] {
  return field.citiesOf(side).flatMap(({ ports }) => ports);
}

/** Whether the order takes this unit by sea or air: because it says so, or because there is no other way. */
export function needsTransport({ by }: Order, unit: Unit, distances: GoalDistances): boolean {
  return by === (unit.type === 'AIR' ? 'air' : 'sea') || distances.costFrom(unit.at) === Infinity;
}

/**
 * Where a ship could put this unit ashore, if the square were free. A unit bound for a port waits until that
 * port is taken.
 */
function shoresFor(field: Field, { goal }: Order, unit: Unit, distances: GoalDistances): readonly Square[] {
  const { map } = field.theatre;
  if (unit.type === 'MRN')
    return distances.squares.filter(
      (square) => map.isBeach(square) || isFriendlyPort(field, unit.side, square),
    );
  const ports = goal.kind === 'city' ? (map.cities[goal.city]?.ports ?? []) : [];
  return ports.length > 0 ? ports : friendlyPorts(field, unit.side);
}

/** The shores that would save this unit enough of a march, the nearest to its goal first. */
export function usefulShores(field: Field, order: Order, unit: Unit, distances: GoalDistances): Square[] {
  const cost = distances.costFrom(unit.at);
  return shoresFor(field, order, unit, distances)
    .filter((shore) => distances.costFrom(shore) + LEAST_SAVING < cost)
    .sort((one, other) => distances.costFrom(one) - distances.costFrom(other));
}

/** Finds the best square to land on, or null if none is better than where the unit is. */
export function findLanding(
  field: Field,
  order: Order,
  unit: Unit,
  distances: GoalDistances,
  mayTouchEnemyAt: (square: Square) => boolean,
): Square | null {
  const by = transferOf(unit);
  let best = { square: unit.at, score: distances.score(unit.at) };
  for (const square of by === 'fly' ? distances.squares : shoresFor(field, order, unit, distances)) {
    const score = distances.score(square);
    if (score >= best.score || (field.isBesideEnemy(unit.side, square) && !mayTouchEnemyAt(square))) continue;
    if (canArrive(field, unit, by, square)) best = { square, score };
  }
  return best.square === unit.at ? null : best.square;
}
