import { ApplicationCommandType } from 'discord-api-types/v10';
import { ApiError, invalidField } from '../errors.js';
import type { Gateway } from '../gateway.js';
import type { Command, CommandOption } from '../protocol.js';
import { commandList } from '../schemas/commands.js';
import { parseBody } from '../schemas/parse.js';
import { buildMemberJson } from '../world/guild.js';
import { GUILD_ID, type Person } from '../world/people.js';
import type { World } from '../world/world.js';
import type { Route, RouteCall } from './route.js';

function requireOwnApplication(world: World, { params }: RouteCall): void {
  if (params.application !== world.botId) throw new ApiError('unknownApplication');
}

const COMMAND_DEFAULTS = {
  contexts: null,
  default_member_permissions: null,
  dm_permission: true,
  integration_types: [0],
  name_localizations: null,
  description_localizations: null,
  nsfw: false,
};

/** Discord does not return what it was sent: it leaves out false flags and empty lists. */
function normalizeOptions(options: CommandOption[] | undefined): CommandOption[] | undefined {
  if (!options?.length) return undefined;
  return options.map((option) => ({
    name_localizations: null,
    description_localizations: null,
    ...option,
    required: option.required || undefined,
    autocomplete: option.autocomplete || undefined,
    choices: option.choices?.length ? option.choices : undefined,
    options: normalizeOptions(option.options),
  }));
}

function hasEntryPoint(commands: readonly { type: number }[]): boolean {
  return commands.some(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
}

/** A command that keeps its name keeps its id, so that mentions of it go on working. */
function overwriteCommands(world: World, call: RouteCall): Command[] {
  requireOwnApplication(world, call);
  const definitions = parseBody(commandList, call.body);
  if (hasEntryPoint(world.commands) !== hasEntryPoint(definitions)) {
    throw hasEntryPoint(definitions)
      ? invalidField([], 'Only an application with Activities can have an Entry Point command.')
      : new ApiError('entryPointRemoved');
  }
  world.commands = definitions.map((definition) => {
    const before = world.commands.find(
      ({ name, type }) => name === definition.name && type === definition.type,
    );
    const id = before?.id ?? world.nextFixedId();
    const options = normalizeOptions(definition.options);
    return { ...COMMAND_DEFAULTS, ...definition, options, id, application_id: world.botId, version: id };
  });
  world.changes.emit({ kind: 'settings' });
  return world.commands;
}

function requirePerson(world: World, { params }: RouteCall): Person {
  const person = world.people.get(params.user === '@me' ? world.botId : (params.user ?? ''));
  if (!person) throw new ApiError('unknownUser');
  return person;
}

export function applicationRoutes(world: World, gateway: Gateway): Route[] {
  const application = (): object => ({
    id: world.botId,
    name: world.bot.user.global_name,
    description: '',
    icon: null,
    bot: world.bot.user,
    bot_public: true,
    bot_require_code_grant: false,
    flags: 0,
  });
  return [
    { method: 'GET', path: '/gateway/bot', handle: () => gateway.describe() },
    { method: 'GET', path: '/users/:user', handle: (call) => requirePerson(world, call).user },
    { method: 'GET', path: '/applications/@me', handle: application },
    { method: 'GET', path: '/oauth2/applications/@me', handle: application },
    {
      method: 'PUT',
      path: '/applications/:application/commands',
      handle: (call) => overwriteCommands(world, call),
    },
    {
      method: 'GET',
      path: '/applications/:application/commands',
      handle(call) {
        requireOwnApplication(world, call);
        return world.commands;
      },
    },
    {
      method: 'GET',
      path: '/guilds/:guild/members/:user',
      handle(call) {
        if (call.params.guild !== GUILD_ID || !world.botInGuild) throw new ApiError('unknownGuild');
        if (!world.isGuildAvailable) throw new ApiError('outage');
        const person = requirePerson(world, call);
        if (!person.inGuild) throw new ApiError('unknownMember');
        return buildMemberJson(person);
      },
    },
  ];
}
