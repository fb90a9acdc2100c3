import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { ApiError } from '../errors.js';
import type { Channel } from '../protocol.js';
import { botMay, excludesBot, isDm, requireAvailable } from '../world/access.js';
import { findChannel } from '../world/channels.js';
import type { StoredMessage, World } from '../world/world.js';
import type { RouteCall } from './route.js';

/** The channel that a route names, if the bot can see it. */
export function requireVisibleChannel(world: World, { params }: RouteCall): Channel {
  const channel = findChannel(world, params.channel ?? '');
  if (!channel) throw new ApiError('unknownChannel');
  requireAvailable(world, channel);
  const mayView = isDm(channel) || (world.botInGuild && botMay(world, channel, Permission.ViewChannel));
  if (!mayView || excludesBot(world, channel)) throw new ApiError('missingAccess');
  return channel;
}

/** Ephemeral messages do not exist for the channel routes. */
export function findChannelMessage(world: World, channel: Channel, id: string): StoredMessage | undefined {
  const stored = world.messages.get(id);
  return stored?.message.channel_id === channel.id && stored.onlyFor === undefined ? stored : undefined;
}

export function requireMessage(world: World, channel: Channel, { params }: RouteCall): StoredMessage {
  const stored = findChannelMessage(world, channel, params.message ?? '');
  if (!stored) throw new ApiError('unknownMessage');
  return stored;
}
