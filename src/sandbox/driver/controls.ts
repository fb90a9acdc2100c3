import { buttonsOf, selectsOf } from '../components.js';
import { SandboxError } from '../errors.js';
import type { Button, Message, Select } from '../protocol.js';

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

export function checkChosen(
  what: string,
  { options }: Pick<Select, 'options'>,
  values: readonly string[],
  min: number,
  max: number,
): void {
  const offered = options.map((option) => option.value);
  const stray = values.find((value) => !offered.includes(value));
  if (stray !== undefined) throw new SandboxError(`No option "${stray}" among ${JSON.stringify(offered)}.`);
  if (new Set(values).size !== values.length || values.length < min || values.length > max)
    throw new SandboxError(`${what} takes ${min} to ${max} different values.`);
}

export function findSelectId(message: Message, placeholder: Pattern, values: readonly string[]): string {
  const select = findEnabled('select', selectsOf(message), (s) => s.placeholder ?? '', placeholder);
  const { min_values: min = 1, max_values: max = 1 } = select;
  checkChosen(`The select "${placeholder}"`, select, values, min, max);
  return select.custom_id;
}
