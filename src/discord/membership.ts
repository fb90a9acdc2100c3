import { type Client, Events, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import type { Venues } from '../matches/venues.js';

/** Keeps the host told of which servers the bot is in. */
export class Membership {
  #isBehind = true;

  constructor(
    private readonly client: Client,
    private readonly venues: Venues,
  ) {
    for (const event of [Events.GuildCreate, Events.GuildDelete, Events.ShardReady] as const) {
      client.on(event, () => {
        this.#isBehind = true;
      });
    }
    // A new session replays nothing, and discord.js keeps the servers that it no longer lists.
    client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shardId: number) => {
      const listed = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep((guild) => guild.shardId === shardId && !listed.has(guild.id));
    });
  }

  /** Only while every shard is connected. If it throws, the next call tries again. */
  catchUp(): void {
    if (!this.#isBehind) return;
    this.venues.reconcile(new Set(this.client.guilds.cache.keys()));
    this.#isBehind = false;
  }
}
