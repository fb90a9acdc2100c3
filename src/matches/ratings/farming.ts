import { DAY } from '../../lib/time.js';
import { MOST_POINTS_FROM_ONE_OPPONENT, type RatingChange } from '../../store/tables/ratings.js';

const MOST_WINS_IN_A_ROW = { count: 3, withinMs: 30 * DAY };

/** How many more points can be taken from this opponent. Losing to them gives room back. */
export function pointsLeft(meetings: readonly RatingChange[]): number {
  const taken = meetings.reduce((sum, { before, after }) => sum + after - before, 0);
  return Math.max(0, MOST_POINTS_FROM_ONE_OPPONENT - taken);
}

export function wouldBeFarming(meetings: readonly RatingChange[], now: number): boolean {
  const { count, withinMs } = MOST_WINS_IN_A_ROW;
  const run = meetings.slice(-count).filter(({ score, at }) => score === 1 && now - at < withinMs);
  return run.length === count || pointsLeft(meetings) < 1;
}
