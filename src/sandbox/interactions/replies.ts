import { InteractionType, MessageFlags, MessageType } from 'discord-api-types/v10';
import { ApiError } from '../errors.js';
import type { MessageBody } from '../schemas/message.js';
import { audienceOf } from '../world/access.js';
import { findChannel, requireUnlocked } from '../world/channels.js';
import type { Upload } from '../world/files.js';
import { createMessage, isLoading } from '../world/messages.js';
import type { StoredMessage, World } from '../world/world.js';
import type { Interaction } from './interactions.js';
import { integrationOwners } from './payload.js';

function ephemeralFor(interaction: Interaction, flags: unknown): string | undefined {
  return typeof flags === 'number' && flags & MessageFlags.Ephemeral ? interaction.person.user.id : undefined;
}

/** Who would see a new reply that has these flags. */
export function replyAudience(world: World, interaction: Interaction, flags: unknown): string {
  return audienceOf(world, interaction.channel.id, ephemeralFor(interaction, flags));
}

/** Posts a reply or a follow-up. Neither needs any permission in the channel. */
export function postReply(
  world: World,
  interaction: Interaction,
  body: MessageBody,
  uploads: readonly Upload[],
): StoredMessage {
  const { id, type, person, commandName, target, source } = interaction;
  const channel = findChannel(world, interaction.channel.id);
  if (!channel) throw new ApiError('unknownChannel');
  const onlyFor = ephemeralFor(interaction, body.flags);
  if (onlyFor === undefined) requireUnlocked(world, channel);
  const isCommand = type === InteractionType.ApplicationCommand;
  const commandType = target ? MessageType.ContextMenuCommand : MessageType.ChatInputCommand;
  return createMessage(world, {
    channel,
    author: world.bot.user,
    body,
    uploads,
    onlyFor,
    extra: {
      type: isCommand ? commandType : source ? MessageType.Reply : MessageType.Default,
      webhook_id: world.botId,
      application_id: world.botId,
      interaction_metadata: {
        id,
        type,
        user: person.user,
        name: commandName,
        ...(target && { target_user: target }),
        authorizing_integration_owners: integrationOwners(channel),
      },
      ...(source && { message_reference: { message_id: source.message.id, channel_id: channel.id } }),
    },
  });
}

/** A message that this interaction's token may read, edit and delete. */
export function findReply(world: World, interaction: Interaction, name: string): StoredMessage | undefined {
  const id = name === '@original' ? interaction.originalId : name;
  const isOwn = id !== undefined && (id === interaction.originalId || interaction.followUpIds.includes(id));
  return isOwn ? world.messages.get(id) : undefined;
}

/** The "thinking" message of a deferred reply, which the first follow-up fills instead of posting. */
export function placeholderOf(world: World, interaction: Interaction): StoredMessage | undefined {
  const original = findReply(world, interaction, '@original');
  return original && isLoading(original.message) ? original : undefined;
}
