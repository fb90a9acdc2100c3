import type { SeatRow } from '../store/matches.js';
import { act } from './act.js';
import { deadlineOf, reminderOf, schedule } from './clocks.js';
import { DamagedMatch } from './damaged-match.js';
import { finish, forfeit, voidMatch } from './endings.js';
import { SILENT_TURNS_TO_FORFEIT } from './limits.js';
import type { Match } from './match.js';
import { resume } from './offers.js';

function passSilently(match: Match, silent: readonly SeatRow[]): void {
  for (const seat of silent) seat.silentTurns++;
  const gone = silent.filter((seat) => seat.silentTurns >= SILENT_TURNS_TO_FORFEIT);
  if (gone.length > 0) {
    forfeit(match, gone, 'timeout');
    return;
  }
  for (const seat of silent) {
    if (!act(match, seat, match.game.silence?.(seat.seat), null).ok) throw new DamagedMatch(match.row.id);
  }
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
