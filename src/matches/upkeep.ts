import { MINUTE, SECOND } from '../games/clock.js';
import { isDiskError } from '../store/errors.js';
import { update } from './change.js';
import type { Context } from './context.js';
import { REMOVED_GUILD_KEPT_MS } from './limits.js';

/** Work is done in slices, so that a backlog never keeps a player waiting. */
const SLICE = 100;
const RETRY_MS = 10 * MINUTE;
const SHORTEST_NOTED_OUTAGE_MS = 30 * SECOND;
/** After an outage, a board is redrawn if its deadline is out by more than this share of the time left. */
const TOLERATED_DRIFT = 0.05;

export const TOKEN_LIFE_MS = 15 * MINUTE;

/** What the host does as time passes. */
export class Upkeep {
  constructor(private readonly context: Context) {}

  /** Players can reach the bot, so their clocks run. */
  online(): void {
    const { store, uptime, now } = this.context;
    const outage = uptime.run();
    if (outage < SHORTEST_NOTED_OUTAGE_MS) return;
    store.transaction(() => {
      for (const id of store.matches.dueBy(uptime.now() + outage / TOLERATED_DRIFT, -1)) {
        store.outbox.owe(id, { kind: 'board' }, now());
      }
    });
  }

  /** Players have been cut off for the last `forMs`. */
  offline(forMs = 0): void {
    this.context.uptime.stop(forMs);
  }

  /** Expires, reminds, times out and purges. A match that fails is reported and set aside for a while. */
  sweep(onFailure: (error: unknown, matchId: number) => void): void {
    const { store, uptime, now } = this.context;
    for (const id of store.matches.dueBy(uptime.now(), SLICE)) {
      try {
        update(this.context, id, () => {});
      } catch (error) {
        if (isDiskError(error)) throw error;
        onFailure(error, id);
        const row = store.matches.get(id);
        if (row) store.matches.save({ ...row, dueAt: uptime.now() + RETRY_MS }, []);
      }
    }
    store.addresses.dropTokensBefore(now() - TOKEN_LIFE_MS);
    const [guildId] = store.guilds.removedBy(now() - REMOVED_GUILD_KEPT_MS);
    if (guildId === undefined) return;
    store.transaction(() => store.guilds.purge(guildId, SLICE));
    store.scrub();
  }
}
