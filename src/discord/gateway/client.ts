import { Client, GatewayIntentBits, type GuildMember, Options, Partials, type User } from 'discord.js';

const SWEEP_THREADS_EVERY_S = 600;

/**
 * Every interaction brings the people, message and channel that it concerns, so almost nothing is
 * cached. discord.js cannot do without servers, their channels and roles, which Discord itself limits.
 */
export function createClient(rest: { api?: string; timeout: number }, channelsInUse: () => string[]): Client {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: User | GuildMember) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    partials: [Partials.Channel],
    shards: 'auto',
    // This client only answers interactions, which are outside Discord's global limit.
    rest: { ...rest, globalRequestsPerSecond: Number.MAX_SAFE_INTEGER },
    makeCache: Options.cacheWithLimits({
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
      MessageManager: 0,
      EntitlementManager: 0,
      GuildEmojiManager: 0,
      GuildScheduledEventManager: 0,
      GuildStickerManager: 0,
      PresenceManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: 0,
      VoiceStateManager: 0,
    }),
    // Each match makes a thread, and by default only archived ones are ever dropped.
    sweepers: {
      threads: {
        interval: SWEEP_THREADS_EVERY_S,
        filter() {
          // Lists must know who can see a thread that a board was posted in.
          const kept = new Set(channelsInUse());
          return ({ id }) => !kept.has(id);
        },
      },
    },
  });
}
