import type { Trouble } from '../store/tables/channels.js';
import { commit, update } from './change.js';
import { makeUpForStop } from './clocks/clocks.js';
import { emitOutageEnded } from './clocks/upkeep.js';
import { type Context, emitHostEvent } from './context.js';
import { voidMatch } from './endings.js';
import { Match } from './match.js';
import { loadSummaries } from './summarise.js';

/** Records why the public board cannot be kept up to date, or with null that it can again. */
export function setTrouble(match: Match, trouble: Trouble | null): void {
  const { row, channel, context } = match;
  // A removed bot fails every call, and that is the cause worth naming.
  if (channel.trouble === trouble || (channel.trouble === 'removed' && trouble !== null)) return;
  context.store.channels.update(row.id, { trouble });
  match.channel = { ...channel, trouble };
  match.raiseVersion();
  // While the bot is out of the server, a challenge waits as a match does.
  const isChannelUnusable = trouble !== null && trouble !== 'removed';
  const cancelsChallenge = isChannelUnusable && row.stage === 'challenge' && channel.boardId === null;
  if (cancelsChallenge) voidMatch(match, 'unposted');
  match.emit({ type: 'trouble-changed', trouble, cancelsChallenge });
}

/** The servers that matches are played in. */
export class GuildTracker {
  /** The clock time at which the servers were last known to be as stored. */
  #checkedAt = Infinity;

  constructor(private readonly context: Context) {}

  /** Call before storing anything else of a server, so that it is purged along with the rest. */
  add(guildId: string): void {
    this.context.store.guilds.add(guildId);
  }

  allowedChannels(guildId: string): string[] {
    return this.context.store.guilds.allowedChannels(guildId);
  }

  setAllowedChannels(guildId: string, channelIds: readonly string[]): void {
    const { store } = this.context;
    store.transaction(() => store.guilds.setAllowedChannels(guildId, channelIds));
  }

  /** The servers that have data here and were last known to have the bot. */
  present(): string[] {
    return this.context.store.guilds.present();
  }

  /** Notes whether the bot is in a server. Its data goes some time after the bot does. */
  #setPresent(guildId: string, present: boolean): void {
    const { store, now } = this.context;
    store.transaction(() => {
      if (!(present ? store.guilds.markPresent(guildId) : store.guilds.markRemoved(guildId, now()))) return;
      if (present) emitHostEvent(this.context, { type: 'guild-returned', guildId });
      // A match that ended while the bot was away still needs its result posted.
      const ids = present ? store.channels.troubledIn(guildId) : store.matches.openIn(guildId, -1);
      for (const { id } of loadSummaries(this.context, ids)) {
        update(this.context, id, (match) => setTrouble(match, present ? null : 'removed'));
      }
    });
  }

  #openIn(guildId: string): number[] {
    return loadSummaries(this.context, this.context.store.matches.openIn(guildId, -1)).map(({ id }) => id);
  }

  #stopClocks(guildId: string): void {
    const { store, uptime } = this.context;
    store.transaction(() => {
      store.guilds.setStoppedAt(guildId, Math.min(this.#checkedAt, uptime.now()));
      for (const id of this.#openIn(guildId))
        update(this.context, id, (match) => match.emit({ type: 'clocks-stopped' }));
    });
  }

  #startClocks(guildId: string, stoppedAt: number): void {
    const { store, uptime } = this.context;
    store.transaction(() => {
      store.guilds.setStoppedAt(guildId, null);
      for (const id of this.#openIn(guildId)) {
        // `update` would first enforce the deadlines that are about to be moved.
        const match = Match.load(this.context, id);
        if (!match) continue;
        makeUpForStop(match, stoppedAt);
        commit(match);
      }
      store.tournaments.postponeExpiry(guildId, uptime.now() - stoppedAt);
      emitOutageEnded(this.context, uptime.now() - stoppedAt, guildId);
    });
  }

  /** Takes the servers that the bot is in now, and those of them that are down. Returns how many it has been removed from. */
  reconcile(presentGuildIds: ReadonlySet<string>, unavailableIds: ReadonlySet<string> = new Set()): number {
    const { guilds } = this.context.store;
    const isInReach = (id: string): boolean => presentGuildIds.has(id) && !unavailableIds.has(id);
    const known = guilds.all();
    const left = known.filter(({ id, removedAt }) => removedAt === null && !presentGuildIds.has(id));
    for (const { id, stoppedAt } of known) if (stoppedAt === null && !isInReach(id)) this.#stopClocks(id);
    for (const { id } of left) this.#setPresent(id, false);
    for (const { id, removedAt, stoppedAt } of known) {
      if (removedAt !== null && presentGuildIds.has(id)) this.#setPresent(id, true);
      if (stoppedAt !== null && isInReach(id)) this.#startClocks(id, stoppedAt);
    }
    return left.length;
  }

  /** The stored servers are right as of now. If one is later found gone, its clocks stop at this time. */
  noteChecked(): void {
    this.#checkedAt = this.context.uptime.now();
  }
}
