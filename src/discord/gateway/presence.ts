import { type Client, Events, Status, type WebSocketShard } from 'discord.js';
import type { Logger } from 'pino';
import { SECOND } from '../../lib/time.js';
import type { Upkeep } from '../../matches/clocks/upkeep.js';

/** Discord answers a heartbeat about every 41 seconds. Longer silence means a dead connection or a frozen machine. */
const LONGEST_SILENCE_MS = 60 * SECOND;

/**
 * Tells the host whether players can reach the bot, so that an outage is on nobody's clock. One dead
 * shard stops every clock, since a match is played on two: its server's, and the first for DMs.
 */
export class Presence {
  readonly #heardAt = new Map<number, number>();
  readonly #lostAt = new Map<number, number>();

  constructor(
    private readonly client: Client,
    private readonly upkeep: Pick<Upkeep, 'online' | 'offline'>,
    private readonly log: Logger,
  ) {
    client.on(Events.ShardReady, (shard) => this.#connected(shard, false));
    client.on(Events.ShardResume, (shard) => this.#connected(shard, true));
    client.on(Events.ShardReconnecting, (shard) => this.#lost(shard));
  }

  /** By shard. discord.js's own `isReady()` stays true whatever becomes of the connection. */
  get shards(): boolean[] {
    return this.client.ws.shards.map(
      (shard) => shard.status === Status.Ready && this.#silenceOn(shard) < LONGEST_SILENCE_MS,
    );
  }

  /** An interaction has come in. Any silence before it was an outage, and ends here. */
  heard(shard: number): void {
    this.check();
    this.#heardAt.set(shard, Date.now());
    this.check();
  }

  /** Returns whether every shard is connected. */
  check(): boolean {
    const { shards } = this;
    const isOnline = shards.length > 0 && shards.every(Boolean);
    if (isOnline) this.upkeep.online();
    else this.upkeep.offline(Math.max(0, ...this.client.ws.shards.map((shard) => this.#silenceOn(shard))));
    return isOnline;
  }

  /** The bot is shutting down, so the disconnection that follows is not logged. */
  stop(): void {
    this.client.removeAllListeners(Events.ShardReconnecting);
  }

  #silenceOn({ id, lastPingTimestamp }: WebSocketShard): number {
    const heardAt = this.#heardAt.get(id);
    return heardAt === undefined ? 0 : Date.now() - Math.max(lastPingTimestamp, heardAt);
  }

  #connected(shard: number, resumed: boolean): void {
    const now = Date.now();
    const lostAt = this.#lostAt.get(shard);
    this.#heardAt.set(shard, now);
    this.#lostAt.delete(shard);
    if (lostAt === undefined) this.log.debug({ shard }, 'Connected to Discord');
    else this.log.info({ shard, resumed, downMs: now - lostAt }, 'Reconnected to Discord');
  }

  /** Each failed try to reconnect comes here too. */
  #lost(shard: number): void {
    if (this.#lostAt.has(shard)) return;
    this.#lostAt.set(shard, Date.now());
    this.log.warn({ shard }, 'Disconnected from Discord');
  }
}
