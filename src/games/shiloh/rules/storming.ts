import { distance, type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { groupedBy } from '../../../lib/lists.js';
import { least } from '../../../lib/numbers.js';
import { type Board, hexesOf, type Piece, unitsAt } from './board.js';
import type { Errand } from './errand.js';
import { enemyOf } from './sides.js';
import { isRegiment } from './units.js';

/** The hex that a regiment will storm, if any. `emptied` are those that its side's fire has just cleared. */
export function hexToStorm(
  board: Board,
  { unit, duty, order, slot }: Errand,
  emptied: readonly Hex[],
): Hex | undefined {
  if (duty !== 'assault' || !isRegiment(unit) || unit.condition !== 'good' || unit.strength === 0)
    return undefined;
  const enemies = hexesOf(board, enemyOf(unit.side));
  const outrides = (hex: Hex): boolean =>
    unit.kind === 'infantry' &&
    unitsAt(board, hex).some((foe) => foe.formation === 'mounted' && !foe.isIsolated);
  const choices = board.grid
    .front(unit.hex, unit.facing)
    .filter((hex) => (enemies.has(hex) || emptied.includes(hex)) && !outrides(hex))
    .sort(inBoardOrder);
  return choices.find((hex) => hex === order.target) ?? least(choices, (hex) => distance(hex, slot ?? hex));
}

/** The units that will storm each hex. */
export function stormsOf(
  board: Board,
  errands: readonly Errand[],
  emptied: readonly Hex[],
): Map<Hex, Piece[]> {
  const groups = groupedBy(errands, (errand) => hexToStorm(board, errand, emptied) ?? null);
  return new Map([...groups].map(([hex, group]) => [hex, group.map(({ unit }) => unit)]));
}
