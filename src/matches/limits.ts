import { DAY, HOUR, MINUTE, type Pace, SECOND } from '../games/clock.js';

export const MOST_OPEN_MATCHES = 100;
export const MOST_OPEN_CHALLENGES = 25;
export const MOST_REQUESTS = { count: 100, perMs: 10 * SECOND };
export const LONGEST_TYPED_INPUT = 4000;

export const CHALLENGE_LIFE_MS: Record<Pace, number> = {
  live: 30 * MINUTE,
  daily: 24 * HOUR,
  untimed: 24 * HOUR,
};
export const LONGEST_PAUSE_DAYS = 14;
export const VACATION_DAYS_A_YEAR = 14;
export const SILENT_TURNS_TO_FORFEIT = 3;
/** Within one turn, how long a declined offer cannot be followed by another. */
export const OFFER_COOL_DOWN_MS = 10 * MINUTE;
export const REMOVED_GUILD_KEPT_MS = 30 * DAY;
export const REMOVED_GUILD_PLAYS_MS = REMOVED_GUILD_KEPT_MS - DAY;
/** Whoever acted sees the result in the answer to their request. After this long, that answer is taken for lost. */
export const ANSWER_GRACE_MS = 5 * SECOND;
