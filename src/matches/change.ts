import { allow, type Checked, type Refusal, refuse } from '../lib/checked.js';
import type { SeatRow } from '../store/tables/matches.js';
import { catchUp, removeAbsentees } from './clocks/deadlines.js';
import type { Context } from './context.js';
import { Match } from './match.js';
import { watchDeadlines } from './pings.js';
import { followOrders } from './play/standing-orders.js';

export const NO_SUCH_MATCH = refuse('That match no longer exists.');
export const NOT_A_PLAYER = refuse(
  'Only the players of this match can do that. Spectators follow the public board.',
);

/** The one way that a match changes: loaded, brought up to date, worked on and saved in one transaction. */
export function change<T>(context: Context, matchId: number, work: (match: Match) => Checked<T>): Checked<T> {
  return context.store.transaction(() => {
    const match = Match.load(context, matchId);
    if (!match) return NO_SUCH_MATCH;
    const correctPings = watchDeadlines(match);
    catchUp(match);
    const outcome = work(match);
    followOrders(match);
    removeAbsentees(match);
    correctPings();
    match.save();
    return outcome;
  });
}

export function changeAs<T>(
  context: Context,
  matchId: number,
  userId: string,
  work: (match: Match, seat: SeatRow) => Checked<T>,
): Checked<T> {
  return change(context, matchId, (match) => {
    const seat = match.seatOf(userId);
    match.requester = seat;
    return seat ? work(match, seat) : NOT_A_PLAYER;
  });
}

/** For work that cannot be refused. */
export function update(context: Context, matchId: number, work: (match: Match) => void): void {
  change(context, matchId, (match) => allow(work(match)));
}

export function notYetAccepted({ game, lobbyLevel }: Match): Refusal {
  if (lobbyLevel) return refuse(`That match is still in its lobby, until its host presses Start.`);
  return refuse(`Nobody has accepted your challenge yet. \`/${game.id} resign\` cancels it.`);
}
