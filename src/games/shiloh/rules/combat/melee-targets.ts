import { distance, type Hex, inBoardOrder } from '../../../../kit/hex/hex.js';
import { groupedBy } from '../../../../lib/lists.js';
import { least } from '../../../../lib/numbers.js';
import { type Board, type BoardUnit, hexesOf, unitsAt } from '../board.js';
import type { UnitMove } from '../movement/unit-move.js';
import { enemyOf } from '../sides.js';
import { isRegiment } from '../units.js';

/**
 * Chooses the hex that a regiment will attack, if any. `emptied` are the hexes that its side's fire has just
 * cleared.
 */
export function chooseMeleeTarget(
  board: Board,
  { unit, orderKind, order, slot }: UnitMove,
  emptied: readonly Hex[],
): Hex | undefined {
  if (orderKind !== 'assault' || !isRegiment(unit) || unit.condition !== 'good' || unit.strength === 0)
    return undefined;
  const enemies = hexesOf(board, enemyOf(unit.side));
  const hasMountedDefender = (hex: Hex): boolean =>
    unit.kind === 'infantry' &&
    unitsAt(board, hex).some((enemy) => enemy.formation === 'mounted' && !enemy.isIsolated);
  const choices = board.grid
    .front(unit.hex, unit.facing)
    .filter((hex) => (enemies.has(hex) || emptied.includes(hex)) && !hasMountedDefender(hex))
    .sort(inBoardOrder);
  return choices.find((hex) => hex === order.target) ?? least(choices, (hex) => distance(hex, slot ?? hex));
}

export function groupMeleeAttackers(
  board: Board,
  moves: readonly UnitMove[],
  emptied: readonly Hex[],
): Map<Hex, BoardUnit[]> {
  const groups = groupedBy(moves, (move) => chooseMeleeTarget(board, move, emptied) ?? null);
  return new Map([...groups].map(([hex, group]) => [hex, group.map(({ unit }) => unit)]));
}
