import type { Observed } from '../game.js';
import { halted, isMarching, ordersAfter, reasonToHalt } from './march/orders.js';
import type { Desk } from './panel/desk.js';
import { entriesOf, type Hex, opposite, type Side, sideOf } from './rules/board.js';
import { PIECES, type PieceType } from './rules/pieces.js';
import type { AssaultView, BattleView } from './rules/view.js';
import { describeLastMove } from './words.js';

/** Enemies that have come into sight or been identified, other than by a fight. */
function sightings(before: BattleView, after: BattleView, side: Side): [Hex, PieceType | null][] {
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

function deskAfter(desk: Desk, view: BattleView, side: Side): Desk {
  const { last } = view;
  const orders = ordersAfter(desk, view, side);
  const isOwnMove = last?.by === side;
  const next: Desk = {
    ...desk,
    orders,
    isHeld: desk.isHeld && orders.length > 0,
    notice: isOwnMove ? null : desk.notice,
    picked: isOwnMove && desk.picked === last.from ? last.to : desk.picked,
    unconfirmed: null,
  };
  return view.toMove === side && !isMarching(next) ? { ...next, screen: 'moves' } : next;
}

function describeArrival(desk: Desk, { last, pieces }: BattleView, side: Side): string | null {
  const goal = isMarching(desk) ? desk.orders[0]?.to : undefined;
  const type = goal && last?.by === side && last.to === goal && pieces[side][goal];
  return type ? `🚩 Your ${PIECES[type].name} reached ${goal}.` : null;
}

export function observe(before: AssaultView, after: AssaultView, desk: Desk): Observed<Desk> {
  const side = sideOf(after.viewer);
  if (before.stage !== 'battle' || after.stage !== 'battle' || !side) return { desk, lines: [] };
  const { last } = after;
  const wasMarching = isMarching(desk) && !after.result;
  const reason = reasonToHalt(before, after, side);
  const halt = wasMarching ? reason : null;
  const lastHalt = reason ? { turn: after.ply, reason } : desk.lastHalt;
  const moved = { ...deskAfter(desk, after, side), lastHalt };
  const next = halt ? halted(moved, halt) : moved;

  const isMoveNews = last?.fight || (last?.by !== side && (last?.from || last?.to));
  const seen = sightings(before, after, side);
  const lines = [
    isMoveNews && describeLastMove(after),
    describeArrival(desk, after, side),
    // The line about the move has already said that the mover came into sight.
    describeSightings(seen.filter(([hex, type]) => !isMoveNews || hex !== last?.to || type !== null)),
    halt && next.notice,
  ].filter((line) => typeof line === 'string');
  return { desk: next, lines, isUrgent: wasMarching && (halt !== null || seen.length > 0) };
}
