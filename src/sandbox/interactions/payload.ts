import { InteractionContextType, type InteractionType } from 'discord-api-types/v10';
import type { Channel, User } from '../protocol.js';
import { botPermissions, isDm, memberPermissions } from '../world/access.js';
import { FILE_SIZE_LIMIT } from '../world/files.js';
import { buildMemberJson } from '../world/guild.js';
import { GUILD_ID, type Person } from '../world/people.js';
import type { StoredMessage, World } from '../world/world.js';

export interface InteractionRequest {
  type: InteractionType;
  person: Person;
  channel: Channel;
  data: object;
  /** The message whose control was used, also when that control opened the modal now submitted. */
  source?: StoredMessage;
  commandName?: string;
  /** Whom a user command was used on. */
  target?: User;
  /** The type of the option being completed. */
  focusedType?: number;
}

/** The bot is installed to the guild, which Discord writes as "0" in a DM. */
export function integrationOwners(channel: Channel): Record<string, string> {
  return { 0: channel.guild_id ?? '0' };
}

/** The body of INTERACTION_CREATE. */
export function buildInteractionPayload(
  world: World,
  id: string,
  token: string,
  request: InteractionRequest,
): object {
  const { type, person, channel, data, source } = request;
  const permissions = String(memberPermissions(person));
  const place = isDm(channel)
    ? {
        context: InteractionContextType.BotDM,
        channel,
        user: person.user,
      }
    : {
        context: InteractionContextType.Guild,
        channel: { ...channel, permissions },
        member: { ...buildMemberJson(person), permissions },
        guild: { id: GUILD_ID, locale: 'en-US', features: [] },
        guild_id: GUILD_ID,
        guild_locale: 'en-US',
      };
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: world.botId,
    channel_id: channel.id,
    message: source?.message,
    app_permissions: String(botPermissions(world, channel)),
    attachment_size_limit: FILE_SIZE_LIMIT,
    authorizing_integration_owners: integrationOwners(channel),
    entitlements: [],
    locale: 'en-US',
    ...place,
  };
}
