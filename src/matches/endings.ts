import type { Result } from '../kit/rules.js';
import type { SeatRow } from '../store/tables/matches.js';
import { stopClocks } from './clocks/clocks.js';
import { DamagedMatch } from './damaged-match.js';
import { type Match, sideOf } from './match.js';
import { dropKeptText } from './play/kept-text.js';
import { rate } from './ratings/rate.js';
import { giveUpSeat } from './seating.js';
import { relieve } from './teams/handover.js';

/** Why a match ended with no result. Such a match publishes nothing. */
export type VoidReason =
  | 'declined'
  | 'withdrawn'
  | 'unposted'
  | 'expired'
  | 'missed-setup'
  | 'left'
  | 'aborted'
  | 'removed'
  | 'unavailable'
  | 'damaged'
  | 'restored';

function close(
  match: Match,
  stage: 'over' | 'void',
  { winner, reason }: Result,
  actor: SeatRow | null,
): void {
  const wasChallenge = match.row.stage === 'challenge';
  const endedAt = match.context.now();
  Object.assign(match.row, {
    stage,
    winner,
    reason,
    endedAt,
    invitedId: null,
    invitedName: null,
    offerKind: null,
    pausedUntil: null,
  });
  stopClocks(match);
  if (match.lobbyLevel) match.context.store.teams.clear(match.row.id);
  for (const seat of match.seats) {
    Object.assign(seat, { isOpen: 0, waiting: 0 });
    dropKeptText(seat);
  }
  match.announce(actor);
  if (wasChallenge) return;
  if (match.row.turn > 0 || stage === 'over')
    match.owe({ kind: 'post', key: 'last-word', post: { type: 'last-word' } });
  for (const seat of match.seats) {
    match.owe({ kind: 'dm', seat: seat.seat });
    match.owe({ kind: 'unping', seat: seat.seat });
    if (seat !== actor) match.notify(seat, 'end');
  }
}

export function voidMatch(match: Match, reason: VoidReason, actor: SeatRow | null = null): void {
  close(match, 'void', { winner: null, reason }, actor);
}

function isReadable(match: Match): boolean {
  try {
    return (
      (match.game.rules.progress(match.state.current).stage === 'setup') === (match.row.stage === 'setup')
    );
  } catch (error) {
    if (error instanceof DamagedMatch) return false;
    throw error;
  }
}

export function finish(match: Match, result: Result, actor: SeatRow | null = null): void {
  if (!isReadable(match)) {
    voidMatch(match, 'damaged', actor);
    return;
  }
  close(match, 'over', result, actor);
  // Whoever gives up a match that has lost its server may have had no way to play on.
  const isGivenUp = result.reason === 'resignation' || result.reason === 'agreement';
  const isCutOff = match.context.store.addresses.venue(match.row.id).trouble === 'removed';
  if (isGivenUp && isCutOff) match.row.unrated = 'removed';
  else rate(match);
  match.owe({ kind: 'post', key: 'end', post: { type: 'end' } });
}

/** With everyone at fault, nobody wins. */
export function forfeit(
  match: Match,
  losers: readonly SeatRow[],
  reason: string,
  actor: SeatRow | null = null,
): void {
  const winner = match.game.rules.seats.find((side) => !losers.some((seat) => sideOf(seat) === side)) ?? null;
  finish(match, { winner, reason }, actor);
}

/** Before the first turn there is nothing to lose, so leaving only calls the match off. A team goes on without the leaver. */
export function leave(match: Match, seat: SeatRow): void {
  if (match.row.stage === 'challenge' && match.seats.length > 1) {
    giveUpSeat(match, seat);
    match.announce();
  } else if (match.row.stage === 'challenge') voidMatch(match, 'withdrawn', seat);
  else if (match.isUnderWay && match.matesOf(seat).length > 0 && isReadable(match))
    relieve(match, seat, 'has left');
  else if (match.row.stage === 'setup') voidMatch(match, 'left', seat);
  else if (match.row.stage === 'play') forfeit(match, [seat], 'resignation', seat);
}
