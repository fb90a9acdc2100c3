import { ButtonStyle } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Modal, ModalChild, TextInput } from '../protocol.js';
import { addIssue, findFirstRepeat, list, snowflake, text } from './parse.js';

export const componentId = z.int().min(0).optional();
const id = componentId;
const customId = text(1, 100);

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

const selectOption = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const select = z
  .strictObject({
    type: z.literal(3),
    id,
    custom_id: customId,
    options: list(selectOption, 1, 25),
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
  })
  .superRefine(({ options, min_values: min = 1, max_values: max = 1 }, context) => {
    const repeat = findFirstRepeat(options.map((option) => option.value));
    if (repeat >= 0) addIssue(context, ['options', repeat, 'value'], 'Option values must be unique.');
    if (min > max) addIssue(context, ['min_values'], 'Must not exceed max_values.');
    if (max > options.length) addIssue(context, ['max_values'], 'Must not exceed the number of options.');
    if (options.filter((option) => option.default).length > max) {
      addIssue(context, ['options'], 'More defaults than max_values.');
    }
  });

const control = z.discriminatedUnion('type', [button, select], {
  error: 'The sandbox does not support controls other than buttons and string selects.',
});

export const row = z
  .strictObject({ type: z.literal(1), id, components: list(control, 1, 5) })
  .refine(({ components }) => components.length === 1 || components.every(({ type }) => type === 2), {
    path: ['components'],
    message: 'A select must be alone in its row.',
  });

export const textDisplay = z.strictObject({ type: z.literal(10), id, content: text(1, 4000) });

const textInputFields = {
  type: z.literal(4, 'The sandbox does not support modal fields other than text inputs.'),
  id,
  custom_id: customId,
  style: z.literal([1, 2]),
  min_length: z.int().min(0).max(4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
  required: z.boolean().optional(),
  value: text(0, 4000).optional(),
  placeholder: text(0, 100).optional(),
};

const modalChild = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal(18),
    id,
    label: text(1, 45),
    description: text(0, 100).optional(),
    component: z.strictObject(textInputFields),
  }),
  z.strictObject({
    type: z.literal(1),
    id,
    components: z.tuple([z.strictObject({ ...textInputFields, label: text(1, 45) })]),
  }),
  textDisplay,
]);

export function textInputOf(child: ModalChild): TextInput | undefined {
  if (child.type === 18) return child.component;
  return child.type === 1 ? child.components[0] : undefined;
}

export const modal: z.ZodType<Modal> = z
  .strictObject({ custom_id: customId, title: text(1, 45), components: list(modalChild, 1, 5) })
  .superRefine(({ components }, context) => {
    const inputs = components.map(textInputOf);
    const repeat = findFirstRepeat(inputs.map((input) => input?.custom_id));
    if (repeat >= 0) addIssue(context, ['components', repeat, 'custom_id'], 'Must be unique in the modal.');
    for (const [index, input] of inputs.entries()) {
      if ((input?.value?.length ?? 0) > (input?.max_length ?? 4000)) {
        addIssue(context, ['components', index, 'value'], 'Longer than max_length.');
      }
    }
  });
