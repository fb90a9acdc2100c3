import { SandboxError } from '../errors.js';
import type { FormField, FormValue, FormValues, Modal, ModalChild, TextInput } from '../protocol.js';
import { checkChosen } from './controls.js';

type ChoiceField = Extract<FormField, { options: unknown }>;

function fieldOf(child: ModalChild): FormField | undefined {
  if (child.type === 18) return child.component;
  return child.type === 1 ? child.components[0] : undefined;
}

function wrongKind({ custom_id }: FormField, kind: string): SandboxError {
  return new SandboxError(`The field "${custom_id}" takes ${kind}.`);
}

function readText(field: TextInput, given: FormValue = field.value ?? ''): string {
  const { required = true, min_length: min = 0, max_length: max = 4000 } = field;
  if (typeof given !== 'string' || (given === '' ? required : given.length < min || given.length > max))
    throw wrongKind(field, `${min || 1} to ${max} characters`);
  return given;
}

function readChoices(field: ChoiceField, given: FormValue | undefined): readonly string[] {
  if (typeof given === 'boolean') throw wrongKind(field, 'the values of its options');
  const defaults = field.options.filter((option) => option.default).map(({ value }) => value);
  const chosen = given === undefined ? defaults : [given ?? []].flat();
  if (chosen.length === 0 && field.required === false) return chosen;
  const usualMax = field.type === 22 ? field.options.length : 1;
  const { min_values: min = 1, max_values: max = usualMax } = field.type === 21 ? {} : field;
  checkChosen(`The field "${field.custom_id}"`, field, chosen, min, max);
  return chosen;
}

function answerOf(field: FormField, given: FormValue | undefined): object {
  switch (field.type) {
    case 4:
      return { value: readText(field, given) };
    case 21:
      return { value: readChoices(field, given)[0] ?? null };
    case 23:
      if (given !== undefined && typeof given !== 'boolean') throw wrongKind(field, 'true or false');
      return { value: given ?? field.default ?? false };
    default:
      return { values: readChoices(field, given) };
  }
}

/** Builds the `data` of a modal submit. A field left out keeps what it was shown with. */
export function buildModalData(modal: Modal, values: FormValues): object {
  const known = modal.components.map((child) => fieldOf(child)?.custom_id);
  const stray = Object.keys(values).find((key) => !known.includes(key));
  if (stray !== undefined) throw new SandboxError(`The modal has no field "${stray}".`);

  const components = modal.components.map((child, index) => {
    const head = { type: child.type, id: 2 * index + 1 };
    const field = fieldOf(child);
    if (!field) return head;
    const { type, custom_id } = field;
    const component = { type, id: head.id + 1, custom_id, ...answerOf(field, values[custom_id]) };
    return child.type === 1 ? { ...head, components: [component] } : { ...head, component };
  });
  return { custom_id: modal.custom_id, components };
}
