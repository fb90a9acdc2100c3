import { isDeepStrictEqual } from 'node:util';
import { type APIApplicationCommand, type REST, Routes } from 'discord.js';
import { type Command, definitionOf } from './command.js';

/** What a definition can set. Discord returns more, such as ids, and adds fields from time to time. */
const DEFINED_FIELDS = new Set([
  ...['type', 'name', 'description', 'options', 'name_localizations', 'description_localizations'],
  ...['contexts', 'integration_types', 'default_member_permissions', 'nsfw'],
  ...['required', 'autocomplete', 'choices', 'value', 'channel_types'],
  ...['min_value', 'max_value', 'min_length', 'max_length'],
]);

/** Discord fills in some defaults and leaves others out. */
function isDefault(value: unknown): boolean {
  if (value === undefined || value === null || value === false) return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}

function essenceOf(definition: object): object {
  const fields = Object.entries(definition).filter(
    ([name, value]) => DEFINED_FIELDS.has(name) && !isDefault(value),
  );
  // Options and choices are shown in order. The lists of numbers are sets.
  const ofList = (list: unknown[]): unknown[] =>
    list.every((item) => typeof item === 'object' && item !== null) ? list.map(essenceOf) : list.toSorted();
  return Object.fromEntries(
    fields.map(([name, value]) => [name, Array.isArray(value) ? ofList(value) : value]),
  );
}

export function areSameCommands(
  one: readonly { name: string }[],
  other: readonly { name: string }[],
): boolean {
  const inOrder = (commands: readonly { name: string }[]): object[] =>
    commands.toSorted((a, b) => a.name.localeCompare(b.name)).map(essenceOf);
  return isDeepStrictEqual(inOrder(one), inOrder(other));
}

/** Writes only if Discord's list differs, since writes are rationed. Returns whether it did. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const body = commands.map(definitionOf);
  const query = new URLSearchParams({ with_localizations: 'true' });
  if (areSameCommands((await rest.get(route, { query })) as APIApplicationCommand[], body)) return false;
  await rest.put(route, { body });
  return true;
}
