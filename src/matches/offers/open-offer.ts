import type { OfferEnding, OfferKind, SeatRow } from '../../store/tables/matches.js';
import { isSilent } from '../clocks/absence.js';
import type { AskedSeat } from '../events.js';
import { type Match, sideOf } from '../match.js';
import { hasForces } from '../teams/posts.js';

/** Each reads on from "offers", in a refusal or a message. */
export const OFFER_WORDS: Record<OfferKind, string> = {
  draw: 'a draw',
  pause: 'a pause',
  resume: 'to play on',
  extend: 'to extend this turn',
};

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

export function askedSeatsOf(match: Match): AskedSeat[] {
  return match.seats
    .filter((seat) => isAsked(match, seat))
    .map(({ seat, waiting }) => ({ seat, isAwaited: waiting === 1 }));
}

/** The offerer's board shows what became of the offer until they next play. */
export function noteClosed({ row }: Match, kind: OfferKind, outcome: OfferEnding): void {
  Object.assign(row, { offerKind: null, closedOfferKind: kind, closedOfferAs: outcome });
}

/** Ends the open offer, if there is one, without an answer. Call after `raiseVersion`. */
export function lapseOffer(match: Match): void {
  const { row } = match;
  const [kind, offerer, asked] = [row.offerKind, offererOf(match), askedSeatsOf(match)];
  row.offerKind = null;
  if (!kind || !offerer) return;
  noteClosed(match, kind, 'lapsed');
  match.emit({
    type: 'offer-lapsed',
    kind,
    number: row.offerNumber,
    offerer: offerer.seat,
    side: sideOf(offerer),
    asked,
  });
}
