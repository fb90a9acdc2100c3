import type { Match } from '../match.js';
import { pause, resume } from '../offers/index.js';
import { armReminder, startClocks, startingTime, stopClocks } from './clocks.js';

/** The last that is known of a match's clocks, from after the backup that it was restored from. */
export interface LaterClocks {
  readonly version: number;
  /** This is 0 unless the match is paused. */
  readonly pauseLeftMs: number;
  /** The most time that any of its people had, which an extension makes more than a turn's. */
  readonly leftMs: number;
}

function leastTimeOf({ row, timing }: Match, later: LaterClocks | null): number {
  // A setup cannot be paused, so it is given the pause's time.
  if (row.stage === 'setup') return timing.setupMs + (later?.pauseLeftMs ?? 0);
  const extendedMs = timing.clock.kind === 'deadline' ? (later?.leftMs ?? 0) : 0;
  return Math.max(startingTime(timing.clock), extendedMs);
}

/**
 * Makes sure that nothing which a restore undid costs anyone the match on time. People may have moved, or come back
 * from an absence, so each has at least the time that a clock starts with, and no missed turns.
 */
export function restoreClocks(match: Match, later: LaterClocks | null): void {
  const { row } = match;
  // A later restore tells newer clocks from older by their version, so it must not go back.
  row.version = Math.max(row.version, later?.version ?? 0);
  stopClocks(match);
  for (const seat of match.people) {
    const bankMs = Math.max(seat.bankMs, leastTimeOf(match, later));
    Object.assign(seat, { bankMs, remindBelowMs: null, silentTurns: 0, absentMs: 0 });
    armReminder(seat);
  }
  if (later && later.pauseLeftMs > 0 && row.stage === 'play') pause(match, later.pauseLeftMs);
  else if (later && row.pausedUntil !== null) resume(match, null);
  else {
    startClocks(match);
    // No event is emitted, since the restore itself has the boards redrawn, a few at a time.
    row.version++;
  }
}
