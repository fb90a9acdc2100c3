import type { PaneSurroundings } from '../../pane-protocol.js';
import type { Choice, Command, CommandOption, OptionValues } from '../../protocol.js';

const OPTION = { subcommand: 1, group: 2, string: 3, boolean: 5, user: 6, channel: 7 } as const;

/** Something that can be run: a command with its subcommands spelt out, such as `assault move`. */
export interface Runnable {
  name: string;
  description: string;
  options: CommandOption[];
}

export interface Field {
  option: CommandOption;
  text: string;
  /** Where its value begins in the line. */
  start: number;
}

export interface CommandLine {
  command: Runnable;
  fields: Field[];
  /** Text after the command that belongs to no option. */
  stray: string;
}

/** What typed names are looked up in. */
export interface Directory extends Pick<PaneSurroundings, 'users' | 'channels'> {
  /** Autocomplete choices that were picked, by option: the line shows the name, and the value is sent. */
  picked: ReadonlyMap<string, Choice>;
}

export function listRunnables(commands: readonly (Command | CommandOption)[], prefix = ''): Runnable[] {
  return commands.flatMap(({ name, description, options = [] }) =>
    options.some(({ type }) => type === OPTION.subcommand || type === OPTION.group)
      ? listRunnables(options, `${prefix}${name} `)
      : [{ name: prefix + name, description, options }],
  );
}

export function parseLine(line: string, commands: readonly Runnable[]): CommandLine | undefined {
  const command = commands.find(({ name }) => `${line.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const labels = [...line.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap((match) => {
    const option = command.options.find(({ name }) => name === match[1]?.toLowerCase());
    return option ? [{ option, at: match.index, start: match.index + match[0].length }] : [];
  });
  const fields = labels.map(({ option, start }, index) => ({
    option,
    start,
    text: line.slice(start, labels[index + 1]?.at).trim(),
  }));

  const start = command.name.length + 2;
  const text = line.slice(start, labels[0]?.at).trim();
  const option = text ? guessOption(unusedOptions(command, fields), text) : undefined;
  return option
    ? { command, fields: [{ option, text, start }, ...fields], stray: '' }
    : { command, fields, stray: text };
}

export function unusedOptions(command: Runnable, fields: readonly Field[]): CommandOption[] {
  return command.options.filter((option) => !fields.some((field) => field.option === option));
}

/** The option that text without a label must be meant for, if only one can be. */
function guessOption(unused: CommandOption[], text: string): CommandOption | undefined {
  const guesses = [
    unused.filter(({ type }) => type === OPTION.user && text.startsWith('@')),
    unused.filter(({ required }) => required),
    unused,
    unused.filter(({ type, choices, autocomplete }) => type === OPTION.string && !choices && !autocomplete),
  ];
  return guesses.find((options) => options.length === 1)?.[0];
}

/** Every value that an option can take, or undefined when it takes free text or a number. */
export function fixedChoices(
  option: CommandOption,
  { users, channels }: Directory,
): { name: string; value: OptionValues[string] }[] | undefined {
  switch (option.type) {
    case OPTION.user:
      return users.map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case OPTION.channel:
      return channels
        .filter(({ guild_id, type }) => guild_id && (option.channel_types?.includes(type) ?? true))
        .map(({ id, name }) => ({ name: `#${name}`, value: id }));
    case OPTION.boolean:
      return [true, false].map((value) => ({ name: value ? 'True' : 'False', value }));
    default:
      return option.choices?.length ? option.choices : undefined;
  }
}

export function normalizeName(name: string): string {
  return name.replace(/^[@#]/, '').toLowerCase();
}

function readValue({ option, text }: Field, directory: Directory): OptionValues[string] | undefined {
  const picked = directory.picked.get(option.name);
  if (option.autocomplete && picked?.name.trim() === text) return picked.value;
  const choices = fixedChoices(option, directory);
  if (choices) {
    return choices.find(
      ({ name, value }) => normalizeName(name) === normalizeName(text) || String(value) === text,
    )?.value;
  }
  if (text === '') return undefined;
  if (option.type === OPTION.string) return text;
  return Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** The values that can be read, and the first reason, if any, why the line cannot be sent. */
export function readValues(
  line: CommandLine,
  directory: Directory,
): { values: OptionValues; problem?: string } {
  const { command, fields, stray } = line;
  const values: OptionValues = {};
  const problems: string[] = [];
  if (stray) {
    const labels = command.options.map(({ name }) => `${name}:`).join(' ');
    problems.push(
      labels ? `Say which option "${stray}" is for: ${labels}` : `/${command.name} takes no options.`,
    );
  }
  for (const field of fields) {
    const { name } = field.option;
    const value = readValue(field, directory);
    if (Object.hasOwn(values, name)) problems.push(`The option "${name}" is given twice.`);
    else if (value !== undefined) values[name] = value;
    else if (field.text) problems.push(`"${field.text}" is not a valid ${name}.`);
  }
  const missing = command.options.find(({ name, required }) => required && !Object.hasOwn(values, name));
  if (missing) problems.push(`The option "${missing.name}" is required.`);
  return { values, problem: problems[0] };
}
