import type { Clock } from '../../kit/clock.js';
import { isAwaited } from '../../kit/roles.js';
import type { Progress } from '../../kit/rules.js';
import { SECOND } from '../../lib/time.js';
import type { SeatRow } from '../../store/tables/matches.js';
import type { Match } from '../match.js';
import { closeAttendance, expectInput } from './absence.js';

/** The reminder comes when this share of a turn's time is left. */
const REMIND_AT_SHARE = 0.2;
/** With less left than this, a reminder could not be read in time, and would come at every move. */
const SHORTEST_REMINDER_MS = 15 * SECOND;

/** What the match's clocks read. */
export function clockTimeOf({ stoppedAt, context }: Match): number {
  return stoppedAt ?? context.uptime.now();
}

/** The clock time up to which the match's deadlines may be enforced. */
export function confirmedTimeOf(match: Match): number {
  return Math.min(clockTimeOf(match), match.context.uptime.confirmed());
}

/** In clock time, or null while the seat's clock is stopped. */
export function deadlineOf({ runningSince, bankMs }: SeatRow): number | null {
  return runningSince === null ? null : runningSince + bankMs;
}

export function reminderOf({ runningSince, bankMs, remindBelowMs }: SeatRow): number | null {
  if (runningSince === null || remindBelowMs === null) return null;
  return runningSince + Math.max(0, bankMs - remindBelowMs);
}

/** When the seat's clock starts after a vacation, until its player has been told so. */
export function returnOf({ isAway, runningSince }: SeatRow): number | null {
  return isAway ? runningSince : null;
}

/** Makes sure that a reminder will come, even if one has come for this turn. */
export function armReminder(seat: SeatRow): void {
  seat.remindBelowMs ??= Math.round(seat.bankMs * REMIND_AT_SHARE);
}

/** Notes when the match next needs attention. */
export function schedule(match: Match): void {
  const times = [
    match.row.pausedUntil,
    ...match.seats.flatMap((seat) => [returnOf(seat), reminderOf(seat), deadlineOf(seat)]),
  ];
  const set = times.filter((time) => time !== null);
  match.row.dueAt = set.length > 0 ? Math.min(...set) : null;
}

export function stopClocks(match: Match, now = clockTimeOf(match)): void {
  const elapsed = (since: number | null): number => Math.max(0, now - (since ?? now));
  for (const seat of match.seats) {
    seat.bankMs = Math.max(0, seat.bankMs - elapsed(seat.runningSince));
    seat.absentMs += elapsed(seat.absentSince);
    seat.runningSince = null;
    seat.absentSince = null;
  }
  schedule(match);
}

/** A clock that waits for a vacation to end simply starts in the future. */
export function startClocks(match: Match): void {
  const { row, context } = match;
  const now = clockTimeOf(match);
  for (const seat of match.seats) {
    const countsAbsence = match.lobbyLevel !== null && row.stage === 'play' && seat.attendance === 'expected';
    const runs = seat.waiting && row.pausedUntil === null;
    if (!runs || match.stoppedAt !== null) seat.isAway = 0;
    if (row.pausedUntil !== null || !(runs || countsAbsence)) continue;
    const { userId } = seat;
    const awayUntil = match.pace === 'daily' && userId ? context.store.people.get(userId).vacationUntil : 0;
    const isAway = awayUntil > context.uptime.now();
    const since = isAway ? awayUntil : now;
    if (countsAbsence) seat.absentSince = since;
    if (!runs) continue;
    // The computer's time to think is measured from this, and it plays on while the server is unreachable.
    seat.runningSince = seat.level === null ? since : context.uptime.now();
    if (!isAway) continue;
    seat.isAway = 1;
    armReminder(seat);
  }
  schedule(match);
}

/** Postpones all that is due in a match by the time since its server's clocks stopped. Call once they run again. */
export function makeUpForStop(match: Match, stoppedAt: number): void {
  const { row } = match;
  const stoppedMs = clockTimeOf(match) - stoppedAt;
  if (row.stage === 'challenge') {
    if (row.dueAt !== null) row.dueAt += stoppedMs;
    return;
  }
  if (row.pausedUntil !== null) row.pausedUntil += stoppedMs;
  stopClocks(match, stoppedAt);
  startClocks(match);
}

export function startingTime(clock: Clock): number {
  if (clock.kind === 'bank') return clock.startMs;
  return clock.kind === 'deadline' ? clock.turnMs : clock.idleMs;
}

function timeAfterTurn(clock: Clock, seat: SeatRow): number {
  if (clock.kind !== 'bank') return startingTime(clock);
  return seat.waiting ? Math.min(seat.bankMs + clock.incrementMs, clock.capMs ?? Infinity) : seat.bankMs;
}

/** Postpones the present turn's deadline, for those who are ready too, since they may take Ready back. */
export function extendTurn(match: Match, ms: number): void {
  stopClocks(match);
  for (const seat of match.seats) {
    seat.bankMs += ms;
    seat.remindBelowMs = Math.round(ms * REMIND_AT_SHARE);
  }
  startClocks(match);
}

/** Those who give orders at the same time share a deadline, so taking Ready back wins no time. */
function joinDeadline({ seats }: Match, { waitingOn }: Progress): void {
  const awaited = seats.filter(({ role }) => isAwaited(role, waitingOn));
  const running = awaited.filter(({ waiting }) => waiting).map(({ bankMs }) => bankMs);
  if (running.length === 0) return;
  for (const seat of awaited) if (!seat.waiting) seat.bankMs = Math.max(...running);
}

/** Updates the match's row and its clocks to the stage and turn that the rules report. */
export function followProgress(match: Match, progress: Progress): void {
  const { row, timing } = match;
  const newStage = progress.stage !== row.stage;
  const newTurn = newStage || progress.turn !== row.turn;
  stopClocks(match);
  if (newTurn) closeAttendance(match);
  if (!newTurn && row.stage === 'play' && timing.clock.kind === 'deadline') joinDeadline(match, progress);
  for (const seat of match.seats) {
    if (newStage) seat.bankMs = progress.stage === 'setup' ? timing.setupMs : startingTime(timing.clock);
    else if (newTurn) seat.bankMs = timeAfterTurn(timing.clock, seat);
    if (newTurn) {
      const remindBelowMs = Math.round(seat.bankMs * REMIND_AT_SHARE);
      seat.remindBelowMs = remindBelowMs < SHORTEST_REMINDER_MS ? null : remindBelowMs;
      seat.drawBarredUntil = 0;
      seat.pauseBarredUntil = 0;
    }
    seat.waiting = isAwaited(seat.role, progress.waitingOn) ? 1 : 0;
    expectInput(match, seat);
  }
  row.stage = progress.stage;
  row.turn = progress.turn;
  startClocks(match);
}
