import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { z } from 'zod';
import type { CommandOption } from '../protocol.js';
import { addIssue, findFirstRepeat, list, text } from './parse.js';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'Must be 1 to 32 letters, digits, - or _.')
  .refine((value) => value === value.toLowerCase(), 'Must be lower case.');

const localizations = z.record(z.string(), z.string()).nullish();
const described = {
  name,
  description: text(1, 100),
  name_localizations: localizations,
  description_localizations: localizations,
};

export const choices = list(
  z.strictObject({
    name: text(1, 100),
    name_localizations: localizations,
    value: z.union([text(0, 100), z.number()]),
  }),
  0,
  25,
);

export function isSubcommand({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

/** The JavaScript type of the choices that an option of this type may offer, if it may offer any. */
export function choiceType(optionType: number): 'string' | 'number' | undefined {
  if (optionType === OptionType.String) return 'string';
  return optionType === OptionType.Integer || optionType === OptionType.Number ? 'number' : undefined;
}

function checkOption(value: CommandOption, context: z.RefinementCtx): void {
  const children = value.options ?? [];
  const mayHold = (child: CommandOption): boolean =>
    value.type === OptionType.SubcommandGroup
      ? child.type === OptionType.Subcommand
      : value.type === OptionType.Subcommand && !isSubcommand(child);
  if (!children.every(mayHold)) addIssue(context, ['options'], 'These options cannot be nested here.');
  if (value.autocomplete && value.choices?.length) {
    addIssue(context, ['autocomplete'], 'Cannot be combined with choices.');
  }
  if (value.autocomplete && !choiceType(value.type)) {
    addIssue(context, ['autocomplete'], 'Not available for this option type.');
  }
  if (value.choices?.some((choice) => typeof choice.value !== choiceType(value.type))) {
    addIssue(context, ['choices'], 'Values must have the type of the option.');
  }
}

function checkSiblings(siblings: CommandOption[], context: z.RefinementCtx): void {
  const repeat = findFirstRepeat(siblings.map((sibling) => sibling.name));
  if (repeat >= 0) addIssue(context, [repeat, 'name'], 'Option names must be unique.');
  if (siblings.some(isSubcommand) && !siblings.every(isSubcommand)) {
    addIssue(context, [], 'Subcommands cannot be mixed with other options.');
  }
  const late = siblings.findIndex(
    (one, index) => index > 0 && one.required && !siblings[index - 1]?.required,
  );
  if (late >= 0) addIssue(context, [late, 'required'], 'Required options must come before optional ones.');
}

const SUPPORTED_OPTIONS = [
  OptionType.Subcommand,
  OptionType.SubcommandGroup,
  OptionType.String,
  OptionType.Integer,
  OptionType.Boolean,
  OptionType.User,
  OptionType.Channel,
  OptionType.Number,
];

const options: z.ZodType<CommandOption[]> = z.lazy(() => list(option, 0, 25).superRefine(checkSiblings));

const option: z.ZodType<CommandOption> = z
  .strictObject({
    ...described,
    type: z.literal(SUPPORTED_OPTIONS, 'The sandbox does not support this option type.'),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    options: options.optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .superRefine(checkOption);

function countCharacters(node: Omit<CommandOption, 'type'>): number {
  const own = node.name + node.description + (node.choices ?? []).map((c) => c.name + c.value).join('');
  return (node.options ?? []).reduce((total, child) => total + countCharacters(child), own.length);
}

const listing = {
  contexts: list(z.literal([0, 1, 2]), 1, 3).nullish(),
  integration_types: list(z.literal([0, 1]), 1, 2).nullish(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  dm_permission: z.boolean().nullish(),
  nsfw: z.boolean().optional(),
};

const slashCommand = z
  .strictObject({
    ...described,
    ...listing,
    type: z.literal([1, 4]).default(1),
    handler: z.literal([1, 2]).optional(),
    options: options.optional(),
  })
  .refine(
    ({ type, handler }) => (type === 4) === (handler !== undefined),
    'An Entry Point command, and no other, has a handler.',
  )
  .refine((value) => countCharacters(value) <= 8000, 'A command must hold 8000 characters or fewer.');

/** Its name may have capitals and spaces. Discord gives it an empty description. */
const userCommand = z.strictObject({
  ...listing,
  type: z.literal(2),
  name: text(1, 32),
  name_localizations: localizations,
  description: z.literal('', 'Context menu commands cannot have a description.').default(''),
  options: z.array(z.never('Context menu commands cannot have options.')).optional(),
});

const command = z.discriminatedUnion(
  'type',
  [slashCommand, userCommand],
  'The sandbox does not support message commands.',
);

const MOST_OF_A_TYPE = { 1: 100, 2: 15, 4: 1 };

export const commandList = z.array(command).superRefine((commands, context) => {
  const repeat = findFirstRepeat(commands.map((one) => `${one.type} ${one.name}`));
  if (repeat >= 0) addIssue(context, [repeat, 'name'], 'Command names must be unique.');
  for (const [type, most] of Object.entries(MOST_OF_A_TYPE)) {
    if (commands.filter((one) => one.type === Number(type)).length > most)
      addIssue(context, [], `At most ${most} commands may be of type ${type}.`);
  }
});
