import type { SeatRow } from '../store/matches.js';
import { SILENT_TURNS_TO_FORFEIT, SILENT_TURNS_TO_REPLACE } from './limits.js';
import type { Match } from './match.js';

export function isSilent({ silentTurns }: SeatRow): boolean {
  return silentTurns >= SILENT_TURNS_TO_REPLACE;
}

export function isGone({ silentTurns }: SeatRow): boolean {
  return silentTurns >= SILENT_TURNS_TO_FORFEIT;
}

/** Any input counts, even from someone who never says that they are ready. */
export function hearFrom(match: Match, seat: SeatRow): void {
  if (match.timing.clock.kind !== 'deadline') return;
  const wasReplaceable = match.lobbyLevel && isSilent(seat);
  Object.assign(seat, { heardTurn: match.row.turn, heardAt: match.context.uptime.now(), silentTurns: 0 });
  if (wasReplaceable) match.announce(seat);
}

/** Counts the present turn as missed, once at most, unless the person was heard from in it. */
export function noteMiss({ row }: Match, seat: SeatRow): void {
  if (seat.level !== null || seat.heardTurn === row.turn) return;
  seat.heardTurn = row.turn;
  seat.silentTurns++;
}

/**
 * A team's turn can end without waiting for someone, who then never meets a deadline. They miss it only
 * once they have also been away for as long as all the turns missed could have lasted.
 */
export function noteAbsences(match: Match): void {
  const { clock } = match.timing;
  const { uptime, store } = match.context;
  if (!match.lobbyLevel || clock.kind !== 'deadline') return;
  for (const seat of match.people) {
    const since = Math.max(seat.heardAt, seat.userId ? store.people.get(seat.userId).vacationUntil : 0);
    if (uptime.now() - since >= (seat.silentTurns + 1) * clock.turnMs) noteMiss(match, seat);
  }
}
