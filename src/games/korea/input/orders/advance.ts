import { type City, neighbours, type Square } from '../../rules/map.js';
import type { Unit } from '../../rules/units.js';
import type { GoalDistances } from './goal-distances.js';
import type { MoveList } from './move-list.js';

/** This score is worse than that of any square with a route to the goal, and better than staying in contact. */
const NO_ROUTE_SCORE = 1e6;

/** Marches to the allowed square in reach that scores least. Of equals, it takes the cheapest to reach. */
function marchToBest(
  moveList: MoveList,
  unit: Unit,
  isAllowed: (square: Square) => boolean,
  score: (square: Square) => number = () => 0,
): void {
  const { field } = moveList;
  const isAffordable = (next: Square): boolean =>
    field.isEmpty(next) && field.theatre.stepCost(unit.type, unit.at, next) <= unit.left;
  // Most units are out of points or boxed in by the second pass, which spares their search.
  if (!neighbours(unit.at).some(isAffordable)) return;
  const reach = moveList.reachOf(unit);
  let [best, bestScore] = [unit.at, Infinity];
  for (const square of reach.squares) {
    const scored = score(square);
    if (scored < bestScore && isAllowed(square)) [best, bestScore] = [square, scored];
  }
  moveList.march(unit, reach, best);
}

/** Marches as near to the goal as it can without entering contact. It may enter contact on `touchable`. */
export function advance(moveList: MoveList, unit: Unit, distances: GoalDistances, touchable?: Square): void {
  const isSafe = (square: Square): boolean =>
    square === touchable || !moveList.field.isInContact(unit.side, square);
  if (distances.score(unit.at) === 0 && isSafe(unit.at)) return;
  marchToBest(moveList, unit, isSafe, (square) => Math.min(NO_ROUTE_SCORE, distances.score(square)));
}

/** Enters an enemy's or a neutral city, if it is empty of enemies and can be reached out of contact. */
export function seize(moveList: MoveList, unit: Unit, { index, squares }: City): void {
  const { field } = moveList;
  const isHeld = squares.some((square) => (field.unitAt(square)?.side ?? unit.side) !== unit.side);
  if (isHeld || field.owners[index] === unit.side) return;
  marchToBest(moveList, unit, (square) => squares.includes(square) && !field.isInContact(unit.side, square));
}

/** Takes the shortest step out of contact, if there is one. */
export function withdraw(moveList: MoveList, unit: Unit): void {
  const isInContact = (square: Square): boolean => moveList.field.isInContact(unit.side, square);
  if (isInContact(unit.at)) marchToBest(moveList, unit, (square) => !isInContact(square));
}
