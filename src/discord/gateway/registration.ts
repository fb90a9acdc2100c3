import { isDeepStrictEqual } from 'node:util';
import { type APIApplicationCommand, ApplicationCommandType, type REST, Routes } from 'discord.js';
import { type Command, definitionOf } from '../interactions/command.js';

/** What a definition can set. Discord returns more, such as ids, and adds fields from time to time. */
const DEFINED_FIELDS = new Set([
  ...['type', 'name', 'description', 'options', 'name_localizations', 'description_localizations'],
  ...['contexts', 'integration_types', 'default_member_permissions', 'nsfw', 'handler'],
  ...['required', 'autocomplete', 'choices', 'value', 'channel_types'],
  ...['min_value', 'max_value', 'min_length', 'max_length'],
]);

/** Discord fills in some defaults and leaves others out. */
function isDefault(value: unknown): boolean {
  if (value === undefined || value === null || value === false || value === '') return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}

function pickDefinedFields(definition: object): object {
  const fields = Object.entries(definition).filter(
    ([name, value]) => DEFINED_FIELDS.has(name) && !isDefault(value),
  );
  // Options and choices are shown in order. The lists of numbers are sets.
  const ofList = (list: unknown[]): unknown[] =>
    list.every((item) => typeof item === 'object' && item !== null)
      ? list.map(pickDefinedFields)
      : list.toSorted();
  return Object.fromEntries(
    fields.map(([name, value]) => [name, Array.isArray(value) ? ofList(value) : value]),
  );
}

export function isSameCommand(one: object, other: object): boolean {
  return isDeepStrictEqual(pickDefinedFields(one), pickDefinedFields(other));
}

/** Discord makes one when Activities are turned on, and refuses a list that leaves it out. */
function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

export async function fetchCommands(rest: REST, applicationId: string): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  return (await rest.get(Routes.applicationCommands(applicationId), { query })) as APIApplicationCommand[];
}

function labelOf({ name, type }: { name: string; type?: ApplicationCommandType }): string {
  return type === ApplicationCommandType.ChatInput ? `/${name}` : name;
}

/** Names the commands in which Discord's list differs from the bot's. */
export function compareCommands(
  registered: readonly APIApplicationCommand[],
  commands: readonly Command[],
): Record<'missing' | 'outdated' | 'unknown', string[]> {
  const pairs = commands.map(definitionOf).map((own) => ({
    own,
    copy: registered.find(({ name, type }) => name === own.name && type === own.type),
  }));
  return {
    missing: pairs.filter(({ copy }) => !copy).map(({ own }) => labelOf(own)),
    outdated: pairs
      .filter(({ own, copy }) => copy && !isSameCommand(own, copy))
      .map(({ own }) => labelOf(own)),
    unknown: registered
      .filter((command) => !isEntryPoint(command) && !pairs.some(({ copy }) => copy === command))
      .map(labelOf),
  };
}

/** Writes only if Discord's list differs, since writes are rationed. Returns whether it did. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
): Promise<boolean> {
  const registered = await fetchCommands(rest, applicationId);
  if (Object.values(compareCommands(registered, commands)).flat().length === 0) return false;
  const body = [...commands.map(definitionOf), ...registered.filter(isEntryPoint).map(pickDefinedFields)];
  await rest.put(Routes.applicationCommands(applicationId), { body });
  return true;
}
