import { ChannelType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { ApiError, DM_REFUSALS } from '../errors.js';
import type { Channel } from '../protocol.js';
import type { Person } from './people.js';
import type { StoredMessage, World } from './world.js';

/** What the bot has by default: the least it needs, and Mention Everyone so that a stray ping shows. */
export const EVERYONE_PERMISSIONS: bigint =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.ReadMessageHistory |
  Permission.CreatePublicThreads |
  Permission.SendMessagesInThreads |
  Permission.MentionEveryone;

export function memberPermissions({ manager }: Person): bigint {
  return EVERYONE_PERMISSIONS | Permission.UseApplicationCommands | (manager ? Permission.ManageGuild : 0n);
}

export function botPermissions(world: World, channel: Channel): bigint {
  const set = world.channels.get(channel.id)?.botPermissions;
  const inherited = channel.parent_id && world.channels.get(channel.parent_id)?.botPermissions;
  return BigInt(set ?? inherited ?? EVERYONE_PERMISSIONS);
}

export function botMay(world: World, channel: Channel, permission: bigint): boolean {
  const held = botPermissions(world, channel);
  return (held & permission) === permission || (held & Permission.Administrator) !== 0n;
}

export function requirePermission(world: World, channel: Channel, permission: bigint): void {
  if (!botMay(world, channel, permission)) throw new ApiError('missingPermissions');
}

/** Manage Threads opens every private thread. */
export function excludesBot(world: World, channel: Channel): boolean {
  const isOutside = world.channels.get(channel.id)?.excludesBot ?? false;
  return isOutside && !botMay(world, channel, Permission.ManageThreads);
}

export function requireAvailable(world: World, channel: Channel): void {
  if (!isDm(channel) && !world.isGuildAvailable) throw new ApiError('outage');
}

export function isDm(channel: Channel): boolean {
  return channel.type === ChannelType.DM;
}

export function recipientOf(channel: Channel | undefined): string | undefined {
  return channel?.recipients?.[0]?.id;
}

export function seesChannel(person: Person, channel: Channel): boolean {
  return isDm(channel) ? recipientOf(channel) === person.user.id : person.inGuild;
}

export function seesMessage(world: World, person: Person, stored: StoredMessage): boolean {
  const channel = world.channels.get(stored.message.channel_id)?.channel;
  if (!channel || !seesChannel(person, channel) || stored.dismissed) return false;
  return stored.onlyFor === undefined || stored.onlyFor === person.user.id;
}

/** `'public'`, or the id of the one user who sees what is sent here. */
export function audienceOf(world: World, channelId: string, onlyFor?: string): string {
  return onlyFor ?? recipientOf(world.channels.get(channelId)?.channel) ?? 'public';
}

export function requireNoDmRefusal({ dmRefusal }: Person): void {
  if (dmRefusal) throw new ApiError(DM_REFUSALS[dmRefusal]);
}

export function requireReachable(world: World, person: Person): void {
  requireNoDmRefusal(person);
  if (person.blocksBot) throw new ApiError('blocked');
  if (!person.dmsOpen || !person.inGuild || !world.botInGuild) throw new ApiError('noMutualGuild');
}
