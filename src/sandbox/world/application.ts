import { ApplicationCommandType, ChannelType, EntryPointCommandHandlerType } from 'discord-api-types/v10';
import { isDm } from './access.js';
import { setBotPermissions } from './channels.js';
import { createPerson } from './people.js';
import type { World } from './world.js';

/** Puts a new bot in the server with the old one's permissions. It has no commands, DMs or private threads. */
export function switchApplication(world: World): void {
  const bot = createPerson(world.nextFixedId(), { name: 'Assault', bot: true });
  world.botId = bot.user.id;
  world.commands = [];
  world.addPerson(bot);
  for (const stored of world.channels.values()) {
    const { channel, botPermissions } = stored;
    if (isDm(channel) || channel.type === ChannelType.PrivateThread) stored.excludesBot = true;
    if (botPermissions !== undefined) setBotPermissions(world, channel, BigInt(botPermissions));
  }
  for (const id of world.people.keys()) world.updatePerson(id, { dmChannelId: world.nextFixedId() });
}

/** The command that Discord makes when Activities are turned on for an application. */
export function addEntryPointCommand(world: World): void {
  const id = world.nextFixedId();
  const command = {
    id,
    application_id: world.botId,
    version: id,
    type: ApplicationCommandType.PrimaryEntryPoint,
    name: 'launch',
    description: 'Launch an activity',
    handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
    contexts: [0, 1, 2],
    integration_types: [0, 1],
    default_member_permissions: null,
    dm_permission: true,
    nsfw: false,
  };
  world.commands = [...world.commands, command];
  world.changes.emit({ kind: 'settings' });
}
