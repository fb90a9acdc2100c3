import { MINUTE, SECOND } from '../games/clock.js';
import { isDiskError } from '../store/errors.js';
import { update } from './change.js';
import type { Context } from './context.js';
import { voidMatch } from './endings.js';
import { infosOf } from './info.js';
import { DRAFT_LIFE_MS, REMOVED_GUILD_KEPT_MS, REMOVED_GUILD_PLAYS_MS, REQUEST_LIFE_MS } from './limits.js';

/** Work is done in slices, so that a backlog never keeps a player waiting. */
const SLICE = 100;
const RETRY_MS = 10 * MINUTE;
const SHORTEST_NOTED_OUTAGE_MS = 30 * SECOND;
/** After an outage, a board is redrawn if its deadline is out by more than this share of the time left. */
const TOLERATED_DRIFT = 0.05;
/** The nearest deadlines are redrawn, slowly so as not to hold up live boards. The rest wait for a move or a reminder. */
const MOST_REDRAWN = 1000;
const REDRAW_EVERY_MS = 100;

export const TOKEN_LIFE_MS = 15 * MINUTE;

/** What the host does as time passes. */
export class Upkeep {
  constructor(private readonly context: Context) {}

  /** Players can reach the bot, so their clocks run. */
  online(): void {
    const { store, uptime, now } = this.context;
    const outage = uptime.run();
    if (outage < SHORTEST_NOTED_OUTAGE_MS) return;
    const drifted = store.matches.dueBy(uptime.now() + outage / TOLERATED_DRIFT, MOST_REDRAWN);
    const boards = infosOf(this.context, drifted).filter(({ venue }) => venue.guildId !== null);
    store.transaction(() => {
      for (const [place, { id }] of boards.entries())
        store.outbox.owe(id, { kind: 'board' }, now() + place * REDRAW_EVERY_MS);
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
    store.drafts.dropBefore(now() - DRAFT_LIFE_MS);
    store.requests.dropBefore(now() - REQUEST_LIFE_MS);
    this.#leaveGuilds();
  }

  /** Open matches are called off a day before the data goes, so that their players can still be told. */
  #leaveGuilds(): void {
    const { store, now } = this.context;
    const [expired] = store.guilds.removedBy(now() - REMOVED_GUILD_KEPT_MS);
    if (expired !== undefined) {
      store.transaction(() => store.guilds.purge(expired, SLICE));
      store.scrub();
    }
    for (const guildId of store.guilds.removedBy(now() - REMOVED_GUILD_PLAYS_MS)) {
      for (const { id } of infosOf(this.context, store.matches.openIn(guildId, SLICE))) {
        update(this.context, id, (match) => {
          if (match.row.endedAt === null) voidMatch(match, 'removed');
        });
      }
    }
  }
}
