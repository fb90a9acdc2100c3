import { ChannelType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError } from '../errors.js';
import type { Channel } from '../protocol.js';
import { parseBody, snowflake, text } from '../schemas/parse.js';
import { audienceOf, requireNoDmRefusal, requirePermission } from '../world/access.js';
import { addThread, requireUnarchived, requireUnlocked, updateThread } from '../world/channels.js';
import type { World } from '../world/world.js';
import { requireMessage, requireVisibleChannel } from './lookup.js';
import { type Route, type RouteCall, readField } from './route.js';

const archiveMinutes = z.literal([60, 1440, 4320, 10080]).optional();
const newThread = z.strictObject({
  name: text(1, 100),
  auto_archive_duration: archiveMinutes,
  rate_limit_per_user: z.int().min(0).max(21_600).nullish(),
  // discord.js sends the type here too, where the parent decides it.
  type: z.int().optional(),
});
const threadEdit = z.strictObject({
  name: text(1, 100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
  auto_archive_duration: archiveMinutes,
});
const newDm = z.strictObject({ recipient_id: snowflake });

function startThread(world: World, call: RouteCall): Channel {
  const parent = requireVisibleChannel(world, call);
  if (parent.type !== ChannelType.GuildText && parent.type !== ChannelType.GuildAnnouncement) {
    throw new ApiError('wrongChannelType');
  }
  requirePermission(world, parent, Permission.CreatePublicThreads | Permission.ReadMessageHistory);
  const { id } = requireMessage(world, parent, call).message;
  const { name, auto_archive_duration } = parseBody(newThread, call.body);
  if (world.channels.has(id)) throw new ApiError('threadExists');
  return addThread(world, parent, id, name, auto_archive_duration);
}

function editThread(world: World, call: RouteCall): Channel {
  const thread = requireVisibleChannel(world, call);
  if (!thread.thread_metadata) throw new ApiError('missingPermissions');
  const { name = thread.name, ...metadata } = parseBody(threadEdit, call.body);
  requireUnlocked(world, thread);
  if (metadata.archived === false) requirePermission(world, thread, Permission.SendMessagesInThreads);
  else requireUnarchived(thread);
  const isOwnersChange = name !== thread.name || metadata.archived || metadata.auto_archive_duration;
  if (metadata.locked || (isOwnersChange && thread.owner_id !== world.botId))
    requirePermission(world, thread, Permission.ManageThreads);
  return updateThread(world, { ...thread, name }, metadata);
}

/** Even a thread's owner needs Manage Threads to delete it. */
function deleteChannel(world: World, call: RouteCall): Channel {
  const channel = requireVisibleChannel(world, call);
  requirePermission(
    world,
    channel,
    channel.thread_metadata ? Permission.ManageThreads : Permission.ManageChannels,
  );
  world.removeChannel(channel);
  return channel;
}

/** Succeeds even when the user has closed their DMs: only a send finds that out. */
function openDm(world: World, { body }: RouteCall): Channel {
  const person = world.people.get(parseBody(newDm, body).recipient_id);
  if (!person) throw new ApiError('invalidRecipient');
  requireNoDmRefusal(person);
  const stored = world.channels.get(person.dmChannelId);
  if (!stored) throw new ApiError('blocked');
  return stored.channel;
}

export function channelRoutes(world: World): Route[] {
  return [
    {
      method: 'GET',
      path: '/channels/:channel',
      audience: ({ params }) => audienceOf(world, params.channel ?? ''),
      handle: (call) => requireVisibleChannel(world, call),
    },
    { method: 'PATCH', path: '/channels/:channel', handle: (call) => editThread(world, call) },
    { method: 'DELETE', path: '/channels/:channel', handle: (call) => deleteChannel(world, call) },
    {
      method: 'POST',
      path: '/channels/:channel/messages/:message/threads',
      handle: (call) => startThread(world, call),
    },
    {
      method: 'POST',
      path: '/users/@me/channels',
      audience: ({ body }) => world.people.get(String(readField(body, 'recipient_id')))?.user.id,
      handle: (call) => openDm(world, call),
    },
  ];
}
