import { MINUTE, SECOND } from '../../lib/time.js';
import { isDiskError } from '../../store/errors.js';
import { update } from '../change.js';
import type { Context } from '../context.js';
import { type VoidReason, voidMatch } from '../endings.js';
import { infosOf } from '../info.js';
import { DRAFT_LIFE_MS, REMOVED_GUILD_KEPT_MS, REMOVED_GUILD_PLAYS_MS, REQUEST_LIFE_MS } from '../limits.js';
import { queueRestarts, showRestart } from './restarts.js';

/** Work is done in slices, so that a backlog never keeps a player waiting. */
const SLICE = 100;
const RETRY_MS = 10 * MINUTE;
/** Deadlines on show are corrected once outages have moved them by this much. */
const TOLERATED_DRIFT_MS = 30 * SECOND;

export const TOKEN_LIFE_MS = 15 * MINUTE;

/** What the host does as time passes. */
export class Upkeep {
  #driftMs = 0;

  constructor(private readonly context: Context) {}

  /** Players can reach the bot, so their clocks run. */
  online(): void {
    this.#driftMs += this.context.uptime.run();
    if (this.#driftMs < TOLERATED_DRIFT_MS) return;
    queueRestarts(this.context, this.#driftMs, null);
    this.#driftMs = 0;
  }

  /** Discord is known to have served players at that time of day. From now on nothing falls due until this is called for it. */
  confirm(timeOfDay: number): void {
    this.context.uptime.confirm(timeOfDay);
  }

  /** Whether something would be due but for `confirm`. */
  awaitsConfirmation(): boolean {
    const { store, uptime } = this.context;
    return store.matches.dueBy(uptime.now(), 1, uptime.confirmed()).length > 0;
  }

  isAnyDueWithin(ms: number): boolean {
    const { store, uptime } = this.context;
    return store.matches.dueBy(uptime.now() + ms, 1, uptime.confirmed()).length > 0;
  }

  /** A match's turn has come in the queue that follows an outage. */
  showRestart(matchId: number, isTold: boolean): void {
    showRestart(this.context, matchId, isTold);
  }

  /** Players have been cut off for the last `forMs`. */
  offline(forMs = 0): void {
    this.context.uptime.stop(forMs);
  }

  /** Expires, reminds, times out and purges. A match that fails is reported and set aside for a while. */
  sweep(onFailure: (error: unknown, matchId: number) => void): void {
    const { store, uptime, now } = this.context;
    for (const id of store.matches.dueBy(uptime.confirmed(), SLICE)) {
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
    store.drafts.dropBefore(now() - DRAFT_LIFE_MS);
    store.requests.dropBefore(now() - REQUEST_LIFE_MS);
    this.#leaveGuilds();
  }

  /** Open matches are called off a day before the data goes, so that their players can still be told. */
  #leaveGuilds(): void {
    const { store, uptime, now } = this.context;
    const [expired] = store.guilds.removedBy(now() - REMOVED_GUILD_KEPT_MS);
    if (expired !== undefined) {
      store.transaction(() => store.guilds.purge(expired, SLICE));
      store.scrub();
    }
    for (const id of store.guilds.removedBy(now() - REMOVED_GUILD_PLAYS_MS)) this.#callOff(id, 'removed');
    for (const id of store.guilds.unavailableBy(uptime.now() - REMOVED_GUILD_PLAYS_MS))
      this.#callOff(id, 'unavailable');
  }

  #callOff(guildId: string, reason: VoidReason): void {
    for (const { id } of infosOf(this.context, this.context.store.matches.openIn(guildId, SLICE))) {
      update(this.context, id, (match) => {
        if (match.row.endedAt === null) voidMatch(match, reason);
      });
    }
  }
}
