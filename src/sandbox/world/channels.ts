import { ChannelType, OverwriteType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { ApiError, SandboxError } from '../errors.js';
import type { Channel, ThreadMetadata } from '../protocol.js';
import { botMay, EVERYONE_PERMISSIONS } from './access.js';
import { GUILD_ID, USER_IDS } from './people.js';
import type { World } from './world.js';

export interface ChannelOptions {
  name: string;
  type?: 'text' | 'announcement' | 'voice' | 'forum-post' | 'thread' | 'private-thread';
}

const DEFAULT_ARCHIVE_MINUTES = 4320;

/** Looks a channel up, first archiving it if it is a thread that has been idle for too long. */
export function findChannel(world: World, id: string): Channel | undefined {
  const stored = world.channels.get(id);
  const thread = stored?.channel.thread_metadata;
  if (!stored || !thread || thread.archived) return stored?.channel;
  const idle = world.now() - (stored.activeAt ?? 0);
  return idle < thread.auto_archive_duration * 60_000
    ? stored.channel
    : updateThread(world, stored.channel, { archived: true });
}

export function requireChannel(world: World, id: string): Channel {
  const channel = findChannel(world, id);
  if (!channel) throw new SandboxError(`There is no channel ${id}.`);
  return channel;
}

export function addChannel(world: World, { name, type = 'text' }: ChannelOptions): Channel {
  const types = {
    text: ChannelType.GuildText,
    thread: ChannelType.GuildText,
    'private-thread': ChannelType.GuildText,
    announcement: ChannelType.GuildAnnouncement,
    voice: ChannelType.GuildVoice,
    'forum-post': ChannelType.GuildForum,
  };
  const channel = { id: world.nextFixedId(), name, type: types[type], guild_id: GUILD_ID };
  world.putChannel({ channel });
  if (type === 'private-thread') return addPrivateThread(world, channel, name);
  const isThread = type === 'thread' || type === 'forum-post';
  return isThread ? addThread(world, channel, world.nextFixedId(), name) : channel;
}

function addPrivateThread(world: World, parent: Channel, name: string): Channel {
  const channel = {
    ...newThread(world, parent, world.nextFixedId(), name),
    type: ChannelType.PrivateThread,
    owner_id: USER_IDS.alice,
  };
  world.putChannel({ channel, activeAt: world.now(), excludesBot: true });
  return channel;
}

export function addThread(
  world: World,
  parent: Channel,
  id: string,
  name: string,
  archiveMinutes?: number,
): Channel {
  const channel = newThread(world, parent, id, name, archiveMinutes);
  world.putChannel({ channel, activeAt: world.now() });
  return channel;
}

function newThread(
  world: World,
  parent: Channel,
  id: string,
  name: string,
  archiveMinutes: number = DEFAULT_ARCHIVE_MINUTES,
): Channel {
  const announces = parent.type === ChannelType.GuildAnnouncement;
  return {
    id,
    name,
    type: announces ? ChannelType.AnnouncementThread : ChannelType.PublicThread,
    guild_id: GUILD_ID,
    parent_id: parent.id,
    owner_id: world.botId,
    thread_metadata: {
      archived: false,
      locked: false,
      auto_archive_duration: archiveMinutes,
      archive_timestamp: world.timestamp(),
    },
  };
}

export function setBotInThread(world: World, channel: Channel, isMember: boolean): void {
  const stored = world.channels.get(channel.id);
  if (!stored || channel.type !== ChannelType.PrivateThread) {
    throw new SandboxError(`Channel ${channel.id} is not a private thread.`);
  }
  if (stored.excludesBot === !isMember) return;
  stored.excludesBot = !isMember;
  world.changes.emit({ kind: 'thread-membership', channel });
}

export function updateThread(world: World, thread: Channel, patch: Partial<ThreadMetadata>): Channel {
  const before = thread.thread_metadata;
  if (!before) throw new SandboxError(`Channel ${thread.id} is not a thread.`);
  const after = { ...before, ...patch };
  const isActivity =
    after.archived !== before.archived || after.auto_archive_duration !== before.auto_archive_duration;
  if (isActivity) after.archive_timestamp = world.timestamp();
  const channel = { ...thread, thread_metadata: after };
  world.putChannel({
    ...world.channels.get(thread.id),
    channel,
    ...(isActivity && { activeAt: world.now() }),
  });
  return channel;
}

/** A send reopens an archived thread and restarts its idle time. */
export function noteSend(world: World, channel: Channel): void {
  const stored = world.channels.get(channel.id);
  if (!stored || !channel.thread_metadata) return;
  stored.activeAt = world.now();
  if (channel.thread_metadata.archived) updateThread(world, channel, { archived: false });
}

export function requireUnlocked(world: World, channel: Channel): void {
  if (channel.thread_metadata?.locked && !botMay(world, channel, Permission.ManageThreads)) {
    throw new ApiError('threadLocked');
  }
}

export function requireUnarchived(channel: Channel | undefined): void {
  if (channel?.thread_metadata?.archived) throw new ApiError('threadArchived');
}

export function setBotPermissions(world: World, channel: Channel, permissions: bigint | undefined): void {
  const overwrites = (permissions === undefined ? [] : [permissions]).map((held) => ({
    id: world.botId,
    type: OverwriteType.Member,
    allow: String(held),
    deny: String(EVERYONE_PERMISSIONS & ~held),
  }));
  world.putChannel({
    ...world.channels.get(channel.id),
    channel: channel.thread_metadata ? channel : { ...channel, permission_overwrites: overwrites },
    botPermissions: permissions?.toString(),
  });
}
