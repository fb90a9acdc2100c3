import { buttonsOf, selectsOf } from '../components.js';
import { SandboxError } from '../errors.js';
import type { Button, Message, Modal, Select } from '../protocol.js';
import { textInputOf } from '../schemas/components.js';

/** A string must match the whole text. */
export type Pattern = string | RegExp;

function findEnabled<T extends Button | Select>(
  kind: string,
  controls: T[],
  nameOf: (control: T) => string,
  pattern: Pattern,
): T {
  const matching = controls.filter((control) =>
    typeof pattern === 'string' ? nameOf(control) === pattern : nameOf(control).search(pattern) >= 0,
  );
  const enabled = matching.find((control) => !control.disabled);
  if (enabled) return enabled;
  if (matching.length > 0) throw new SandboxError(`The ${kind} "${pattern}" is disabled.`);
  throw new SandboxError(`No ${kind} "${pattern}" among ${JSON.stringify(controls.map(nameOf))}.`);
}

export function findButtonId(message: Message, label: Pattern): string {
  const button = findEnabled('button', buttonsOf(message), (b) => b.label ?? b.emoji?.name ?? '', label);
  if (button.custom_id === undefined) throw new SandboxError(`The button "${label}" is a link.`);
  return button.custom_id;
}

export function findSelectId(message: Message, placeholder: Pattern, values: readonly string[]): string {
  const select = findEnabled('select', selectsOf(message), (s) => s.placeholder ?? '', placeholder);
  const { min_values: min = 1, max_values: max = 1 } = select;
  const offered = select.options.map((option) => option.value);
  const stray = values.find((value) => !offered.includes(value));
  if (stray !== undefined) throw new SandboxError(`No option "${stray}" among ${JSON.stringify(offered)}.`);
  if (new Set(values).size !== values.length || values.length < min || values.length > max) {
    throw new SandboxError(`The select "${placeholder}" takes ${min} to ${max} different values.`);
  }
  return select.custom_id;
}

/** Builds the `data` of a modal submit. A field left out keeps the text that it was shown with. */
export function buildModalData(modal: Modal, values: Record<string, string>): object {
  const known = modal.components.map((child) => textInputOf(child)?.custom_id);
  const stray = Object.keys(values).find((key) => !known.includes(key));
  if (stray !== undefined) throw new SandboxError(`The modal has no field "${stray}".`);

  const components = modal.components.map((child, index) => {
    const head = { type: child.type, id: 2 * index + 1 };
    const input = textInputOf(child);
    if (!input) return head;
    const { custom_id, required = true, min_length = 0, max_length = 4000 } = input;
    const value = values[custom_id] ?? input.value ?? '';
    if (value === '' ? required : value.length < min_length || value.length > max_length) {
      throw new SandboxError(
        `The field "${custom_id}" takes ${min_length || 1} to ${max_length} characters.`,
      );
    }
    const component = { type: input.type, id: head.id + 1, custom_id, value };
    return child.type === 1 ? { ...head, components: [component] } : { ...head, component };
  });
  return { custom_id: modal.custom_id, components };
}
