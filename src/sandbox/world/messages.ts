import { MessageFlags, MessageType } from 'discord-api-types/v10';
import { COMPONENTS_V2, textOf } from '../components.js';
import { ApiError, invalidField } from '../errors.js';
import type { Channel, Message, User } from '../protocol.js';
import type { MessageBody } from '../schemas/message.js';
import { isDm, requireAvailable } from './access.js';
import { applyAttachments, planAttachments } from './attachments.js';
import { findChannel, noteSend, requireUnarchived } from './channels.js';
import type { Upload } from './files.js';
import { resolveComponents } from './layout.js';
import { ALL_MENTIONS, type AllowedMentions, findMentions, pingedBy, USER_MENTIONS } from './mentions.js';
import type { StoredMessage, World } from './world.js';

export interface NewMessage {
  channel: Channel;
  author: User;
  body: MessageBody;
  uploads?: readonly Upload[];
  onlyFor?: string;
  repliedTo?: User;
  /** Fields that depend on the route, such as the type or the interaction answered. */
  extra?: Partial<Message>;
}

export function isLoading({ flags }: Message): boolean {
  return (flags & MessageFlags.Loading) !== 0;
}

export function createMessage(world: World, draft: NewMessage): StoredMessage {
  const { channel, author, body, uploads = [], onlyFor, repliedTo, extra } = draft;
  requireAccepted(world, channel, uploads);
  const plan = planAttachments(world, [], body.attachments, uploads);
  const parts = {
    content: body.content?.trim() ?? '',
    flags: body.flags ?? 0,
    components: body.components ?? [],
    embeds: body.embeds ?? [],
    attachments: plan.attachments,
  };
  const allowed = body.allowed_mentions ?? defaultMentions(extra);
  const message: Message = {
    id: world.nextId(),
    type: MessageType.Default,
    channel_id: channel.id,
    author,
    ...parts,
    components: resolveComponents(parts),
    ...findMentions(world, channel, textOf(parts), allowed, repliedTo),
    mention_roles: [],
    pinned: false,
    tts: false,
    timestamp: world.timestamp(),
    edited_timestamp: null,
    ...extra,
  };
  if (!isLoading(message)) requireNotEmpty(message);

  const ephemeral = onlyFor !== undefined;
  const silent = ephemeral || (message.flags & MessageFlags.SuppressNotifications) !== 0;
  const stored = { message, onlyFor };
  applyAttachments(world, plan, ephemeral);
  if (!ephemeral) noteSend(world, channel);
  world.addMessage(stored, silent ? [] : pingedBy(world, channel, message));
  return stored;
}

/** An absent field stays and a null one is cleared. An edit never pings or changes who sees the message. */
export function editMessage(
  world: World,
  stored: StoredMessage,
  body: MessageBody,
  uploads: readonly Upload[],
): Message {
  const before = stored.message;
  const channel = findChannel(world, before.channel_id);
  if (!channel) throw new ApiError('unknownChannel');
  requireAccepted(world, channel, uploads);
  if (stored.onlyFor === undefined) requireUnarchived(channel);

  const plan = planAttachments(world, before.attachments, body.attachments, uploads);
  const content = body.content === undefined ? before.content : (body.content?.trim() ?? '');
  const flags = body.flags ?? before.flags;
  if (before.flags & ~flags & COMPONENTS_V2)
    throw invalidField(['flags'], 'The flag IS_COMPONENTS_V2 cannot be removed.');
  const editable = MessageFlags.SuppressEmbeds | COMPONENTS_V2;
  const parts = {
    content,
    components: body.components === undefined ? before.components : (body.components ?? []),
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    attachments: plan.attachments,
    flags: (before.flags & ~(MessageFlags.Loading | editable)) | (flags & editable),
  };
  const isReworded =
    body.content !== undefined || ((flags & COMPONENTS_V2) !== 0 && body.components !== undefined);
  const patch = {
    ...parts,
    components: resolveComponents(parts),
    edited_timestamp: isLoading(before) ? null : world.timestamp(),
    ...(isReworded &&
      findMentions(world, channel, textOf(parts), body.allowed_mentions ?? defaultMentions(before))),
  };
  requireNotEmpty(patch);
  applyAttachments(world, plan, stored.onlyFor !== undefined);
  world.updateMessage(stored, patch);
  return stored.message;
}

/** These checks apply to every message in the server, an interaction's answer included. */
function requireAccepted(world: World, channel: Channel, uploads: readonly Upload[]): void {
  requireAvailable(world, channel);
  if (uploads.length > 0 && world.areUploadsLimited && !isDm(channel)) throw new ApiError('uploadsLimited');
}

function defaultMentions(message: Partial<Message> | undefined): AllowedMentions {
  return message?.interaction_metadata ? USER_MENTIONS : ALL_MENTIONS;
}

function requireNotEmpty(parts: Pick<Message, 'content' | 'components' | 'embeds' | 'attachments'>): void {
  const { content, components, embeds, attachments } = parts;
  if (content.length + components.length + embeds.length + attachments.length === 0) {
    throw new ApiError('emptyMessage');
  }
}
