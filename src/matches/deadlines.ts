import type { SeatRow } from '../store/matches.js';
import { act } from './act.js';
import { deadlineOf, reminderOf, schedule } from './clocks.js';
import { DamagedMatch } from './damaged-match.js';
import { finish, forfeit, voidMatch } from './endings.js';
import { SILENT_TURNS_TO_FORFEIT } from './limits.js';
import type { Match } from './match.js';
import { resume } from './offers.js';
import { relieve } from './teams/handover.js';
import { isSilent } from './teams/posts.js';

function isGone({ silentTurns }: SeatRow): boolean {
  return silentTurns >= SILENT_TURNS_TO_FORFEIT;
}

/** Whoever gave any input this turn was not silent, even if they never said that they were ready. */
function passSilently(match: Match, late: readonly SeatRow[]): void {
  const { row, game } = match;
  const { turn } = row;
  for (const seat of late) if (seat.heardTurn !== turn && seat.level === null) seat.silentTurns++;
  const forfeiting = late.filter((seat) => isGone(seat) && match.matesOf(seat).every(isGone));
  if (forfeiting.length > 0) {
    forfeit(match, forfeiting, 'timeout');
    return;
  }
  for (const seat of late) {
    // One seat's silence can end the turn, or the wait for another.
    if (row.turn !== turn || !seat.waiting) continue;
    if (!act(match, seat, game.silence?.(seat.role), null).ok) throw new DamagedMatch(row.id);
  }
  if (!match.isUnderWay || !match.lobbyLevel) return;
  for (const seat of late.filter(isGone)) relieve(match, seat, `has missed ${SILENT_TURNS_TO_FORFEIT} turns`);
  if (late.some(isSilent)) match.announce();
}

function timeOut(match: Match, late: readonly SeatRow[]): void {
  const { kind } = match.timing.clock;
  if (match.row.stage === 'setup') voidMatch(match, 'missed-setup');
  else if (kind === 'bank') forfeit(match, late, 'timeout');
  else if (kind === 'idle') finish(match, { winner: null, reason: 'timeout' });
  else passSilently(match, late);
}

/** Does what the passing of time calls for. It runs before every request, so a late move never counts. */
export function catchUp(match: Match): void {
  const { row } = match;
  const now = match.context.uptime.now();
  const hasPassed = (time: number | null): boolean => time !== null && time <= now;
  if (!hasPassed(row.dueAt)) return;
  if (row.stage === 'challenge') {
    voidMatch(match, 'expired');
    return;
  }
  if (hasPassed(row.pausedUntil)) resume(match, null);

  const late = match.seats.filter((seat) => hasPassed(deadlineOf(seat)));
  try {
    if (late.length > 0) timeOut(match, late);
  } catch (error) {
    if (!(error instanceof DamagedMatch)) throw error;
    voidMatch(match, 'damaged');
  }
  for (const seat of match.seats.filter((each) => hasPassed(reminderOf(each)))) {
    seat.remindBelowMs = null;
    match.announce();
    match.notify(seat, 'reminder');
  }
  schedule(match);
}
