import type { SeatRow } from '../store/matches.js';
import { act } from './act.js';
import { deadlineOf, reminderOf, schedule } from './clocks.js';
import { DamagedMatch } from './damaged-match.js';
import { finish, forfeit, voidMatch } from './endings.js';
import { SILENT_TURNS_TO_FORFEIT } from './limits.js';
import type { Match } from './match.js';
import { resume } from './offers.js';
import { noteInputs } from './play/recent-inputs.js';
import { isGone, isSilent, noteMiss } from './silence.js';
import { relieve } from './teams/handover.js';

function passSilently(match: Match, late: readonly SeatRow[]): void {
  const { row, game } = match;
  const { turn, stage } = row;
  for (const seat of late) {
    noteMiss(match, seat);
    noteInputs(seat, { missedAt: deadlineOf(seat) ?? undefined });
  }
  const sideIs = (test: typeof isGone) => (seat: SeatRow) => test(seat) && match.matesOf(seat).every(test);
  if (late.some(sideIs(isGone))) {
    // A side that is itself one turn from forfeiting has not won anything.
    forfeit(match, match.people.filter(sideIs(isSilent)), 'timeout');
    return;
  }
  for (const seat of late) {
    // One seat's silence can end the turn, or the wait for another.
    if (row.turn !== turn || row.stage !== stage || !seat.waiting) continue;
    if (!act(match, seat, game.silence?.(seat.role), null).ok) throw new DamagedMatch(row.id);
  }
  if (!match.isUnderWay || !match.lobbyLevel) return;
  for (const seat of late.filter(isGone)) relieve(match, seat, `has missed ${SILENT_TURNS_TO_FORFEIT} turns`);
}

function timeOut(match: Match, late: readonly SeatRow[]): void {
  const { kind } = match.timing.clock;
  // One late commander must not cost a whole team its match.
  if (match.row.stage === 'setup' && !(match.lobbyLevel && kind === 'deadline'))
    voidMatch(match, 'missed-setup');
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
