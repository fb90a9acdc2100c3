import { ButtonStyle } from 'discord-api-types/v10';
import { z } from 'zod';
import { addIssue, findAll, findFirstRepeat, list, snowflake, text } from './parse.js';

export const componentId = z.int32().min(0).optional();
const id = componentId;
export const customId = text(1, 100);

// The `v` flag is newer than the compile target, so it cannot be written as a literal.
const EMOJI_PATTERN = '^\\p{RGI_Emoji}$';
const EMOJI = new RegExp(EMOJI_PATTERN, 'v');

const emoji = z
  .strictObject({ id: snowflake.nullish(), name: text(1, 32).nullish(), animated: z.boolean().optional() })
  .refine(({ id, name }) => id || EMOJI.test(name ?? '') || EMOJI.test(`${name}\uFE0F`), {
    path: ['name'],
    message: 'Invalid emoji.',
  });

export const button = z
  .strictObject({
    type: z.literal(2),
    id,
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\/\S+$/, 'Not a well formed URL.')
      .optional(),
    disabled: z.boolean().optional(),
  })
  .superRefine((value, context) => {
    const [needed, barred] =
      value.style === ButtonStyle.Link ? (['url', 'custom_id'] as const) : (['custom_id', 'url'] as const);
    if (value[needed] === undefined) addIssue(context, [needed], 'Required for this button style.');
    if (value[barred] !== undefined) addIssue(context, [barred], 'Not allowed for this button style.');
    if (!value.label?.trim() && !value.emoji)
      addIssue(context, ['label'], 'A label or an emoji is required.');
  });

export const option = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  default: z.boolean().optional(),
});

interface Choices {
  options: z.infer<typeof option>[];
  min_values?: number;
  max_values?: number;
}

/** Without `min_values` and `max_values`, exactly one option is to be chosen. */
export function checkChoices(
  { options, min_values: min = 1, max_values: max = 1 }: Choices,
  context: z.RefinementCtx,
): void {
  const repeat = findFirstRepeat(options.map(({ value }) => value));
  if (repeat >= 0) addIssue(context, ['options', repeat, 'value'], 'Option values must be unique.');
  if (min > max) addIssue(context, ['min_values'], 'Must not exceed max_values.');
  if (max > options.length) addIssue(context, ['max_values'], 'Must not exceed the number of options.');
  if (options.filter((each) => each.default).length > max)
    addIssue(context, ['options'], 'More defaults than may be chosen.');
}

export const selectFields = {
  type: z.literal(3),
  id,
  custom_id: customId,
  options: list(option.extend({ emoji: emoji.optional() }), 1, 25),
  placeholder: text(0, 150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
};

const select = z
  .strictObject({ ...selectFields, disabled: z.boolean().optional() })
  .superRefine(checkChoices);

const control = z.discriminatedUnion('type', [button, select], {
  error: 'The sandbox does not support controls other than buttons and string selects.',
});

export const row = z
  .strictObject({ type: z.literal(1), id, components: list(control, 1, 5) })
  .refine(({ components }) => components.length === 1 || components.every(({ type }) => type === 2), {
    path: ['components'],
    message: 'A select must be alone in its row.',
  });

export const textDisplay = z.strictObject({
  type: z.literal(10),
  id,
  content: text(1, 4000).regex(/\S/, 'Must not be blank.'),
});

/** Neither kind of id may repeat in a message or modal. A numeric id of 0 stands for none, and an emoji's is a string. */
export function checkIds(components: object[], context: z.RefinementCtx): void {
  const numeric = findAll(components, 'id').filter(({ value }) => typeof value === 'number' && value > 0);
  for (const ids of [findAll(components, 'custom_id'), numeric]) {
    const repeat = ids[findFirstRepeat(ids.map(({ value }) => value))];
    if (repeat) addIssue(context, repeat.path, 'Must be unique.');
  }
}
