import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { Select } from '../../protocol.js';
import { Listbox, stepIndex } from './listbox.js';

interface SelectProps {
  select: Select;
  isBusy: boolean;
  onChoose: (values: string[]) => void;
}

/** Sends as soon as the most values are chosen, or on closing with at least the fewest. */
export function SelectMenu({ select, isBusy, onChoose }: SelectProps): JSX.Element {
  const { options, placeholder = 'Make a selection', min_values: min = 1, max_values: max = 1 } = select;
  const id = useId();
  const trigger = useRef<HTMLButtonElement>(null);
  const [opening, setOpening] = useState<'upward' | 'downward'>();
  const [active, setActive] = useState(0);
  const [touched, setTouched] = useState<string[]>();
  const isOpen = opening !== undefined && !select.disabled;
  const defaults = options.filter((option) => option.default).map(({ value }) => value);
  // An edit may have taken options away while the menu was open.
  const chosen = touched?.filter((value) => options.some((option) => option.value === value)) ?? defaults;

  const open = (): void => {
    if (isBusy || !trigger.current) return;
    trigger.current.focus();
    const isLow = trigger.current.getBoundingClientRect().top > window.innerHeight / 2;
    setOpening(isLow ? 'upward' : 'downward');
    setActive(
      Math.max(
        0,
        options.findIndex((option) => option.default),
      ),
    );
  };
  const close = (values?: string[]): void => {
    setOpening(undefined);
    setTouched(undefined);
    if (values && values.length >= min) onChoose(values);
  };
  const pick = (index: number): void => {
    const value = options[index]?.value;
    if (value === undefined) return;
    const toggled = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
    const next = max === 1 ? [value] : toggled.slice(-max);
    setActive(index);
    if (next.length === max) close(next);
    else setTouched(next);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = stepIndex(event.key, active, options.length);
    if (next !== undefined && !isOpen) open();
    else if (next !== undefined) setActive(next);
    else if (isOpen && (event.key === 'Enter' || event.key === ' ')) pick(active);
    else if (isOpen && event.key === 'Escape') close();
    else return;
    event.preventDefault();
  };

  const summary = options.filter(({ value }) => chosen.includes(value)).map(({ label }) => label);
  return (
    <div class="select">
      <button
        type="button"
        ref={trigger}
        class={summary.length > 0 ? 'select-button' : 'select-button empty'}
        role="combobox"
        disabled={select.disabled}
        aria-label={placeholder}
        aria-disabled={select.disabled || isBusy}
        aria-expanded={isOpen}
        aria-controls={id}
        aria-activedescendant={isOpen ? `${id}-${active}` : undefined}
        onClick={() => (isOpen ? close(touched && chosen) : open())}
        onBlur={() => close(touched && chosen)}
        onKeyDown={onKeyDown}
      >
        <span>{summary.join(', ') || placeholder}</span>
      </button>
      {isOpen && (
        <Listbox
          id={id}
          label={placeholder}
          class={opening}
          active={active}
          multiple={max > 1}
          onPick={pick}
          items={options.map(({ label, value, description, emoji }) => ({
            label,
            detail: description,
            icon: emoji?.name ?? undefined,
            isChosen: chosen.includes(value),
          }))}
        />
      )}
    </div>
  );
}
