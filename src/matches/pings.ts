import type { SeatRow } from '../store/tables/matches.js';
import { deadlineOf } from './clocks/clocks.js';
import type { Match } from './match.js';
import { isAsked } from './open-offer.js';

/** Has the player's standing ping and DM say the deadline as it is now. */
export function correctNotices(match: Match, { seat }: SeatRow, { includingDm = true } = {}): void {
  const { pingId, dmId } = match.context.store.addresses.contact(match.row.id, seat);
  if (pingId !== null) match.owe({ kind: 'ping-edit', seat });
  if (dmId !== null && includingDm) match.owe({ kind: 'dm', seat });
}

/** Returns the function to call after a change, which corrects the notices of everyone whose deadline it moved. */
export function watchDeadlines(match: Match): () => void {
  const { row } = match;
  const { version, turn } = row;
  const before = new Map(match.seats.map((seat) => [seat, deadlineOf(seat)]));
  return () => {
    // A ping is public, so a change that is not must never touch it.
    if (row.version === version) return;
    for (const seat of match.people) {
      const [was, is] = [before.get(seat) ?? null, deadlineOf(seat)];
      if (was !== is && (is !== null || isAsked(match, seat)))
        correctNotices(match, seat, { includingDm: was !== null && is !== null && row.turn === turn });
    }
  };
}
