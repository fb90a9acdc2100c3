// Who can see a channel, for messages that answer nobody. Whatever cannot be known counts as hidden.

import {
  ChannelType,
  type Guild,
  type NonThreadGuildBasedChannel,
  OverwriteType,
  PermissionFlagsBits as Permission,
} from 'discord.js';
import { uniqBy } from 'es-toolkit/array/uniqBy';

/** The channel whose permissions apply. Null for a private thread, whose members the bot is not told. */
function governing(guild: Guild, channelId: string): NonThreadGuildBasedChannel | null {
  const channel = guild.channels.cache.get(channelId);
  if (!channel || channel.type === ChannelType.PrivateThread) return null;
  return channel.isThread() ? channel.parent : channel;
}

/** 1 if the channel lets this role or member view it, -1 if it forbids that, and 0 if it says neither. */
function rulingOn({ permissionOverwrites }: NonThreadGuildBasedChannel, id: string): number {
  const overwrite = permissionOverwrites.cache.get(id);
  if (overwrite?.allow.has(Permission.ViewChannel, false)) return 1;
  return overwrite?.deny.has(Permission.ViewChannel, false) ? -1 : 0;
}

/** Follows Discord's order: the member's own overwrite, those of their roles, that of everyone, and then the roles. */
export function canMemberSee(
  guild: Guild,
  channelId: string,
  userId: string,
  roleIds: readonly string[],
): boolean {
  const channel = governing(guild, channelId);
  if (!channel) return false;
  const holds = (permission: bigint): boolean =>
    [guild.id, ...roleIds].some((id) => guild.roles.cache.get(id)?.permissions.has(permission));
  if (userId === guild.ownerId || holds(Permission.Administrator)) return true;
  const byRoles = roleIds.map((id) => rulingOn(channel, id));
  const ruling =
    rulingOn(channel, userId) ||
    (byRoles.includes(1) ? 1 : Math.min(0, ...byRoles)) ||
    rulingOn(channel, guild.id);
  return ruling === 0 ? holds(Permission.ViewChannel) : ruling > 0;
}

/**
 * Whether everyone who can see one channel can see the other. If any member could not, then one with just two roles
 * could not: one that shows the first channel, and one that hides the second.
 */
export function isSeenByAllIn(guild: Guild, audienceId: string, channelId: string): boolean {
  if (channelId === audienceId) return true;
  const [audience, channel] = [governing(guild, audienceId), governing(guild, channelId)];
  if (!channel) return false;
  const channels = audience ? [audience, channel] : [channel];
  const named = (type: OverwriteType): string[] =>
    channels.flatMap((each) => [
      ...each.permissionOverwrites.cache.filter((one) => one.type === type).keys(),
    ]);
  /** One stands for all that the two channels treat alike. An empty id is one that nothing names. */
  const distinct = (ids: string[]): string[] =>
    uniqBy(['', ...ids], (id) => {
      const permissions = guild.roles.cache.get(id)?.permissions;
      const held = [Permission.ViewChannel, Permission.Administrator].map((bit) => permissions?.has(bit));
      return [...held, ...channels.map((each) => rulingOn(each, id))].join();
    });
  const members = distinct(
    named(OverwriteType.Member).filter((id) => id !== guild.client.user.id && id !== guild.ownerId),
  );
  // No person can hold a bot's own role.
  const roles = distinct(
    [...guild.roles.cache.keys(), ...named(OverwriteType.Role)].filter(
      (id) => id !== guild.id && !guild.roles.cache.get(id)?.tags?.botId,
    ),
  );
  const pairs = roles.flatMap((one, place) => roles.slice(place).map((other) => [one, other]));
  return members.every((member) =>
    pairs.every(
      (held) =>
        canMemberSee(guild, channelId, member, held) ||
        (audience !== null && !canMemberSee(guild, audienceId, member, held)),
    ),
  );
}
