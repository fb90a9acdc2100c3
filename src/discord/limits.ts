import { HOUR, MINUTE, SECOND } from '../lib/time.js';

/** Whoever acted sees the result in the answer to their request. After this long, that answer is taken for lost. */
export const ANSWER_GRACE_MS = 5 * SECOND;
/** How long Discord lets an interaction's token be used. */
export const TOKEN_LIFE_MS = 15 * MINUTE;
/** How long typed text waits for its writer to say which match it is for. */
export const DRAFT_LIFE_MS = HOUR;

export const ALERT_LIMITS = {
  /** A challenge that is accepted or cancelled within this time alerts nobody. */
  delayMs: 15 * SECOND,
  /** One person gets alerts no closer together than this, from all servers. */
  apartMs: HOUR,
  mostADay: 5,
  /** The same for alerts about any one challenger. */
  sameChallengerApartMs: 6 * HOUR,
  /** For one challenge, and for all of one challenger's in an hour. */
  mostPeople: 20,
};
