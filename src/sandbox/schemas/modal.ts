import { z } from 'zod';
import type { Modal } from '../protocol.js';
import {
  checkChoices,
  checkIds,
  customId,
  componentId as id,
  option,
  selectFields,
  textDisplay,
} from './components.js';
import { addIssue, list, text } from './parse.js';

const LONGEST_INPUT = 4000;

const required = z.boolean().optional();

const textInput = z
  .strictObject({
    type: z.literal(4),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(LONGEST_INPUT).optional(),
    max_length: z.int().min(1).max(LONGEST_INPUT).optional(),
    required,
    value: text(0, LONGEST_INPUT).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine(({ value = '', max_length: most = LONGEST_INPUT }) => value.length <= most, {
    path: ['value'],
    message: 'Longer than max_length.',
  });

function checkRequired(field: { required?: boolean; min_values?: number }, context: z.RefinementCtx): void {
  if (field.min_values === 0 && field.required !== false)
    addIssue(context, ['min_values'], 'Must be at least 1 in a required field.');
}

const select = z
  .strictObject({
    ...selectFields,
    required,
    disabled: z.literal(false, 'A modal cannot have a disabled field.').optional(),
  })
  .superRefine(checkChoices)
  .superRefine(checkRequired);

const radioGroup = z
  .strictObject({ type: z.literal(21), id, custom_id: customId, options: list(option, 2, 10), required })
  .superRefine(checkChoices);

const checkboxGroup = z
  .strictObject({
    type: z.literal(22),
    id,
    custom_id: customId,
    options: list(option, 1, 10),
    min_values: z.int().min(0).max(10).optional(),
    max_values: z.int().min(1).max(10).optional(),
    required,
  })
  .superRefine((group, context) => checkChoices({ max_values: group.options.length, ...group }, context))
  .superRefine(checkRequired);

const checkbox = z.strictObject({
  type: z.literal(23),
  id,
  custom_id: customId,
  default: z.boolean().optional(),
});

const child = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal(18),
    id,
    label: text(1, 45),
    description: text(1, 100).optional(),
    component: z.discriminatedUnion('type', [textInput, select, radioGroup, checkboxGroup, checkbox], {
      error: 'The sandbox does not support this kind of field.',
    }),
  }),
  z.strictObject({
    type: z.literal(1),
    id,
    components: z.tuple([textInput.safeExtend({ label: text(1, 45) })]),
  }),
  textDisplay,
]);

export const modal: z.ZodType<Modal> = z.strictObject({
  custom_id: customId,
  title: text(1, 45),
  components: list(child, 1, 5).superRefine(checkIds),
});
