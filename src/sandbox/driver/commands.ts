import {
  ApplicationCommandType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { omitBy } from 'es-toolkit/object/omitBy';
import { SandboxError } from '../errors.js';
import type { Channel, Command, CommandOption, OptionValues } from '../protocol.js';
import { isSubcommand } from '../schemas/commands.js';
import { isDm, memberPermissions } from '../world/access.js';
import { findChannel } from '../world/channels.js';
import { buildMemberJson } from '../world/guild.js';
import type { Person } from '../world/people.js';
import type { World } from '../world/world.js';

type Value = OptionValues[string];

export interface Invocation {
  person: Person;
  channel: Channel;
  /** The command and its subcommands: `assault move`. */
  name: string;
  values: OptionValues;
  /** The option being completed, for autocomplete. */
  focused?: string;
}

export function slashCommands(world: World): Command[] {
  return world.commands.filter(({ type }) => type === ApplicationCommandType.ChatInput);
}

export function userCommands(world: World): Command[] {
  return world.commands.filter(({ type }) => type === ApplicationCommandType.User);
}

/** Whether Discord's client would offer this command to this person here. */
export function isOffered(command: Command, person: Person, inDm: boolean): boolean {
  const context = inDm ? InteractionContextType.BotDM : InteractionContextType.Guild;
  if (command.contexts && !command.contexts.includes(context)) return false;
  if (inDm || !command.default_member_permissions) return true;
  const needed = BigInt(command.default_member_permissions);
  return needed !== 0n && (memberPermissions(person) & needed) === needed;
}

/** Builds an interaction's `data`, refusing whatever Discord's client would not send. */
export function buildCommandData(
  world: World,
  invocation: Invocation,
): { data: object; focusedType?: number } {
  const { person, channel, name, values, focused } = invocation;
  const { command, path, options } = findCommand(world, name);
  if (!isOffered(command, person, isDm(channel))) {
    throw new SandboxError(`/${name} is not available to ${person.user.global_name} here.`);
  }
  const unknown = Object.keys(values).find((key) => !options.some((option) => option.name === key));
  if (unknown) throw new SandboxError(`/${name} has no option "${unknown}".`);
  const focusedOption = options.find((option) => option.name === focused && option.autocomplete);
  if (focused !== undefined && !focusedOption) {
    throw new SandboxError(`/${name} has no autocomplete for "${focused}".`);
  }

  const filled = options.flatMap((option): { name: string; type: number; value: Value; focused?: true }[] => {
    const value = Object.hasOwn(values, option.name) ? values[option.name] : undefined;
    const head = { name: option.name, type: option.type };
    if (option === focusedOption) return [{ ...head, value: String(value ?? ''), focused: true }];
    const problem =
      value === undefined ? option.required && 'is required' : findValueProblem(world, option, value);
    // Autocomplete runs on a half-filled command, which leaves out what is not valid yet.
    if (problem && !focusedOption) throw new SandboxError(`The option "${option.name}" ${problem}.`);
    return problem || value === undefined ? [] : [{ ...head, value }];
  });
  const nested = path.reduceRight<object[]>(
    (inner, { name, type }) => [{ name, type, options: inner }],
    filled,
  );
  const resolved = focusedOption ? undefined : resolve(world, channel, filled);
  return {
    data: { id: command.id, type: command.type, name: command.name, options: nested, resolved },
    focusedType: focusedOption?.type,
  };
}

/** The `data` of a user command, whose target comes resolved. */
export function buildUserCommandData(
  world: World,
  { person, channel, name }: Pick<Invocation, 'person' | 'channel' | 'name'>,
  targetId: string,
): object {
  const command = userCommands(world).find((candidate) => candidate.name === name);
  if (!command) throw new SandboxError(`The bot has registered no user command ${name}.`);
  if (!isOffered(command, person, isDm(channel)))
    throw new SandboxError(`${name} is not available to ${person.user.global_name} here.`);
  const isAtHand = isDm(channel)
    ? [person.user.id, world.botId].includes(targetId)
    : world.people.has(targetId);
  if (!isAtHand) throw new SandboxError(`User ${targetId} cannot be reached from here.`);
  const resolved = resolve(world, channel, [{ type: OptionType.User, value: targetId }]);
  return { id: command.id, type: command.type, name, target_id: targetId, resolved };
}

function findCommand(
  world: World,
  name: string,
): { command: Command; path: CommandOption[]; options: CommandOption[] } {
  const [first, ...rest] = name.split(' ');
  const command = slashCommands(world).find((candidate) => candidate.name === first);
  if (!command) throw new SandboxError(`The bot has registered no command /${name}.`);
  const path: CommandOption[] = [];
  let options = command.options ?? [];
  for (const word of rest) {
    const step = options.find((option) => isSubcommand(option) && option.name === word);
    if (!step) throw new SandboxError(`The bot has registered no command /${name}.`);
    path.push(step);
    options = step.options ?? [];
  }
  if (options.some(isSubcommand)) throw new SandboxError(`/${name} needs a subcommand.`);
  return { command, path, options };
}

function findValueProblem(world: World, option: CommandOption, value: Value): string | undefined {
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    return `must be one of ${option.choices.map((choice) => choice.value).join(', ')}`;
  }
  switch (option.type) {
    case OptionType.String: {
      const { min_length: min = 1, max_length: max = 6000 } = option;
      const fits = typeof value === 'string' && value.length >= min && value.length <= max;
      return fits ? undefined : `must be text of ${min} to ${max} characters`;
    }
    case OptionType.Boolean:
      return typeof value === 'boolean' ? undefined : 'must be true or false';
    case OptionType.User:
      return world.people.has(String(value)) ? undefined : 'must be a user';
    case OptionType.Channel: {
      const channel = findChannel(world, String(value));
      const fits = channel && !isDm(channel) && (option.channel_types?.includes(channel.type) ?? true);
      return fits ? undefined : 'must be a channel of a kind that it accepts';
    }
    default:
      if (typeof value !== 'number' || !Number.isFinite(value)) return 'must be a number';
      if (option.type === OptionType.Integer && !Number.isSafeInteger(value)) return 'must be a whole number';
      if (value < (option.min_value ?? value)) return `must be at least ${option.min_value}`;
      return value > (option.max_value ?? value) ? `must be at most ${option.max_value}` : undefined;
  }
}

function resolve(world: World, place: Channel, filled: { type: number; value: Value }[]): object | undefined {
  const idsOf = (type: OptionType): string[] =>
    filled.filter((o) => o.type === type).map((o) => String(o.value));
  const people = idsOf(OptionType.User).map((id) => world.person(id));
  const channels = idsOf(OptionType.Channel);
  if (people.length + channels.length === 0) return undefined;
  const members = people.filter((person) => person.inGuild && !isDm(place));
  const resolved = {
    users: Object.fromEntries(people.map(({ user }) => [user.id, user])),
    members: Object.fromEntries(
      members.map((person) => [
        person.user.id,
        { ...buildMemberJson(person), user: undefined, permissions: String(memberPermissions(person)) },
      ]),
    ),
    channels: Object.fromEntries(channels.map((id) => [id, findChannel(world, id)])),
  };
  // Discord leaves out a kind of which there is none.
  return omitBy(resolved, (byId) => Object.keys(byId).length === 0);
}
