import { MINUTE } from '../games/clock.js';
import { MOST_REQUESTS } from '../matches/limits.js';

/** Longer than Discord takes to replay the events of a dropped connection. */
const REMEMBER_IDS_MS = 15 * MINUTE;
/** A minute or two at full load. A repeat that is older still is stopped by its match's log or step. */
const REMEMBERED_IDS = 10_000;

/** Entries must be in the order that they expire. */
function dropExpired(entries: Map<string, { readonly until: number }>, now: number): void {
  for (const [key, { until }] of entries) {
    if (until > now) return;
    entries.delete(key);
  }
}

/** Stops repeats and floods before they reach a match. Losing it in a restart costs nothing. */
export class Gate {
  /** Two generations, so that forgetting costs nothing. */
  #seen = { latest: new Set<string>(), earlier: new Set<string>(), since: 0 };
  readonly #rates = new Map<string, { until: number; times: number[] }>();

  isRepeat(interactionId: string, now: number): boolean {
    const { latest, earlier, since } = this.#seen;
    if (latest.has(interactionId) || earlier.has(interactionId)) return true;
    latest.add(interactionId);
    if (latest.size >= REMEMBERED_IDS || now - since >= REMEMBER_IDS_MS)
      this.#seen = { latest: new Set(), earlier: latest, since: now };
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
