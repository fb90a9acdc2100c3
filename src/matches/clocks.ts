import type { Clock } from '../games/clock.js';
import { isAwaited } from '../games/roles.js';
import type { Progress } from '../games/rules.js';
import type { SeatRow } from '../store/matches.js';
import type { Match } from './match.js';

/** The reminder comes when this share of a turn's time is left. */
const REMIND_AT_SHARE = 0.2;

/** In clock time, or null while the seat's clock is stopped. */
export function deadlineOf({ runningSince, bankMs }: SeatRow): number | null {
  return runningSince === null ? null : runningSince + bankMs;
}

export function reminderOf(seat: SeatRow): number | null {
  const deadline = deadlineOf(seat);
  return deadline === null || seat.remindBelowMs === null ? null : deadline - seat.remindBelowMs;
}

/** Notes when the match next needs attention. */
export function schedule(match: Match): void {
  const times = [
    match.row.pausedUntil,
    ...match.seats.flatMap((seat) => [reminderOf(seat), deadlineOf(seat)]),
  ];
  const set = times.filter((time) => time !== null);
  match.row.dueAt = set.length > 0 ? Math.min(...set) : null;
}

export function stopClocks(match: Match): void {
  const now = match.context.uptime.now();
  for (const seat of match.seats) {
    seat.bankMs = Math.max(0, seat.bankMs - Math.max(0, now - (seat.runningSince ?? now)));
    seat.runningSince = null;
  }
  schedule(match);
}

/** A clock that waits for a vacation to end simply starts in the future. */
export function startClocks(match: Match): void {
  const { uptime, store } = match.context;
  for (const seat of match.seats) {
    if (!seat.waiting || match.row.pausedUntil !== null) continue;
    const awayUntil = match.pace === 'daily' && seat.userId ? store.people.get(seat.userId).vacationUntil : 0;
    seat.runningSince = Math.max(uptime.now(), awayUntil);
  }
  schedule(match);
}

function startingTime(clock: Clock): number {
  if (clock.kind === 'bank') return clock.startMs;
  return clock.kind === 'deadline' ? clock.turnMs : clock.idleMs;
}

function timeAfterTurn(clock: Clock, seat: SeatRow): number {
  if (clock.kind !== 'bank') return startingTime(clock);
  return seat.waiting ? Math.min(seat.bankMs + clock.incrementMs, clock.capMs ?? Infinity) : seat.bankMs;
}

/** Moves the deadline of the present turn back, for those who are ready too, since they may think again. */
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

/** Brings the row and the clocks up to where the rules say that the match stands. */
export function followProgress(match: Match, progress: Progress): void {
  const { row, timing } = match;
  const newStage = progress.stage !== row.stage;
  const newTurn = newStage || progress.turn !== row.turn;
  stopClocks(match);
  if (!newTurn && row.stage === 'play' && timing.clock.kind === 'deadline') joinDeadline(match, progress);
  for (const seat of match.seats) {
    if (newStage) seat.bankMs = progress.stage === 'setup' ? timing.setupMs : startingTime(timing.clock);
    else if (newTurn) seat.bankMs = timeAfterTurn(timing.clock, seat);
    if (newTurn) {
      seat.remindBelowMs = Math.round(seat.bankMs * REMIND_AT_SHARE);
      seat.drawBarredUntil = 0;
      seat.pauseBarredUntil = 0;
    }
    seat.waiting = isAwaited(seat.role, progress.waitingOn) ? 1 : 0;
  }
  row.stage = progress.stage;
  row.turn = progress.turn;
  startClocks(match);
}
