import type { SeatRow } from '../../store/tables/matches.js';
import { DamagedMatch } from '../damaged-match.js';
import { finish, forfeit, voidMatch } from '../endings.js';
import { SILENT_TURNS_TO_FORFEIT } from '../limits.js';
import type { Match } from '../match.js';
import { resume } from '../offers.js';
import { act } from '../play/act.js';
import { noteInputs } from '../play/recent-inputs.js';
import { relieve } from '../teams/handover.js';
import { isGone, isSilent, noteMiss } from './absence.js';
import { confirmedTimeOf, deadlineOf, reminderOf, returnOf, schedule } from './clocks.js';

/** Ends the match if all of a side's people are gone, and says whether it did. */
function forfeitIfDeserted(match: Match): boolean {
  const sideIs = (test: typeof isGone) => (seat: SeatRow) => test(seat) && match.matesOf(seat).every(test);
  if (!match.people.some(sideIs(isGone))) return false;
  // A side that is itself one turn from forfeiting has not won anything.
  forfeit(match, match.people.filter(sideIs(isSilent)), 'timeout');
  return true;
}

/** Call after anything that may have ended a turn. */
export function removeAbsentees(match: Match): void {
  if (!match.isUnderWay || forfeitIfDeserted(match)) return;
  for (const seat of match.people.filter(isGone))
    relieve(match, seat, `has missed ${SILENT_TURNS_TO_FORFEIT} turns`);
}

function passSilently(match: Match, late: readonly SeatRow[]): void {
  const { row, game } = match;
  const { turn, stage } = row;
  for (const seat of late) {
    noteMiss(match, seat);
    noteInputs(seat, { missedAt: deadlineOf(seat) ?? undefined });
  }
  if (forfeitIfDeserted(match)) return;
  for (const seat of late) {
    // One seat's silence can end the turn, or the wait for another.
    if (row.turn !== turn || row.stage !== stage || !seat.waiting) continue;
    if (!act(match, seat, game.silence?.(seat.role), null).ok) throw new DamagedMatch(row.id);
  }
  removeAbsentees(match);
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
  const now = confirmedTimeOf(match);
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
  for (const seat of match.seats.filter((each) => hasPassed(returnOf(each)))) {
    seat.isAway = 0;
    match.announce();
    match.notify(seat, 'back');
  }
  for (const seat of match.seats.filter((each) => hasPassed(reminderOf(each)))) {
    seat.remindBelowMs = null;
    match.announce();
    match.notify(seat, 'reminder');
  }
  schedule(match);
}
