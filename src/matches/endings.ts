import type { Result } from '../kit/rules.js';
import { allow, type Checked, refuse } from '../lib/checked.js';
import type { SeatRow } from '../store/tables/matches.js';
import { stopClocks } from './clocks/clocks.js';
import { DamagedMatch } from './damaged-match.js';
import { type Match, sideOf } from './match.js';
import { dropKeptText } from './play/recent-inputs.js';
import { OTHER_GUILD } from './refusals.js';
import { replaceWithComputer } from './teams/handover.js';

/** Why a match ended with no result. Such a match publishes nothing. */
export type VoidReason =
  | 'declined'
  | 'withdrawn'
  | 'unposted'
  | 'expired'
  | 'missed-setup'
  | 'left'
  | 'aborted'
  | 'tournament'
  | 'removed'
  | 'unavailable'
  | 'damaged'
  | 'restored';

function isTooShortToRate({ row, game, state }: Match): boolean {
  return row.turn < game.fewestRatedTurns && !game.hasLosses(state.viewOf('all'));
}

function close(
  match: Match,
  stage: 'over' | 'void',
  { winner, reason }: Result,
  actor: SeatRow | null,
): void {
  const wasChallenge = match.row.stage === 'challenge';
  const awaited = match.seats.flatMap(({ seat, waiting }) => (waiting ? seat : []));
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
  if (stage === 'void' && match.row.sourceId !== null)
    match.context.store.log.dropSavedPosition(match.row.id);
  for (const seat of match.seats) {
    Object.assign(seat, { isOpen: 0, waiting: 0 });
    dropKeptText(seat);
  }
  match.raiseVersion();
  const isShort = stage === 'over' && isTooShortToRate(match);
  match.emit({ type: 'ended', by: actor?.seat ?? null, awaited, wasChallenge, isShort });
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
  if (isReadable(match)) close(match, 'over', result, actor);
  else voidMatch(match, 'damaged', actor);
}

/** If both sides are among the losers, nobody wins. */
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
    match.removeSeat(seat);
    match.raiseVersion();
  } else if (match.row.stage === 'challenge') voidMatch(match, 'withdrawn', seat);
  else if (match.isUnderWay && match.matesOf(seat).length > 0 && isReadable(match))
    replaceWithComputer(match, seat, 'left');
  else if (match.row.stage === 'setup') voidMatch(match, 'left', seat);
  else if (match.row.stage === 'play' && match.isBothSides)
    finish(match, { winner: null, reason: 'agreement' }, seat);
  else if (match.row.stage === 'play') forfeit(match, [seat], 'resignation', seat);
}

export function checkNotOver({ row }: Match): Checked<null> {
  if (row.reason === 'timeout') return refuse('That match is over: the time ran out.');
  return row.endedAt === null ? allow(null) : refuse('That match is over.');
}

export function resign(match: Match, seat: SeatRow, stageShown: string): Checked<null> {
  const open = checkNotOver(match);
  if (!open.ok) return open;
  if (stageShown !== match.row.stage && !match.isBothSides)
    return refuse('The battle has begun, so leaving would now be a loss. Resign again if you mean it.');
  if (match.isUnderWay && match.matesOf(seat).length > 0)
    return refuse('Your side has other people, who would play on. Resign again to leave it to them.');
  leave(match, seat);
  return allow(null);
}

export function abort(match: Match, guildId: string): Checked<null> {
  if (match.channel.guildId !== guildId) return OTHER_GUILD;
  const open = checkNotOver(match);
  if (open.ok) voidMatch(match, 'aborted');
  return open;
}
