import { LRUCache } from 'lru-cache';
import { unlessDiskFails } from '../../store/errors.js';
import { update } from '../change.js';
import type { Context } from '../context.js';
import { loadSummaries } from '../summarise.js';
import { Tournament } from '../tournaments/tournament.js';

const PEOPLE_REMEMBERED = 5000;

/** How a person is named where they have just acted. */
export interface DisplayName {
  readonly userId: string;
  /** Null outside a guild. */
  readonly guildId: string | null;
  /** Their nickname there, or else `ownName`. */
  readonly name: string;
  readonly ownName: string;
}

/** Keeps stored display names current. A new name is learned only when that person acts. */
export class DisplayNames {
  /** Saves looking through a person's matches at every tap. */
  readonly #known = new LRUCache<string, string>({ max: PEOPLE_REMEMBERED });

  constructor(private readonly context: Context) {}

  /** On a full disk the old name stays, so that boards still open. */
  note(displayName: DisplayName): void {
    unlessDiskFails(() => this.#note(displayName), undefined);
  }

  #note({ userId, guildId, name, ownName }: DisplayName): void {
    const { names } = this.context.store;
    const earlier = names.replaceOwnName(userId, ownName);
    if (earlier !== null)
      for (const each of [null, ...names.guildsUsing(userId, earlier)]) this.#rename(each, userId, ownName);
    const key = `${userId} ${guildId}`;
    if (this.#known.get(key) !== name || earlier !== null) this.#rename(guildId, userId, name);
    this.#known.set(key, name);
  }

  #rename(guildId: string | null, userId: string, name: string): void {
    const { store } = this.context;
    store.transaction(() => {
      for (const { id } of loadSummaries(this.context, store.names.renameIn(guildId, userId, name)))
        update(this.context, id, (match) => match.emit({ type: 'player-renamed' }));
      for (const id of store.tournaments.rename(guildId, userId, name))
        new Tournament(this.context, id).emit({ type: 'entrants-changed' });
    });
  }
}
