import type { Hex } from '../../../kit/hex/hex.js';
import { type Board, hexesOf } from './board.js';
import { logEvent } from './event-log.js';
import { enemyOf, SIDES, type Side } from './sides.js';
import { isTroops, type Unit } from './units.js';
import { canSee, isSeenBy } from './view/sight.js';
import type { Viewer } from './view/types.js';

function revealHolder(board: Board, viewer: Viewer, hex: Hex, holder: Side): void {
  if (board.holders[viewer][hex] === holder) return;
  board.holders[viewer][hex] = holder;
  logEvent(board, { type: 'objective', hex, holder }, [viewer]);
}

/** A unit takes an objective by standing in it or passing through it. */
export function takeObjective(board: Board, unit: Unit, hex: Hex): void {
  if (!board.holders.all[hex] || !isTroops(unit) || unit.condition === 'routed') return;
  revealHolder(board, 'all', hex, unit.side);
  revealHolder(board, unit.side, hex, unit.side);
}

/** The public learns only through units that both sides can see. Otherwise it would give a hidden unit away. */
function isWatchedOpenly(board: Board, side: Side, hex: Hex): boolean {
  return [...hexesOf(board, side)].some(
    (observer) => canSee(board, hex, observer) && isSeenBy(board, enemyOf(side), observer),
  );
}

/** Gives each objective to whoever stands in it, and tells those who can see it. */
export function updateObjectives(board: Board): void {
  for (const unit of board.units) takeObjective(board, unit, unit.hex);
  for (const [hex, holder] of Object.entries(board.holders.all)) {
    const isNews = (viewer: Viewer): boolean => board.holders[viewer][hex] !== holder;
    for (const side of SIDES)
      if (isNews(side) && isSeenBy(board, side, hex)) revealHolder(board, side, hex, holder);
    if (isNews('public') && SIDES.every((side) => isWatchedOpenly(board, side, hex)))
      revealHolder(board, 'public', hex, holder);
  }
}
