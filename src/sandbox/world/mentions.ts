import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import type { Channel, Message, User } from '../protocol.js';
import type { MessageBody } from '../schemas/message.js';
import { botMay, isDm, seesChannel } from './access.js';
import type { World } from './world.js';

export type AllowedMentions = NonNullable<MessageBody['allowed_mentions']>;
export type Mentions = Pick<Message, 'mentions' | 'mention_everyone'>;

export const ALL_MENTIONS: AllowedMentions = { parse: ['users', 'roles', 'everyone'], replied_user: true };
export const USER_MENTIONS: AllowedMentions = { parse: ['users'] };

/** Errs toward pinging: a mention counts even in code or behind a backslash. */
export function findMentions(
  world: World,
  channel: Channel,
  content: string,
  allowed: AllowedMentions,
  repliedTo?: User,
): Mentions {
  const written = [...content.matchAll(/<@!?(\d+)>/g)].map(([, id = '']) => id);
  const ids = new Set(
    written.filter((id) => allowed.parse?.includes('users') || allowed.users?.includes(id)),
  );
  if (repliedTo && allowed.replied_user) ids.add(repliedTo.id);
  return {
    mentions: [...ids].flatMap((id) => world.people.get(id)?.user ?? []),
    mention_everyone:
      /@(everyone|here)/.test(content) &&
      (allowed.parse?.includes('everyone') ?? false) &&
      !isDm(channel) &&
      botMay(world, channel, Permission.MentionEveryone),
  };
}

export function pingedBy(world: World, channel: Channel, message: Message): string[] {
  const people = message.mention_everyone
    ? [...world.people.values()]
    : message.mentions.map(({ id }) => world.person(id));
  return people
    .filter((person) => person.user.id !== message.author.id && seesChannel(person, channel))
    .map((person) => person.user.id);
}
