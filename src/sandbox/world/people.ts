import { ChannelType } from 'discord-api-types/v10';
import type { DmRefusal } from '../errors.js';
import type { Channel, User } from '../protocol.js';

/** Gives an id that is the same in every sandbox, so that a bot's database stays valid across restarts. */
export function fixedId(serial: number): string {
  return String(100_000_000_000_000_000n + BigInt(serial));
}

export const GUILD_ID = fixedId(1);
export const FIRST_BOT_ID = fixedId(2);
export const CHANNEL_IDS = { general: fixedId(11), wargames: fixedId(12) } as const;
export const USER_IDS = {
  alice: fixedId(101),
  bob: fixedId(102),
  carol: fixedId(103),
  dave: fixedId(104),
  otherBot: fixedId(105),
} as const;

export interface Person {
  user: User;
  dmChannelId: string;
  manager: boolean;
  inGuild: boolean;
  dmsOpen: boolean;
  blocksBot: boolean;
  dmRefusal?: DmRefusal | null;
}

export interface PersonOptions {
  name: string;
  bot?: boolean;
  /** Has Manage Server. */
  manager?: boolean;
}

export function createPerson(id: string, { name, bot = false, manager = false }: PersonOptions): Person {
  return {
    user: { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot },
    dmChannelId: String(BigInt(id) + 100_000_000_000_000_000n),
    manager,
    inGuild: true,
    dmsOpen: true,
    blocksBot: false,
  };
}

export function createStartingPeople(): Person[] {
  return [
    createPerson(FIRST_BOT_ID, { name: 'Assault', bot: true }),
    createPerson(USER_IDS.alice, { name: 'Alice', manager: true }),
    createPerson(USER_IDS.bob, { name: 'Bob' }),
    createPerson(USER_IDS.carol, { name: 'Carol' }),
    createPerson(USER_IDS.dave, { name: 'Dave' }),
    createPerson(USER_IDS.otherBot, { name: 'OtherBot', bot: true }),
  ];
}

export function createStartingChannels(): Channel[] {
  return Object.entries(CHANNEL_IDS).map(([name, id]) => ({
    id,
    name,
    type: ChannelType.GuildText,
    guild_id: GUILD_ID,
  }));
}
