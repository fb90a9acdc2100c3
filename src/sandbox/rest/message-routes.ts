import { ChannelType, MessageType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, invalidField } from '../errors.js';
import type { Channel, Message } from '../protocol.js';
import { channelEdit, channelMessage, type MessageBody } from '../schemas/message.js';
import { parseBody } from '../schemas/parse.js';
import { audienceOf, botMay, recipientOf, requirePermission, requireReachable } from '../world/access.js';
import { requireUnarchived, requireUnlocked } from '../world/channels.js';
import { createMessage, editMessage } from '../world/messages.js';
import type { World } from '../world/world.js';
import { findChannelMessage, requireMessage, requireVisibleChannel } from './lookup.js';
import type { Route, RouteCall } from './route.js';

const NONCE_MS = 3 * 60_000;

const cursor = z.string().regex(/^\d+$/).transform(BigInt).optional();
const historyQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: cursor,
  after: cursor,
});

/** The messages lately sent with a nonce, oldest first. */
type Nonces = Map<string, { messageId: string; sentAt: number }>;

function requireMaySend(world: World, channel: Channel): void {
  if (channel.type === ChannelType.GuildForum) throw new ApiError('notTextChannel');
  const recipient = recipientOf(channel);
  if (recipient) requireReachable(world, world.person(recipient));
  const permission = channel.thread_metadata ? Permission.SendMessagesInThreads : Permission.SendMessages;
  requirePermission(world, channel, permission);
  requireUnlocked(world, channel);
}

function requireMayAttach(world: World, channel: Channel, body: MessageBody, { uploads }: RouteCall): void {
  if (uploads.length > 0) requirePermission(world, channel, Permission.AttachFiles);
  if (body.embeds?.length) requirePermission(world, channel, Permission.EmbedLinks);
}

function requireReadableChannel(world: World, call: RouteCall): Channel {
  const channel = requireVisibleChannel(world, call);
  if (channel.type === ChannelType.GuildVoice && !botMay(world, channel, Permission.Connect)) {
    throw new ApiError('missingAccess');
  }
  return channel;
}

function findRepliedMessage(
  world: World,
  channel: Channel,
  { message_reference: reference }: z.infer<typeof channelMessage>,
): Message | undefined {
  if (!reference) return undefined;
  if (!botMay(world, channel, Permission.ReadMessageHistory)) throw new ApiError('replyNeedsHistory');
  const target = findChannelMessage(world, channel, reference.message_id);
  if (!target && reference.fail_if_not_exists !== false) {
    throw invalidField(['message_reference'], 'Unknown message.');
  }
  return target?.message;
}

function send(world: World, nonces: Nonces, call: RouteCall): Message {
  const channel = requireVisibleChannel(world, call);
  requireMaySend(world, channel);
  const body = parseBody(channelMessage, call.body);
  requireMayAttach(world, channel, body, call);

  for (const [nonce, { sentAt }] of nonces) {
    if (world.now() - sentAt < NONCE_MS) break;
    nonces.delete(nonce);
  }
  // A nonce belongs to its author, not to a channel.
  const nonce = body.nonce?.toString() && `${world.botId} ${body.nonce}`;
  const earlier = nonce && body.enforce_nonce && world.messages.get(nonces.get(nonce)?.messageId ?? '');
  if (earlier) return earlier.message;

  const target = findRepliedMessage(world, channel, body);
  const { message } = createMessage(world, {
    channel,
    author: world.bot.user,
    body,
    uploads: call.uploads,
    repliedTo: target?.author,
    extra: {
      ...(nonce && { nonce: body.nonce }),
      ...(target && {
        type: MessageType.Reply,
        message_reference: { message_id: target.id, channel_id: channel.id },
      }),
    },
  });
  if (nonce) {
    nonces.delete(nonce);
    nonces.set(nonce, { messageId: message.id, sentAt: world.now() });
  }
  return message;
}

function list(world: World, call: RouteCall): Message[] {
  const channel = requireReadableChannel(world, call);
  const { limit, before, after } = parseBody(historyQuery, Object.fromEntries(call.query));
  if (!botMay(world, channel, Permission.ReadMessageHistory)) return [];
  const messages = world
    .history(channel.id)
    .filter(({ onlyFor }) => onlyFor === undefined)
    .map(({ message }) => message)
    .filter(
      ({ id }) =>
        (before === undefined || BigInt(id) < before) && (after === undefined || BigInt(id) > after),
    );
  return (after === undefined ? messages.slice(-limit) : messages.slice(0, limit)).reverse();
}

export function messageRoutes(world: World): Route[] {
  const nonces: Nonces = new Map();
  const audience = ({ params }: RouteCall): string => audienceOf(world, params.channel ?? '');
  const many = { path: '/channels/:channel/messages', audience };
  const one = { path: '/channels/:channel/messages/:message', audience };
  return [
    { ...many, method: 'POST', handle: (call) => send(world, nonces, call) },
    { ...many, method: 'GET', handle: (call) => list(world, call) },
    {
      ...one,
      method: 'GET',
      handle(call) {
        const channel = requireReadableChannel(world, call);
        if (!botMay(world, channel, Permission.ReadMessageHistory)) throw new ApiError('missingAccess');
        return requireMessage(world, channel, call).message;
      },
    },
    {
      ...one,
      method: 'PATCH',
      handle(call) {
        const channel = requireVisibleChannel(world, call);
        const stored = requireMessage(world, channel, call);
        if (stored.message.author.id !== world.botId) throw new ApiError('foreignMessage');
        const body = parseBody(channelEdit, call.body);
        requireMayAttach(world, channel, body, call);
        return editMessage(world, stored, body, call.uploads);
      },
    },
    {
      ...one,
      method: 'DELETE',
      handle(call) {
        const channel = requireVisibleChannel(world, call);
        const stored = requireMessage(world, channel, call);
        if (stored.message.author.id !== world.botId)
          requirePermission(world, channel, Permission.ManageMessages);
        if (channel.thread_metadata?.locked) requireUnarchived(channel);
        world.removeMessage(stored);
      },
    },
  ];
}
