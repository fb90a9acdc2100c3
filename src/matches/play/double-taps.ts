import type { SeatRow } from '../../store/tables/matches.js';
import { DOUBLE_TAP_MS } from '../limits.js';
import type { Match } from '../match.js';
import { noteInputs, recentInputsOf } from './recent-inputs.js';

/** The place of a button that leads to a screen with another layout, where anything may lie under the thumb. */
export const ANY_PLACE = '*';

/** A tap on a button, and where in the message the button was. */
export interface Tap {
  readonly requestId: string;
  readonly messageId: string;
  /** The button's row and column, counted from the top and from the foot. */
  readonly places: string[];
  readonly inputId: string;
}

/** Takes null for an input that was no tap, since whoever gave it has read the last answer. */
export function noteTap(seat: SeatRow, tap: Tap | null, turn: number, wasPublic = false): void {
  noteInputs(seat, { tap: tap ? { ...tap, turn, wasPublic } : undefined });
}

/**
 * After a quick answer, the second half of a double tap lands on the next position's buttons.
 * Only a button that adds to a private draft may be tapped again at any speed.
 */
export function isDoubleTap(
  { context }: Match,
  seat: SeatRow,
  second: Tap,
  wouldBePublic: () => boolean,
): boolean {
  const { tap } = recentInputsOf(seat);
  if (tap?.messageId !== second.messageId) return false;
  const isSamePlace = tap.places.some((place) => place === ANY_PLACE || second.places.includes(place));
  if (tap.inputId !== second.inputId && !isSamePlace) return false;
  const first = context.store.requests.get(tap.requestId);
  // The second tap may have waited for its sender's share of the event loop.
  const arrivedAt = context.store.requests.get(second.requestId)?.at ?? context.now();
  const isSoon = first !== null && arrivedAt - (first.answeredAt ?? first.at) < DOUBLE_TAP_MS;
  return isSoon && (tap.wasPublic || tap.inputId !== second.inputId || wouldBePublic());
}

/** A tap that another person has had time to answer, in a later turn, is not the first half of a double tap. */
export function forgetEarlierTaps({ people, row }: Match, mover: SeatRow): void {
  for (const seat of people) {
    const { tap } = recentInputsOf(seat);
    if (seat !== mover && tap && tap.turn < row.turn) noteInputs(seat, { tap: undefined });
  }
}
