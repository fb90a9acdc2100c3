import type { Field } from '../../rules/field.js';
import type { Square } from '../../rules/map.js';
import { canArrive, isFriendlyPort, type Transfer } from '../../rules/transfers.js';
import type { Side, Unit } from '../../rules/units.js';
import type { Bearing } from './bearing.js';
import type { Order } from './order.js';

/** A unit that has no more than this to gain walks, and so one that has landed never goes back for a ship. */
const LEAST_SAVING = 12;

export const transferOf = ({ type }: Unit): Transfer => (type === 'AIR' ? 'fly' : 'sail');

export function friendlyPorts(field: Field, side: Side): Square[] {
  return field.citiesOf(side).flatMap(({ ports }) => ports);
}

/** Whether the order takes this unit by sea or air: because it says so, or because there is no other way. */
export function isLifted({ by }: Order, unit: Unit, bearing: Bearing): boolean {
  return by === (unit.type === 'AIR' ? 'air' : 'sea') || bearing.costFrom(unit.at) === Infinity;
}

/** Where a ship could put this unit ashore, if the square were free. One bound for a port waits until that is taken. */
function shoresFor(field: Field, { goal }: Order, unit: Unit, bearing: Bearing): readonly Square[] {
  const { map } = field.theatre;
  if (unit.type === 'MRN')
    return bearing.squares.filter(
      (square) => map.isBeach(square) || isFriendlyPort(field, unit.side, square),
    );
  const ports = goal.kind === 'city' ? (map.cities[goal.city]?.ports ?? []) : [];
  return ports.length > 0 ? ports : friendlyPorts(field, unit.side);
}

/** The shores that would save this unit enough of a march, the nearest to its goal first. */
export function usefulShores(field: Field, order: Order, unit: Unit, bearing: Bearing): Square[] {
  const cost = bearing.costFrom(unit.at);
  return shoresFor(field, order, unit, bearing)
    .filter((shore) => bearing.costFrom(shore) + LEAST_SAVING < cost)
    .sort((one, other) => bearing.costFrom(one) - bearing.costFrom(other));
}

/** The best square to land on, if any is better than where the unit is. `isWelcome` names those it may touch the enemy on. */
export function landingFor(
  field: Field,
  order: Order,
  unit: Unit,
  bearing: Bearing,
  isWelcome: (square: Square) => boolean,
): Square | null {
  const by = transferOf(unit);
  let best = { square: unit.at, score: bearing.score(unit.at) };
  for (const square of by === 'fly' ? bearing.squares : shoresFor(field, order, unit, bearing)) {
    const score = bearing.score(square);
    if (score >= best.score || (field.isBesideEnemy(unit.side, square) && !isWelcome(square))) continue;
    if (canArrive(field, unit, by, square)) best = { square, score };
  }
  return best.square === unit.at ? null : best.square;
}
