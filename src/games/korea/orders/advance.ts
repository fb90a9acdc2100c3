import type { City, Square } from '../rules/map.js';
import { reachOf } from '../rules/movement.js';
import type { Unit } from '../rules/units.js';
import type { Bearing } from './bearing.js';
import type { Marshal } from './marshal.js';

/** Worse than any square with a way to the goal, and better than staying in contact. */
const LOST = 1e6;

/** Marches to the best-scoring square in reach, by the cheapest way. A square that scores Infinity is never chosen. */
function marchToBest(marshal: Marshal, unit: Unit, score: (square: Square) => number): void {
  if (unit.left === 0) return;
  const reach = reachOf(marshal.field, unit);
  let best = { square: unit.at, score: Infinity, cost: 0 };
  for (const [square, { cost }] of reach) {
    const scored = score(square);
    if (scored < best.score || (scored === best.score && cost < best.cost))
      best = { square, score: scored, cost };
  }
  marshal.march(unit, reach, best.square);
}

/** Gets as near to the goal as it can out of contact, or onto `touchable` whatever stands beside that. */
export function advance(marshal: Marshal, unit: Unit, bearing: Bearing, touchable?: Square): void {
  const isSafe = (square: Square): boolean =>
    square === touchable || !marshal.field.isInContact(unit.side, square);
  if (bearing.score(unit.at) === 0 && isSafe(unit.at)) return;
  marchToBest(marshal, unit, (square) => (isSafe(square) ? Math.min(LOST, bearing.score(square)) : Infinity));
}

/** Enters an enemy's or a neutral city, if it is empty of enemies and can be reached out of contact. */
export function seize(marshal: Marshal, unit: Unit, { index, squares }: City): void {
  const { field } = marshal;
  const isHeld = squares.some((square) => (field.unitAt(square)?.side ?? unit.side) !== unit.side);
  if (isHeld || field.owners[index] === unit.side) return;
  marchToBest(marshal, unit, (square) =>
    squares.includes(square) && !field.isInContact(unit.side, square) ? 0 : Infinity,
  );
}

/** Takes the shortest step out of contact, if there is one. */
export function withdraw(marshal: Marshal, unit: Unit): void {
  const isInContact = (square: Square): boolean => marshal.field.isInContact(unit.side, square);
  if (isInContact(unit.at)) marchToBest(marshal, unit, (square) => (isInContact(square) ? Infinity : 0));
}
