import type { OfferKind, OfferOutcome, SeatRow } from '../store/tables/matches.js';
import { isSilent } from './clocks/absence.js';
import { type Match, sideOf } from './match.js';
import { hasForces } from './teams/posts.js';

export const OFFER_WORDS: Record<OfferKind, string> = {
  draw: 'a draw',
  pause: 'a pause',
  resume: 'to play on',
  extend: 'to extend this turn',
};

/** Reads on from "the offer", as in `of a draw` or `to play on`. */
export function describeOffer(kind: OfferKind): string {
  return OFFER_WORDS[kind].replace(/^a /, 'of a ');
}

export function offererOf({ seats, row }: Match): SeatRow | undefined {
  return row.offerKind ? seats.find(({ seat }) => seat === row.offerSeat) : undefined;
}

/** Someone who has fallen silent, or has nothing left in play, cannot hold a draw up. */
export function isNeededForDraw(match: Match, seat: SeatRow): boolean {
  return !isSilent(seat) && hasForces(match, seat);
}

/**
 * A draw is put to everyone with something in play, and to anyone else only if nobody could otherwise
 * answer for the other side. Any other offer needs only one of the other side.
 */
export function isAsked(match: Match, seat: SeatRow): boolean {
  const { offerKind, offerNumber } = match.row;
  const offerer = offererOf(match);
  if (!offerer || seat === offerer || seat.level !== null || seat.agreedOffer === offerNumber) return false;
  const isOpponent = sideOf(seat) !== sideOf(offerer);
  if (offerKind !== 'draw') return isOpponent;
  return (
    hasForces(match, seat) ||
    (isOpponent && !match.matesOf(seat).some((mate) => isNeededForDraw(match, mate)))
  );
}

/** Whoever made the offer is told, on their board and by a notice. Call after `announce`. */
export function noteClosed(match: Match, offerer: SeatRow, kind: OfferKind, outcome: OfferOutcome): void {
  Object.assign(match.row, { offerKind: null, closedOfferKind: kind, closedOfferAs: outcome });
  if (offerer !== match.requester) match.notify(offerer, 'offer');
}

/** Ends the standing offer, if there is one, without an answer. Call after `announce`. */
export function lapseOffer(match: Match): void {
  const { row, game } = match;
  const [kind, offerer] = [row.offerKind, offererOf(match)];
  const asked = match.seats.filter((seat) => isAsked(match, seat));
  row.offerKind = null;
  if (!kind || !offerer) return;
  for (const { seat, waiting } of asked) if (!waiting) match.owe({ kind: 'unping', seat });
  noteClosed(match, offerer, kind, 'lapsed');
  const text = `The offer ${describeOffer(kind)} from ${game.seatName(sideOf(offerer))} has lapsed.`;
  match.owe({ kind: 'post', key: `offer ${row.offerNumber}`, post: { type: 'news', text } });
}
