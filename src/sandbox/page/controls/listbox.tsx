import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ListItem {
  label: string;
  detail?: string;
  icon?: string;
  isChosen?: boolean;
}

interface ListboxProps {
  id: string;
  label: string;
  class: string;
  items: ListItem[];
  active: number;
  multiple?: boolean;
  onPick: (index: number) => void;
}

/** The index that an arrow key leads to, or undefined for any other key. */
export function stepIndex(key: string, active: number, count: number): number | undefined {
  const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
  return step === 0 || count === 0 ? undefined : (active + step + count) % count;
}

/** The popup of a combobox. Focus stays on the combobox, which handles the keys. */
export function Listbox({
  id,
  label,
  class: className,
  items,
  active,
  multiple,
  onPick,
}: ListboxProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    element.current?.children[active]?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  return (
    <div
      id={id}
      ref={element}
      class={`listbox ${className}`}
      role="listbox"
      tabIndex={-1}
      aria-label={label}
      aria-multiselectable={multiple}
      onMouseDown={(event) => event.preventDefault()}
    >
      {items.map((item, index) => (
        <button
          type="button"
          key={index}
          id={`${id}-${index}`}
          class={index === active ? 'option active' : 'option'}
          role="option"
          tabIndex={-1}
          aria-label={item.label}
          aria-description={item.detail}
          aria-selected={item.isChosen ?? false}
          onClick={() => onPick(index)}
        >
          <span>
            {item.icon && `${item.icon} `}
            {item.label}
          </span>
          {item.detail && <small>{item.detail}</small>}
        </button>
      ))}
    </div>
  );
}
