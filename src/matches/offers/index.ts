import { allow, type Checked, refuse } from '../../lib/checked.js';
import { DAY, MINUTE } from '../../lib/time.js';
import type { OfferKind, SeatRow } from '../../store/tables/matches.js';
import { clockTimeOf, deadlineOf, extendTurn, startClocks, stopClocks } from '../clocks/clocks.js';
import { finish } from '../endings.js';
import { LONGEST_PAUSE_DAYS, MOST_TURN_LENGTHS_LEFT, OFFER_COOL_DOWN_MS } from '../limits.js';
import { type Match, sideOf } from '../match.js';
import { doOnce } from '../play/repeats.js';
import {
  askedSeatsOf,
  isAsked,
  isNeededForDraw,
  lapseOffer,
  noteClosed,
  OFFER_WORDS,
  offererOf,
} from './open-offer.js';

export const OFFER_KINDS: readonly OfferKind[] = ['draw', 'pause', 'resume', 'extend'];
export const OFFER_IS_GONE = refuse('That offer no longer stands.');

function coolDownColumnOf(kind: OfferKind): 'drawBarredUntil' | 'pauseBarredUntil' {
  return kind === 'draw' ? 'drawBarredUntil' : 'pauseBarredUntil';
}

/** Someone on the other side must have agreed, and to a draw everyone who is needed. */
function isAgreed(match: Match, offerer: SeatRow): boolean {
  const { offerKind, offerNumber } = match.row;
  if (!match.opponentsOf(offerer).some(({ agreedOffer }) => agreedOffer === offerNumber)) return false;
  return (
    offerKind !== 'draw' || !match.people.some((seat) => isAsked(match, seat) && isNeededForDraw(match, seat))
  );
}

export function resume(match: Match, actor: SeatRow | null): void {
  match.row.pausedUntil = null;
  if (match.row.offerKind === 'resume') match.row.offerKind = null;
  startClocks(match);
  match.raiseVersion();
  match.emit({ type: 'resumed' });
  match.emitTo(
    match.seats.filter((seat) => seat.waiting && seat !== actor),
    { type: 'awaited', why: 'resumed' },
  );
}

export function pause(match: Match, forMs = LONGEST_PAUSE_DAYS * DAY): void {
  match.row.pausedUntil = clockTimeOf(match) + forMs;
  if (match.row.offerKind === 'pause') match.row.offerKind = null;
  stopClocks(match);
  match.raiseVersion();
  match.emit({ type: 'paused' });
}

function turnLengthOf({ timing: { clock } }: Match): number {
  return clock.kind === 'deadline' ? clock.turnMs : 0;
}

function extend(match: Match): void {
  extendTurn(match, turnLengthOf(match));
  match.context.store.matches.noteExtension(match.row.id);
  match.raiseVersion();
  match.emit({ type: 'extended' });
}

const ENACT: Record<OfferKind, (match: Match, actor: SeatRow) => void> = {
  draw: (match, actor) => finish(match, { winner: null, reason: 'agreement' }, actor),
  pause: (match) => pause(match),
  resume,
  extend,
};

export function answerOffer(match: Match, seat: SeatRow, number: number, accepted: boolean): Checked<null> {
  const { row } = match;
  const [kind, offerer] = [row.offerKind, offererOf(match)];
  if (!kind || !offerer || number !== row.offerNumber) return OFFER_IS_GONE;
  if (offerer === seat && accepted) return refuse('That is your own offer. Your opponent must accept it.');
  if (offerer !== seat && !isAsked(match, seat)) return refuse('That offer is waiting for others to answer.');

  const asked = askedSeatsOf(match);
  if (accepted) seat.agreedOffer = number;
  const isSettled = !accepted || isAgreed(match, offerer);
  match.emit({ type: 'offer-answered', by: seat.seat, isSettled, asked });
  if (isSettled) row.offerKind = null;
  if (isSettled && accepted) ENACT[kind](match, seat);
  else match.raiseVersion();
  if (!accepted) {
    if (offerer !== seat) noteClosed(match, kind, 'declined');
    offerer[coolDownColumnOf(kind)] = match.context.now() + OFFER_COOL_DOWN_MS;
    const type = offerer === seat ? 'offer-withdrawn' : 'offer-declined';
    match.emit({ type, kind, offerer: offerer.seat, side: sideOf(seat) });
  }
  return allow(null);
}

function checkExtension(match: Match): Checked<null> {
  const turnMs = turnLengthOf(match);
  if (turnMs === 0)
    return refuse('The turns of this match have no deadline to extend. Offer a pause instead.');
  const now = clockTimeOf(match);
  const leftMs = match.seats
    .filter(({ waiting }) => waiting)
    .map((seat) => (deadlineOf(seat) ?? now + seat.bankMs) - now);
  if (Math.min(...leftMs) <= (MOST_TURN_LENGTHS_LEFT - 1) * turnMs) return allow(null);
  return refuse(
    `A turn can have at most ${MOST_TURN_LENGTHS_LEFT} turn lengths left. Ask again nearer the deadline, or offer a pause.`,
  );
}

function checkTimely(match: Match, kind: OfferKind): Checked<null> {
  const { row } = match;
  if (row.endedAt !== null) return refuse('That match is over.');
  if (row.practice)
    return refuse('Practice has no clock and nobody to ask. Come back when you like, or end it under More….');
  if (row.stage !== 'play') return refuse('The battle has not begun yet. To call the match off, resign.');
  if (kind === 'pause' && row.pausedUntil !== null) return refuse('The match is already paused.');
  if (kind === 'resume' && row.pausedUntil === null) return refuse('The match is not paused.');
  return kind === 'extend' ? checkExtension(match) : allow(null);
}

/** Offering what one is already being offered accepts it. */
function makeOffer(match: Match, seat: SeatRow, kind: OfferKind): Checked<null> {
  const { row } = match;
  const timely = checkTimely(match, kind);
  if (!timely.ok) return timely;
  if (match.isAgainstComputer) {
    if (kind === 'draw')
      return refuse('The computer always plays on. To stop, resign, or pause and come back.');
    ENACT[kind](match, seat);
    return allow(null);
  }
  if (row.offerKind === kind && isAsked(match, seat)) return answerOffer(match, seat, row.offerNumber, true);
  // A draw can take a team days to settle, and a deadline cannot wait for that.
  if (row.offerKind && !(kind === 'extend' && row.offerKind === 'draw'))
    return refuse(`An offer is already waiting for an answer: ${OFFER_WORDS[row.offerKind]}.`);
  if (match.context.now() < seat[coolDownColumnOf(kind)]) {
    return refuse(
      `An offer ${kind === 'draw' ? 'of a draw' : 'about time'} has only just been turned down or taken back. Try again in ${OFFER_COOL_DOWN_MS / MINUTE} minutes.`,
    );
  }
  match.raiseVersion();
  lapseOffer(match);
  const offerNumber = row.offerNumber + 1;
  Object.assign(row, { offerKind: kind, offerSeat: seat.seat, offerNumber, closedOfferAs: null });
  match.emit({ type: 'offer-made', kind, asked: askedSeatsOf(match).map((each) => each.seat) });
  return allow(null);
}

export function makeOfferOnce(
  match: Match,
  seat: SeatRow,
  kind: OfferKind,
  requestId: string,
): Checked<null> {
  // Accepting an offer is not a repeat of having made one.
  const text = `${isAsked(match, seat) ? 'answer' : 'offer'} ${kind}`;
  return doOnce(match, seat, requestId, text, () => makeOffer(match, seat, kind));
}
