import { DAY, MINUTE } from '../games/clock.js';
import { allow, type Checked, refuse } from '../games/rules.js';
import type { OfferKind, SeatRow } from '../store/matches.js';
import { startClocks, stopClocks } from './clocks.js';
import { finish } from './endings.js';
import { LONGEST_PAUSE_DAYS, OFFER_COOL_DOWN_MS } from './limits.js';
import type { Match } from './match.js';

export const OFFER_KINDS: readonly OfferKind[] = ['draw', 'pause', 'resume'];
export const OFFER_WORDS: Record<OfferKind, string> = {
  draw: 'a draw',
  pause: 'a pause',
  resume: 'to play on',
};

function barOn(kind: OfferKind): 'drawBarredUntil' | 'pauseBarredUntil' {
  return kind === 'draw' ? 'drawBarredUntil' : 'pauseBarredUntil';
}

export function resume(match: Match, actor: SeatRow | null): void {
  match.row.pausedUntil = null;
  if (match.row.offerKind === 'resume') match.row.offerKind = null;
  startClocks(match);
  match.announce(actor);
  match.tell('▶️ The pause is over, and the clock runs again.');
  for (const seat of match.seats) if (seat.waiting && seat !== actor) match.notify(seat, 'resumed');
}

function pause(match: Match, actor: SeatRow): void {
  match.row.pausedUntil = match.context.uptime.now() + LONGEST_PAUSE_DAYS * DAY;
  stopClocks(match);
  match.announce(actor);
  match.tell(`⏸️ The match is paused by agreement, for at most ${LONGEST_PAUSE_DAYS} days.`);
}

export function answerOffer(match: Match, seat: SeatRow, number: number, accepted: boolean): Checked<null> {
  const { row, game } = match;
  const kind = row.offerKind;
  const offerer = match.seats.find((each) => each.seat === row.offerSeat);
  if (!kind || !offerer || number !== row.offerNumber) return refuse('That offer no longer stands.');
  if (offerer === seat && accepted) return refuse('That is your own offer. Your opponent must accept it.');

  row.offerKind = null;
  // The ping that brought the offer may also be the only word to its reader that it is their turn.
  for (const each of match.opponentsOf(offerer))
    if (each === seat || !each.waiting) match.owe({ kind: 'unping', seat: each.seat });
  if (!accepted) {
    offerer[barOn(kind)] = match.context.now() + OFFER_COOL_DOWN_MS;
    match.announce(seat);
    match.tell(
      `${game.seatName(seat.seat)} ${offerer === seat ? 'no longer offers' : 'declined'} ${OFFER_WORDS[kind]}.`,
    );
  } else if (kind === 'draw') finish(match, { winner: null, reason: 'agreement' }, seat);
  else if (kind === 'pause') pause(match, seat);
  else resume(match, seat);
  return allow(null);
}

/** Offering what the opponent already offers accepts it. */
export function makeOffer(match: Match, seat: SeatRow, kind: OfferKind): Checked<null> {
  const { row } = match;
  if (row.endedAt !== null) return refuse('That match is over.');
  if (row.stage !== 'play') return refuse('The battle has not begun yet. To call the match off, resign.');
  if (kind === 'pause' && row.pausedUntil !== null) return refuse('The match is already paused.');
  if (kind === 'resume' && row.pausedUntil === null) return refuse('The match is not paused.');
  if (match.isAgainstComputer) {
    if (kind === 'draw')
      return refuse('The computer always plays on. To stop, resign, or pause and come back.');
    (kind === 'pause' ? pause : resume)(match, seat);
    return allow(null);
  }
  if (row.offerKind === kind && row.offerSeat !== seat.seat)
    return answerOffer(match, seat, row.offerNumber, true);
  if (row.offerKind)
    return refuse(`An offer is already waiting for an answer: ${OFFER_WORDS[row.offerKind]}.`);
  if (match.context.now() < seat[barOn(kind)]) {
    return refuse(
      `That offer has only just been turned down or taken back. Try again in ${OFFER_COOL_DOWN_MS / MINUTE} minutes.`,
    );
  }
  Object.assign(row, { offerKind: kind, offerSeat: seat.seat, offerNumber: row.offerNumber + 1 });
  match.announce(seat);
  for (const opponent of match.opponentsOf(seat)) match.notify(opponent, 'offer');
  return allow(null);
}
