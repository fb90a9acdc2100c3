import type { PlayerContext } from '../games/game.js';
import type { View } from '../games/rules.js';
import type { SeatRow } from '../store/matches.js';
import type { Match } from './match.js';

/** Counts only public turns and the seat's own edits, so that it tells its holder nothing. */
export function stepOf(match: Match, seat: SeatRow): string {
  return `${match.row.turn}.${seat.edits}`;
}

export function viewOf(match: Match, viewer: string): View {
  return match.state.viewOf(viewer);
}

export function deskOf({ game }: Match, seat: SeatRow): unknown {
  try {
    return game.face.parseDesk(JSON.parse(seat.desk ?? 'null'));
  } catch {
    // A desk is scratch work, so a damaged one is cleared rather than mourned.
    return game.face.parseDesk(null);
  }
}

export function isUnderOrders(match: Match, seat: SeatRow): boolean {
  return match.game.face.orders?.areRunning(deskOf(match, seat)) ?? false;
}

export function playerContextOf({ context, row }: Match, userId: string, seenTurn = row.turn): PlayerContext {
  const { matches, people } = context.store;
  return {
    seenTurn,
    isPaused: row.pausedUntil !== null,
    random: context.random,
    confirmsAttacks: () => people.get(userId).confirmAttacks === 1,
    lastOpening: () => matches.lastOpening(userId, row.game, row.id),
    exposureOf(opening) {
      if (matches.isPublished(opening)) return 'published';
      return matches.isInUse(opening, userId, row.id) ? 'in-use' : null;
    },
  };
}
