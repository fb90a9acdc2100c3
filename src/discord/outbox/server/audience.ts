// Who can see a channel, for messages that answer nobody. Whatever cannot be known counts as hidden.

import {
  ChannelType,
  type Guild,
  type NonThreadGuildBasedChannel,
  PermissionFlagsBits as Permission,
} from 'discord.js';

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

/** Whether everyone who can see one channel can see the other: it is open to all, or no stricter with anyone. */
export function isSeenByAllIn(guild: Guild, audienceId: string, channelId: string): boolean {
  if (channelId === audienceId) return true;
  const [audience, channel] = [governing(guild, audienceId), governing(guild, channelId)];
  if (!channel) return false;
  const named = [channel, audience]
    .flatMap((each) => [...(each?.permissionOverwrites.cache.keys() ?? [])])
    .filter((id) => id !== guild.client.user.id);
  if (canMemberSee(guild, channelId, '', []) && named.every((id) => rulingOn(channel, id) >= 0)) return true;
  return audience !== null && named.every((id) => rulingOn(channel, id) >= rulingOn(audience, id));
}
