import type { Hex } from '../../../kit/hex/hex.js';
import { type Board, hexesOf } from './board.js';
import { tell } from './journal.js';
import { enemyOf, SIDES, type Side } from './sides.js';
import { canSee, isSeenBy } from './sight.js';
import { isTroops, type Unit } from './units.js';
import type { Viewer } from './view-types.js';

function learn(board: Board, viewer: Viewer, hex: Hex, holder: Side): void {
  if (board.holders[viewer][hex] === holder) return;
  board.holders[viewer][hex] = holder;
  tell(board, { type: 'objective', hex, holder }, [viewer]);
}

/** The unit is in the hex, or passing through it. */
export function seize(board: Board, unit: Unit, hex: Hex): void {
  if (!board.holders.all[hex] || !isTroops(unit) || unit.condition === 'routed') return;
  learn(board, 'all', hex, unit.side);
  learn(board, unit.side, hex, unit.side);
}

/** Only watchers that their enemy can see count for the public, who would otherwise give a hidden one away. */
function isWatchedOpenly(board: Board, side: Side, hex: Hex): boolean {
  return [...hexesOf(board, side)].some(
    (eye) => canSee(board, hex, eye) && isSeenBy(board, enemyOf(side), eye),
  );
}

/** Gives each objective to whoever stands in it, and tells those who can see it. */
export function surveyObjectives(board: Board): void {
  for (const unit of board.units) seize(board, unit, unit.hex);
  for (const [hex, holder] of Object.entries(board.holders.all)) {
    const isNews = (viewer: Viewer): boolean => board.holders[viewer][hex] !== holder;
    for (const side of SIDES) if (isNews(side) && isSeenBy(board, side, hex)) learn(board, side, hex, holder);
    if (isNews('public') && SIDES.every((side) => isWatchedOpenly(board, side, hex)))
      learn(board, 'public', hex, holder);
  }
}
