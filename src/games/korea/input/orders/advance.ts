import { type City, neighbours, type Square } from '../../rules/map.js';
import type { Unit } from '../../rules/units.js';
import type { Bearing } from './bearing.js';
import type { Marshal } from './marshal.js';

/** Worse than any square with a way to the goal, and better than staying in contact. */
const LOST = 1e6;

/** Marches to the best-scoring square in reach, by the cheapest way. A square that scores Infinity is never chosen. */
function marchToBest(marshal: Marshal, unit: Unit, score: (square: Square) => number): void {
  const { field } = marshal;
  const isAffordable = (next: Square): boolean =>
    field.isEmpty(next) && field.theatre.stepCost(unit.type, unit.at, next) <= unit.left;
  // Most units are spent or boxed in by the second time that they are asked.
  if (!neighbours(unit.at).some(isAffordable)) return;
  const reach = marshal.reachOf(unit);
  let best = { square: unit.at, score: Infinity };
  for (const square of reach.squares) {
    const scored = score(square);
    if (scored < best.score) best = { square, score: scored };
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
