import { EVERYONE_PERMISSIONS, excludesBot, isDm } from './access.js';
import { GUILD_ID, type Person, USER_IDS } from './people.js';
import type { World } from './world.js';

const JOINED_AT = '2020-01-01T00:00:00.000Z';

export function buildMemberJson({ user }: Person): object {
  return { user, nick: null, roles: [], joined_at: JOINED_AT, deaf: false, mute: false, flags: 0 };
}

/** GUILD_CREATE as a bot with no privileged intent gets it: no member but itself, no archived thread. */
export function buildGuildJson(world: World): object {
  const channels = [...world.channels.values()]
    .map(({ channel }) => channel)
    .filter((c) => !isDm(c) && !excludesBot(world, c));
  return {
    id: GUILD_ID,
    name: 'Sandbox',
    unavailable: false,
    owner_id: USER_IDS.alice,
    joined_at: JOINED_AT,
    preferred_locale: 'en-US',
    features: [],
    emojis: [],
    stickers: [],
    member_count: [...world.people.values()].filter((person) => person.inGuild).length,
    members: [buildMemberJson(world.bot)],
    roles: [{ id: GUILD_ID, name: '@everyone', position: 0, permissions: String(EVERYONE_PERMISSIONS) }],
    channels: channels.filter((channel) => !channel.thread_metadata),
    threads: channels.filter((channel) => channel.thread_metadata?.archived === false),
  };
}
