import { sumBy } from 'es-toolkit/math/sumBy';
import { DAY } from '../../lib/time.js';
import type { Unrated } from '../../store/tables/matches.js';
import {
  type Ladder,
  MOST_POINTS_FROM_ONE_OPPONENT,
  type RatingChange,
  type Ratings,
  type Tally,
} from '../../store/tables/ratings.js';
import type { HostStore } from '../context.js';
import type { Listener } from '../events.js';
import type { MatchSummary, PlayerSummary } from '../summary.js';
import { afterIdling, afterMatch, NEWCOMER, type Strength } from './glicko.js';

const MOST_WINS_IN_A_ROW = { count: 3, withinMs: 30 * DAY };

interface RatedPlayer {
  readonly userId: string;
  readonly name: string;
  readonly score: number;
  readonly strength: Strength;
  readonly tally: Tally;
  readonly changes: readonly RatingChange[];
}

type Pairing = readonly [player: RatedPlayer, opponent: RatedPlayer];

/** One finished match, and the ladder that it counts for. */
interface RatedMatch {
  readonly ratings: Ratings;
  readonly match: MatchSummary;
  readonly ladder: Ladder;
  readonly now: number;
}

function loadPlayer(
  { ratings, match, ladder, now }: RatedMatch,
  { userId, name, seat }: PlayerSummary,
): RatedPlayer | null {
  if (userId === null) return null;
  const stored = ratings.get(ladder, userId);
  const winner = match.result?.winner ?? null;
  return {
    userId,
    name: name ?? '',
    score: winner === null ? 0.5 : Number(winner === seat),
    strength: stored ? afterIdling(stored, now - stored.ratedAt) : NEWCOMER,
    tally: stored ?? { wins: 0, draws: 0, losses: 0 },
    changes: ratings.changesOf(ladder, userId),
  };
}

function meetingsOf([{ changes }, { userId }]: Pairing): RatingChange[] {
  return changes.filter(({ opponentId }) => opponentId === userId);
}

/** How many more points the player can take from this opponent. Losing to them gives room back. */
function pointsLeft(pairing: Pairing): number {
  return Math.max(
    0,
    MOST_POINTS_FROM_ONE_OPPONENT - sumBy(meetingsOf(pairing), ({ before, after }) => after - before),
  );
}

/** Whether this win is one too many over the same opponent. */
function isRepeatedWin(pairing: Pairing, now: number): boolean {
  const { count, withinMs } = MOST_WINS_IN_A_ROW;
  const wins = meetingsOf(pairing)
    .slice(-count)
    .filter(({ score, at }) => score === 1 && now - at < withinMs);
  return pairing[0].score === 1 && (wins.length === count || pointsLeft(pairing) < 1);
}

function saveRating({ ratings, match, ladder, now }: RatedMatch, pairing: Pairing): void {
  const [{ userId, name, score, strength, tally }, opponent] = pairing;
  const earned = afterMatch(strength, opponent.strength, score);
  const rating = Math.min(earned.rating, strength.rating + pointsLeft(pairing));
  const counts = {
    wins: tally.wins + Number(score === 1),
    draws: tally.draws + Number(score === 0.5),
    losses: tally.losses + Number(score === 0),
  };
  const change = {
    matchId: match.id,
    opponentId: opponent.userId,
    score,
    before: strength.rating,
    after: rating,
  };
  ratings.save(
    { ...ladder, userId, name, ...earned, rating, ...counts, ratedAt: now },
    { ...ladder, userId, ...change, at: now },
  );
}

/** Rates a match of one person against another in a server. Returns why it did not, if the players should be told. */
function rate(ratings: Ratings, match: MatchSummary, isShort: boolean, now: number): Unrated | null {
  const { result, channel } = match;
  // Whoever gives up a match that has lost its server may have had no way to play on.
  const isGivenUp = result?.reason === 'resignation' || result?.reason === 'agreement';
  if (isGivenUp && channel.trouble === 'removed') return 'removed';
  if (match.team) return 'teams';
  if (channel.guildId === null) return null;
  const rated = { ratings, match, ladder: { guildId: channel.guildId, game: match.game.id }, now };
  const [first, second] = match.players.map((player) => loadPlayer(rated, player));
  if (!first || !second) return null;
  if (match.source) return 'played-on';
  if (match.isExhibition) return 'exhibition';
  if (result?.winner === null && result.reason === 'timeout') return 'abandoned';
  if (isShort) return 'short';
  const pairings: Pairing[] = [
    [first, second],
    [second, first],
  ];
  if (pairings.some((pairing) => isRepeatedWin(pairing, now))) return 'repeated';
  for (const pairing of pairings) saveRating(rated, pairing);
  return null;
}

export function createRatingListener({ ratings, matches }: HostStore, now: () => number): Listener {
  return {
    onMatchEvents(events, match) {
      const ended = events.find((event) => event.type === 'ended');
      if (!ended || match.stage !== 'over') return;
      const unrated = rate(ratings, match, ended.isShort, now());
      if (unrated) matches.setUnrated(match.id, unrated);
    },
    onHostEvent(event) {
      if (event.type === 'erasing-person') ratings.erase(event.userId);
    },
  };
}
