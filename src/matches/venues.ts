import { allow, type Checked, refuse } from '../lib/checked.js';
import { SECOND } from '../lib/time.js';
import type { Trouble } from '../store/tables/addresses.js';
import { change, changeAs, update } from './change.js';
import { makeUpForStop } from './clocks/clocks.js';
import { queueRestarts } from './clocks/restarts.js';
import type { Context } from './context.js';
import { voidMatch } from './endings.js';
import { infosOf } from './info.js';
import { Match } from './match.js';
import { moveToNewApplication } from './new-application.js';

const BOARD_COOL_DOWN_MS = 10 * SECOND;

export interface Channel {
  readonly channelId: string;
  readonly wantsThread: boolean;
  readonly isPrivateThread?: boolean;
}

/** The servers and channels that matches are played in. */
export class Venues {
  /** The clock time at which the servers were last known to be as stored. */
  #checkedAt = Infinity;

  constructor(private readonly context: Context) {}

  allowedChannels(guildId: string): string[] {
    return this.context.store.guilds.allowedChannels(guildId);
  }

  setAllowedChannels(guildId: string, channelIds: readonly string[]): void {
    const { store } = this.context;
    store.transaction(() => store.guilds.setAllowedChannels(guildId, channelIds));
  }

  /** Ends a match of this server with no result, and shows nobody the armies. */
  abort(guildId: string, matchId: number): Checked<null> {
    const notHere = refuse(`This server has no open match #${matchId}.`);
    const outcome = change(this.context, matchId, (match) => {
      if (this.context.store.addresses.venue(matchId).guildId !== guildId || match.row.endedAt !== null)
        return notHere;
      voidMatch(match, 'aborted');
      return allow(null);
    });
    return outcome.ok ? outcome : notHere;
  }

  /** Posts the board afresh at the foot of its channel, or of a new one. */
  moveBoard(matchId: number, userId: string, to: Channel | null): Checked<null> {
    const { store, now } = this.context;
    return changeAs(this.context, matchId, userId, (match) => {
      const { guildId, boardId, boardNumber, boardMovedAt, channelId, threadId, trouble } =
        store.addresses.venue(matchId);
      if (guildId === null) return refuse('A match played in DMs has no public board.');
      const isInLobby = match.lobbyLevel !== null && match.row.stage === 'challenge';
      if (!match.isUnderWay && !isInLobby && trouble === null)
        return refuse('That match is not being played.');
      if (trouble === null && now() - boardMovedAt < BOARD_COOL_DOWN_MS)
        return refuse('The board has only just been moved.');
      // The first board stays as the thread's anchor, and points to wherever the live one is.
      for (const key of [boardId, threadId]) if (key) match.owe({ kind: 'retire', key, channelId });
      const elsewhere =
        to && to.channelId !== channelId
          ? ({
              channelId: to.channelId,
              threadId: null,
              wantsThread: to.wantsThread ? 1 : 0,
              isPrivateThread: to.isPrivateThread ? 1 : 0,
            } as const)
          : {};
      store.addresses.updateVenue(matchId, {
        boardId: null,
        boardNumber: boardNumber + 1,
        boardMovedAt: now(),
        ...elsewhere,
      });
      match.owe({ kind: 'board' });
      return allow(null);
    });
  }

  /** Notes why the public board cannot be kept up, or with null that it can again, and tells the players. */
  setTrouble(matchId: number, trouble: Trouble | null): void {
    const { store, now } = this.context;
    const { trouble: known, boardId } = store.addresses.venue(matchId);
    // A removed bot fails every call, and that is the cause worth naming.
    if (known === trouble || (known === 'removed' && trouble !== null)) return;
    update(this.context, matchId, (match) => {
      store.addresses.updateVenue(matchId, { trouble });
      match.announce();
      const isUnposted = trouble !== null && match.row.stage === 'challenge' && boardId === null;
      if (isUnposted) voidMatch(match, 'unposted');
      if (trouble === null) store.outbox.hasten(matchId, now());
      else if (match.isUnderWay || isUnposted)
        for (const { seat } of match.seats) match.owe({ kind: 'trouble', seat });
    });
  }

  /** Notes whether the bot is in a server. Its data goes some time after the bot does. */
  #setPresent(guildId: string, present: boolean): void {
    const { store, now } = this.context;
    store.transaction(() => {
      if (!(present ? store.guilds.markPresent(guildId) : store.guilds.markRemoved(guildId, now()))) return;
      if (present) store.outbox.retryIn(guildId, now());
      // A match that ended while the bot was away is still owed its result.
      const ids = present ? store.addresses.troubledIn(guildId) : store.matches.openIn(guildId, -1);
      for (const { id } of infosOf(this.context, ids)) {
        this.setTrouble(id, present ? null : 'removed');
      }
    });
  }

  #openIn(guildId: string): number[] {
    return infosOf(this.context, this.context.store.matches.openIn(guildId, -1)).map(({ id }) => id);
  }

  #stopClocks(guildId: string): void {
    const { store, uptime } = this.context;
    store.transaction(() => {
      store.guilds.setStoppedAt(guildId, Math.min(this.#checkedAt, uptime.now()));
      // Only the panels can be reached to say so.
      for (const id of this.#openIn(guildId)) {
        update(this.context, id, (match) => {
          for (const { seat } of match.seats) match.owe({ kind: 'panel', seat });
        });
      }
    });
  }

  #startClocks(guildId: string, stoppedAt: number): void {
    const { store, uptime } = this.context;
    store.transaction(() => {
      store.guilds.setStoppedAt(guildId, null);
      for (const id of this.#openIn(guildId)) {
        // `update` would first enforce the deadlines that are about to be moved.
        const match = Match.load(this.context, id);
        if (match) makeUpForStop(match, stoppedAt);
        match?.save();
      }
      queueRestarts(this.context, uptime.now() - stoppedAt, guildId);
    });
  }

  /**
   * Whether this application may run these matches. Under a token pasted by mistake every clock would run
   * out and every server's data be purged, so a new application must share a server with the old.
   */
  claim(applicationId: string, presentGuildIds: ReadonlySet<string>): boolean {
    const { guilds } = this.context.store;
    const owner = guilds.applicationId();
    if (owner === applicationId) return true;
    const known = guilds.present();
    if (owner !== null && known.length > 0 && !known.some((id) => presentGuildIds.has(id))) return false;
    this.context.store.transaction(() => {
      guilds.setApplicationId(applicationId);
      if (owner !== null) moveToNewApplication(this.context);
    });
    return true;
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

  /** No server has come or gone unseen so far. One that goes later is on nobody's clock from now. */
  noteChecked(): void {
    this.#checkedAt = this.context.uptime.now();
  }
}
