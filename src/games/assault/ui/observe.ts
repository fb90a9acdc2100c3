import type { Observed } from '../../../kit/game.js';
import { findHaltReason, haltMarch, isMarching, updateOrders } from '../input/march/orders.js';
import { entriesOf, type Hex, opposite, type Side, sideOf } from '../rules/board.js';
import { PIECES, type PieceType } from '../rules/pieces.js';
import type { AssaultView, BattleView } from '../rules/view.js';
import { describeLastMove } from '../text/words.js';
import type { UiState } from './state.js';

/** Finds the enemies that have come into sight or been identified, other than by a fight. */
function findSightings(before: BattleView, after: BattleView, side: Side): [Hex, PieceType | null][] {
  const { last } = after;
  return entriesOf(after.pieces[opposite(side)]).filter(([hex, type]) => {
    const wasOn = hex === last?.to ? last.from : hex;
    const was = wasOn === null ? undefined : before.pieces[opposite(side)][wasOn];
    return was !== type && !(last?.fight && hex === last.to);
  });
}

function describeSightings(seen: readonly [Hex, PieceType | null][]): string | null {
  const each = seen.map(([hex, type]) => `${type ? `**${PIECES[type].name}**` : 'unknown piece'} on ${hex}`);
  return seen.length > 0 ? `👁️ Enemy in sight: ${each.join(', ')}.` : null;
}

function updateUiState(uiState: UiState, view: BattleView, side: Side): UiState {
  const { last } = view;
  const orders = updateOrders(uiState, view, side);
  const isOwnMove = last?.by === side;
  const next: UiState = {
    ...uiState,
    orders,
    isHeld: uiState.isHeld && orders.length > 0,
    notice: isOwnMove ? null : uiState.notice,
    picked: isOwnMove && uiState.picked === last.from ? last.to : uiState.picked,
    unconfirmed: null,
  };
  return view.toMove === side && !isMarching(next) ? { ...next, screen: 'moves' } : next;
}

function describeArrival(uiState: UiState, { last, pieces }: BattleView, side: Side): string | null {
  const goal = isMarching(uiState) ? uiState.orders[0]?.to : undefined;
  const type = goal && last?.by === side && last.to === goal && pieces[side][goal];
  return type ? `🚩 Your ${PIECES[type].name} reached ${goal}.` : null;
}

export function observe(before: AssaultView, after: AssaultView, uiState: UiState): Observed<UiState> {
  const side = sideOf(after.viewer);
  if (before.stage !== 'battle' || after.stage !== 'battle' || !side) return { uiState, lines: [] };
  const { last } = after;
  const wasMarching = isMarching(uiState) && !after.result;
  const reason = findHaltReason(before, after, side);
  const halt = wasMarching ? reason : null;
  const lastHalt = reason ? { turn: after.ply, reason } : uiState.lastHalt;
  const moved = { ...updateUiState(uiState, after, side), lastHalt };
  const next = halt ? haltMarch(moved, halt) : moved;

  const isMoveNews = last?.fight || (last?.by !== side && (last?.from || last?.to));
  const seen = findSightings(before, after, side);
  const lines = [
    isMoveNews && describeLastMove(after),
    describeArrival(uiState, after, side),
    // The line about the move has already said that the mover came into sight.
    describeSightings(seen.filter(([hex, type]) => !isMoveNews || hex !== last?.to || type !== null)),
    halt && next.notice,
  ].filter((line) => typeof line === 'string');
  return { uiState: next, lines, isUrgent: wasMarching && (halt !== null || seen.length > 0) };
}
