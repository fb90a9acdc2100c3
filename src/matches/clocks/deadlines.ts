import type { SeatRow } from '../../store/tables/matches.js';
import { DamagedMatch } from '../damaged-match.js';
import { finish, forfeit, voidMatch } from '../endings.js';
import type { Match } from '../match.js';
import { resume } from '../offers/index.js';
import { isAsked } from '../offers/open-offer.js';
import { act } from '../play/act.js';
import { noteInputs } from '../play/recent-inputs.js';
import { replaceWithComputer } from '../teams/handover.js';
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
  for (const seat of match.people.filter(isGone)) replaceWithComputer(match, seat, 'absent');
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

/** Applies the time-outs and reminders that are due. It runs before every command, so a late move never counts. */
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
    match.raiseVersion();
    match.emitTo([seat], { type: 'vacation-ended' });
  }
  for (const seat of match.seats.filter((each) => hasPassed(reminderOf(each)))) {
    seat.remindBelowMs = null;
    match.raiseVersion();
    match.emitTo([seat], { type: 'time-low' });
  }
  schedule(match);
}

/** Returns the function to call after a change, which emits an event for each person whose deadline it moved. */
export function watchDeadlines(match: Match): () => void {
  const { row } = match;
  const { version, turn } = row;
  const before = new Map(match.seats.map((seat) => [seat, deadlineOf(seat)]));
  return () => {
    // The event is public, so a private change must never lead to it.
    if (row.version === version) return;
    for (const seat of match.people) {
      const [was, is] = [before.get(seat) ?? null, deadlineOf(seat)];
      if (was === is || (is === null && !isAsked(match, seat))) continue;
      const isSameWait = was !== null && is !== null && row.turn === turn;
      match.emit({ type: 'deadline-moved', seat: seat.seat, isSameWait });
    }
  };
}
