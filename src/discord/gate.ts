import { MINUTE } from '../games/clock.js';
import { MOST_REQUESTS } from '../matches/limits.js';

/** Longer than Discord takes to replay the events of a dropped connection. */
const REMEMBER_IDS_MS = 15 * MINUTE;

/** Entries must be in the order that they expire. */
function dropExpired(entries: Map<string, { readonly until: number }>, now: number): void {
  for (const [key, { until }] of entries) {
    if (until > now) return;
    entries.delete(key);
  }
}

/** Stops repeats and floods before they reach a match. Losing it in a restart costs nothing. */
export class Gate {
  readonly #seen = new Map<string, { until: number }>();
  readonly #rates = new Map<string, { until: number; times: number[] }>();

  isRepeat(interactionId: string, now: number): boolean {
    dropExpired(this.#seen, now);
    if (this.#seen.has(interactionId)) return true;
    this.#seen.set(interactionId, { until: now + REMEMBER_IDS_MS });
    return false;
  }

  /** Refused requests do not count, so whoever waits is let in again. */
  isFlooding(userId: string, now: number): boolean {
    dropExpired(this.#rates, now);
    const times = (this.#rates.get(userId)?.times ?? []).filter((time) => time > now - MOST_REQUESTS.perMs);
    if (times.length >= MOST_REQUESTS.count) return true;
    this.#rates.delete(userId);
    this.#rates.set(userId, { until: now + MOST_REQUESTS.perMs, times: [...times, now] });
    return false;
  }
}
