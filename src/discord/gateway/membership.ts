import { type Client, Events, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import type { Logger } from 'pino';
import { FatalError } from '../errors.js';
import { inviteUrl } from '../interactions/permissions.js';
import type { Services } from '../services.js';
import { claimDatabase } from './application.js';

/** Tells the host which servers the bot is in, and which of them are down. */
export class Membership {
  /** A server may have come or gone since the host was last told. */
  isBehind = true;

  constructor(
    private readonly client: Client,
    private readonly services: Services,
    private readonly log: Logger,
  ) {
    for (const event of [
      Events.GuildCreate,
      Events.GuildDelete,
      Events.GuildAvailable,
      Events.GuildUnavailable,
      Events.ShardReady,
    ] as const) {
      client.on(event, () => {
        this.isBehind = true;
      });
    }
    // A new session replays nothing, and discord.js keeps the servers that it no longer lists.
    client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shardId: number) => {
      const listed = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep((guild) => guild.shardId === shardId && !listed.has(guild.id));
    });
  }

  /** Call on logging in, before any clock runs. */
  claim(applicationId: string): void {
    if (claimDatabase(this.services, applicationId, new Set(this.client.guilds.cache.keys()))) return;
    throw new FatalError(
      'DISCORD_TOKEN is for another application than the one that made this database, and it is in none of the same servers. ' +
        `Set the right token or another DATABASE_PATH. To move to this application, first invite it to those servers: ${inviteUrl(applicationId)}`,
    );
  }

  /** Call only while every shard is connected. If it throws, the next call tries again. */
  catchUp(): void {
    if (this.isBehind) {
      const { cache } = this.client.guilds;
      const unavailable = cache.filter(({ available }) => !available);
      const servers = this.services.host.guilds.reconcile(new Set(cache.keys()), new Set(unavailable.keys()));
      if (servers > 0) this.log.warn({ servers }, 'Removed from servers; their data goes in 30 days');
      this.isBehind = false;
    }
    this.services.host.guilds.noteChecked();
  }
}
