import { createHash } from 'node:crypto';
import { allow, type Checked } from '../../games/rules.js';
import type { SeatRow } from '../../store/matches.js';
import { DOUBLE_TAP_MS } from '../limits.js';
import type { Match } from '../match.js';
import { noteInputs, recentInputsOf, type Taken } from './recent-inputs.js';

/** Where a button stood when it was tapped. */
export interface ButtonPlace {
  readonly messageId: string;
  /** Its row and column. */
  readonly place: string;
}

/** Names what an input says, without keeping its text. */
export function keyOf(said: string): string {
  return createHash('sha256').update(said).digest('base64url');
}

function isUnanswered({ context }: Match, { requestId }: Taken): boolean {
  return context.store.requests.get(requestId)?.answeredAt === null;
}

export function noteTaken(match: Match, seat: SeatRow, taken: Taken): void {
  // Looking round, or writing to a teammate, must not let the repeat of a typed order through.
  const orders = (recentInputsOf(seat).taken ?? []).filter(
    (earlier) => taken.kind === 'other' && earlier.kind === 'typed order' && isUnanswered(match, earlier),
  );
  noteInputs(seat, { taken: [...orders, taken] });
}

/**
 * The input that this one repeats, if that said the same and its answer is not known to have arrived.
 * The answer to this one is then awaited in its place.
 */
export function claimRepeat(match: Match, seat: SeatRow, requestId: string, key: string): Taken | null {
  const { taken = [] } = recentInputsOf(seat);
  const first = taken.find((each) => each.key === key && isUnanswered(match, each));
  if (first)
    noteInputs(seat, { taken: taken.map((each) => (each === first ? { ...each, requestId } : each)) });
  return first ?? null;
}

/** For a request other than a press. A repeat for want of an answer succeeds, and does nothing. */
export function doOnce(
  match: Match,
  seat: SeatRow,
  requestId: string,
  said: string,
  work: () => Checked<null>,
): Checked<null> {
  const key = keyOf(said);
  if (claimRepeat(match, seat, requestId, key)) return allow(null);
  const outcome = work();
  if (outcome.ok) noteTaken(match, seat, { requestId, key, kind: 'other' });
  return outcome;
}

/**
 * A quick answer puts the next position's buttons under a thumb that is already coming down again.
 * Taps that only change a private draft may follow each other at any speed.
 */
export function isDoubleTap(
  { context }: Match,
  seat: SeatRow,
  { messageId, place, inputId }: ButtonPlace & { readonly inputId: string },
  wouldBePublic: () => boolean,
): boolean {
  const { tap } = recentInputsOf(seat);
  if (tap?.messageId !== messageId || (tap.place !== place && tap.inputId !== inputId)) return false;
  const first = context.store.requests.get(tap.requestId);
  const isSoon = first !== null && context.now() - (first.answeredAt ?? first.at) < DOUBLE_TAP_MS;
  return isSoon && (tap.wasPublic || wouldBePublic());
}

/** A tap that another person has had time to answer, in a later turn, is not the first half of a double tap. */
export function forgetEarlierTaps({ people, row }: Match, mover: SeatRow): void {
  for (const seat of people) {
    const { tap } = recentInputsOf(seat);
    if (seat !== mover && tap && tap.turn < row.turn) noteInputs(seat, { tap: undefined });
  }
}
