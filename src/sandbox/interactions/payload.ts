import { InteractionContextType } from 'discord-api-types/v10';
import type { Channel } from '../protocol.js';
import { botPermissions, isDm, memberPermissions } from '../world/access.js';
import { GUILD_ID } from '../world/cast.js';
import { memberJson } from '../world/guild.js';
import type { World } from '../world/world.js';
import type { InteractionRequest } from './interactions.js';

export const FILE_SIZE_LIMIT = 10 * 1024 * 1024;

/** The bot is installed to the guild, which Discord writes as "0" in a DM. */
export function integrationOwners(channel: Channel): Record<string, string> {
  return { 0: channel.guild_id ?? '0' };
}

/** The body of INTERACTION_CREATE. */
export function interactionPayload(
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
        member: { ...memberJson(person), permissions },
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
