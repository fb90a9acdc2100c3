import glicko2 from 'glicko2-lite';
import { DAY } from '../../lib/time.js';

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };

const RATING_PERIOD_MS = 7 * DAY;
/** Rating points to one unit of Glicko-2's inner scale. */
const SCALE = 400 / Math.LN10;

/** A rating grows less certain for every period without a match. */
export function afterIdling({ rating, deviation, volatility }: Strength, idleMs: number): Strength {
  const periods = Math.floor(Math.max(0, idleMs) / RATING_PERIOD_MS);
  const widened = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return { rating, deviation: Math.min(NEWCOMER.deviation, widened), volatility };
}

/** `score` is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function afterMatch(own: Strength, opponent: Strength, score: number): Strength {
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, [
    [opponent.rating, opponent.deviation, score],
  ]);
  return { rating, deviation: rd, volatility: vol };
}
