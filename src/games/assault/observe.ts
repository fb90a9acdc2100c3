import type { Observed } from '../game.js';
import { newContact } from './march/contact.js';
import { isMarching, unfinished } from './march/orders.js';
import type { Desk } from './panel/desk.js';
import { entriesOf, type Hex, opposite, type Side } from './rules/board.js';
import { PIECES, type PieceType } from './rules/pieces.js';
import { type AssaultView, type BattleView, sideOf } from './rules/view.js';
import { describeLastMove, haltLine, QUIET_MOVES_WARNING } from './words.js';

/** Only what both players know may stop a march, since the opponent can tell when one has stopped. */
function reasonToHalt(before: BattleView, after: BattleView, side: Side): string | null {
  if (after.last?.fight) return `a fight on ${after.last.to}`;
  const contact = newContact(before, after, side);
  if (contact) return `new contact on ${contact}`;
  return after.quietMoves === QUIET_MOVES_WARNING ? 'a draw for want of a fight is near' : null;
}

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

/** Keeps the pick and the orders on their pieces, and drops the orders of the fallen. */
function followPieces(desk: Desk, { last, pieces }: BattleView, side: Side): Desk {
  const follow = (hex: Hex): Hex => (last?.by === side && hex === last.from ? (last.to ?? hex) : hex);
  const orders = desk.orders
    .map(({ piece, to }) => ({ piece: follow(piece), to }))
    .filter(({ piece }) => pieces[side][piece] !== undefined);
  return { ...desk, orders, picked: desk.picked && follow(desk.picked), unconfirmed: null };
}

export function observe(before: AssaultView, after: AssaultView, desk: Desk): Observed<Desk> {
  const side = sideOf(after.viewer);
  if (before.stage !== 'battle' || after.stage !== 'battle' || !side) return { desk, lines: [] };
  const { last, result } = after;
  const followed = followPieces(desk, after, side);
  const orders = result ? [] : unfinished(followed.orders);
  const wasMarching = isMarching(desk) && !result;
  const halt = wasMarching ? reasonToHalt(before, after, side) : null;

  const isMoveNews = last?.fight || (last?.by !== side && (last?.from || last?.to));
  const [first] = followed.orders;
  const arrived = wasMarching && first && first.piece === first.to && after.pieces[side][first.to];
  const seen = sightings(before, after, side);
  const stop = halt && haltLine(halt);
  const lines = [
    isMoveNews && describeLastMove(after),
    arrived && `🚩 Your ${PIECES[arrived].name} reached ${first.to}.`,
    // The line about the move has already said that the mover came into sight.
    describeSightings(seen.filter(([hex, type]) => !isMoveNews || hex !== last?.to || type !== null)),
    stop,
  ].filter((line) => typeof line === 'string');
  const goesOn = orders.length > 0 ? ['Your march goes on.'] : [];
  const held = orders.length > 0 ? (halt ?? desk.halt) : null;
  const isNeeded = halt !== null || (after.toMove === side && (orders.length === 0 || held !== null));
  // With no piece picked, the panel has room to offer marching on.
  const picked = halt && held ? null : followed.picked;
  return {
    desk: { ...followed, orders, halt: held, screen: isNeeded ? 'moves' : desk.screen, picked },
    lines,
    alert:
      stop ?? (wasMarching && seen.length > 0 ? [describeSightings(seen), ...goesOn].join(' ') : undefined),
  };
}
