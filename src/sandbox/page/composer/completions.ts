import type { Choice } from '../../protocol.js';
import {
  type CommandLine,
  type Directory,
  type Field,
  fixedChoices,
  normalizeName,
  parseLine,
  type Runnable,
  unusedOptions,
} from './command-line.js';

export interface Completion {
  label: string;
  detail?: string;
  /** The whole line once this is picked. */
  line: string;
  picks?: { option: string; choice: Choice };
}

/** The field at the end of the line, unless its value has been picked and left behind. */
export function findOpenField(
  line: string,
  { fields }: CommandLine,
  directory: Directory,
): Field | undefined {
  const field = fields.at(-1);
  if (!field) return undefined;
  const typed = line.slice(field.start).trimStart();
  const names = [...(fixedChoices(field.option, directory) ?? []), directory.picked.get(field.option.name)];
  const isDone = names.some(
    (choice) => choice && normalizeName(typed).startsWith(`${normalizeName(choice.name)} `),
  );
  return isDone ? undefined : field;
}

/** What to offer for the end of a line. `live` is the bot's autocomplete for the open field. */
export function listCompletions(
  line: string,
  commands: readonly Runnable[],
  directory: Directory,
  live: readonly Choice[],
): Completion[] {
  if (!line.startsWith('/')) return [];
  const parsed = parseLine(line, commands);
  if (!parsed || line.length === parsed.command.name.length + 1) return completeCommand(line, commands);
  const field = findOpenField(line, parsed, directory);
  return [
    ...(field ? completeValue(line, field, directory, live) : []),
    ...completeOption(line, parsed, field),
  ];
}

function completeCommand(line: string, commands: readonly Runnable[]): Completion[] {
  const words = line.slice(1).toLowerCase().split(' ');
  return commands
    .filter(({ name }) => words.every((word) => name.split(' ').some((part) => part.startsWith(word))))
    .map(({ name, description, options: [first] }) => ({
      label: `/${name}`,
      detail: description,
      line: `/${name} ${first?.required ? `${first.name}:` : ''}`,
    }));
}

function completeValue(
  line: string,
  field: Field,
  directory: Directory,
  live: readonly Choice[],
): Completion[] {
  const completed = (name: string): Completion => ({
    label: name,
    line: `${line.slice(0, field.start)}${name} `,
  });
  if (field.option.autocomplete) {
    return live.map((choice) => ({
      ...completed(choice.name),
      picks: { option: field.option.name, choice },
    }));
  }
  return (fixedChoices(field.option, directory) ?? [])
    .filter(({ name }) => normalizeName(name).includes(normalizeName(field.text)))
    .map(({ name }) => completed(name));
}

function completeOption(
  line: string,
  { command, fields }: CommandLine,
  open: Field | undefined,
): Completion[] {
  const wordStart = line.lastIndexOf(' ') + 1;
  const word = line.slice(wordStart).toLowerCase();
  if (open?.text === '') return [];
  // A lone word that was taken for a value may instead be the start of that option's name.
  const settled = fields.filter(({ start }) => start !== wordStart || line[start - 1] === ':');
  return unusedOptions(command, settled)
    .filter(({ name }) => name.startsWith(word))
    .map(({ name, description, required }) => ({
      label: `${name}:`,
      detail: required ? description : `${description} (optional)`,
      line: `${line.slice(0, wordStart)}${name}:`,
    }));
}
