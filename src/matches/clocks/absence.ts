import type { SeatRow } from '../../store/tables/matches.js';
import { SILENT_TURNS_TO_FORFEIT, SILENT_TURNS_TO_REPLACE } from '../limits.js';
import type { Match } from '../match.js';

/** In a team match, anyone may offer to replace such a player. */
export function isSilent({ silentTurns }: SeatRow): boolean {
  return silentTurns >= SILENT_TURNS_TO_REPLACE;
}

/** Such a player forfeits, or loses their place in a team. */
export function isGone({ silentTurns }: SeatRow): boolean {
  return silentTurns >= SILENT_TURNS_TO_FORFEIT;
}

/** Any input counts, so that a miss never tells whether someone who was there gave orders. */
export function noteAttendance(match: Match, seat: SeatRow): void {
  if (match.timing.clock.kind !== 'deadline') return;
  const wasReplaceable = match.lobbyLevel && isSilent(seat);
  Object.assign(seat, { attendance: 'counted', silentTurns: 0, absentMs: 0, absentSince: null });
  if (wasReplaceable) match.raiseVersion();
}

/** Counts the present turn as missed, once at most, if it awaited the person and had no input from them. */
export function noteMiss({ row }: Match, seat: SeatRow, leftOverMs = 0): void {
  if (row.stage !== 'play' || seat.attendance !== 'expected') return;
  Object.assign(seat, { attendance: 'counted', absentMs: leftOverMs, absentSince: null });
  seat.silentTurns++;
}

/**
 * A team's turn can end before the deadline of someone that it awaited. The time that such turns ran
 * adds up, and each turn length of it is one miss. Call as a turn ends, with the clocks stopped.
 */
export function closeAttendance(match: Match): void {
  const { clock } = match.timing;
  for (const seat of match.people) {
    if (clock.kind === 'deadline' && seat.absentMs >= clock.turnMs)
      noteMiss(match, seat, seat.absentMs % clock.turnMs);
    seat.attendance = 'free';
  }
}

/** Notes that the present turn needs the person's input, if it waits for them and has had none. */
export function expectInput({ timing }: Match, seat: SeatRow): void {
  if (timing.clock.kind === 'deadline' && seat.level === null && seat.waiting && seat.attendance === 'free')
    seat.attendance = 'expected';
}
