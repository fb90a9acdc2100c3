import type { SeatRow, Unrated } from '../../store/tables/matches.js';
import type { Ladder, RatingChange, Tally } from '../../store/tables/ratings.js';
import type { Match } from '../match.js';
import { pointsLeft, wouldBeFarming } from './farming.js';
import { afterIdling, afterMatch, NEWCOMER, type Strength } from './glicko.js';

interface Contestant {
  readonly userId: string;
  readonly name: string;
  readonly score: number;
  readonly strength: Strength;
  readonly tally: Tally;
  readonly changes: readonly RatingChange[];
}

function contestantAt(
  { context, row }: Match,
  ladder: Ladder,
  { userId, name, seat }: SeatRow,
): Contestant | null {
  if (userId === null) return null;
  const { ratings } = context.store;
  const stored = ratings.get(ladder, userId);
  return {
    userId,
    name: name ?? '',
    score: row.winner === null ? 0.5 : Number(row.winner === seat),
    strength: stored ? afterIdling(stored, context.now() - stored.ratedAt) : NEWCOMER,
    tally: stored ?? { wins: 0, draws: 0, losses: 0 },
    changes: ratings.changesOf(ladder, userId),
  };
}

type Pairing = readonly [player: Contestant, opponent: Contestant];

function meetingsOf({ changes }: Contestant, { userId }: Contestant): RatingChange[] {
  return changes.filter(({ opponentId }) => opponentId === userId);
}

function whyUnrated({ context, row, game, state }: Match, pairings: readonly Pairing[]): Unrated | null {
  if (row.isExhibition) return 'exhibition';
  if (row.winner === null && row.reason === 'timeout') return 'abandoned';
  if (row.turn < game.fewestRatedTurns && !game.hasLosses(state.viewOf('all'))) return 'short';
  const isFarmed = ([player, opponent]: Pairing): boolean =>
    player.score === 1 && wouldBeFarming(meetingsOf(player, opponent), context.now());
  return pairings.some(isFarmed) ? 'repeated' : null;
}

function record({ context, row }: Match, ladder: Ladder, [player, opponent]: Pairing): void {
  const { userId, name, score, strength, tally } = player;
  const earned = afterMatch(strength, opponent.strength, score);
  const rating = Math.min(earned.rating, strength.rating + pointsLeft(meetingsOf(player, opponent)));
  const counts = {
    wins: tally.wins + Number(score === 1),
    draws: tally.draws + Number(score === 0.5),
    losses: tally.losses + Number(score === 0),
  };
  const [at, opponentId] = [context.now(), opponent.userId];
  context.store.ratings.save(
    { ...ladder, userId, name, ...earned, rating, ...counts, ratedAt: at },
    { ...ladder, matchId: row.id, userId, opponentId, score, before: strength.rating, after: rating, at },
  );
}

/** Rates a match that has just finished, if it was one person against another in a server. */
export function rate(match: Match): void {
  const { guildId } = match.context.store.addresses.venue(match.row.id);
  if (match.lobbyLevel) match.row.unrated = 'teams';
  if (guildId === null || match.lobbyLevel) return;
  const ladder = { guildId, game: match.game.id };
  const [first, second] = match.seats.map((seat) => contestantAt(match, ladder, seat));
  if (!first || !second) return;
  const pairings: Pairing[] = [
    [first, second],
    [second, first],
  ];
  match.row.unrated = whyUnrated(match, pairings);
  if (match.row.unrated === null) for (const pairing of pairings) record(match, ladder, pairing);
}
