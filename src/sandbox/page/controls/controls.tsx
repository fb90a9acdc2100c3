import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ActionRow, Button, Message } from '../../protocol.js';
import { usePane } from '../context.js';
import { Link } from '../text/link.js';
import { SelectMenu } from './select.js';

const STYLE_NAMES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

/** Sends a message's presses, one at a time. */
export interface Presser {
  readonly pendingId: string | undefined;
  readonly error: string | undefined;
  press(customId: string, values?: string[]): void;
}

export function usePresser(message: Message): Presser {
  const { session } = usePane();
  const [pendingId, setPendingId] = useState<string>();
  const [error, setError] = useState<string>();
  const press = async (customId: string, values?: string[]): Promise<void> => {
    if (pendingId !== undefined) return;
    setPendingId(customId);
    setError(undefined);
    const result = await session.act({ kind: 'press', messageId: message.id, customId, values });
    setPendingId(undefined);
    setError(result.error);
  };
  return { pendingId, error, press: (customId, values) => void press(customId, values) };
}

/** Controls are keyed by position, so that an edit keeps focus and an open select in place. */
export function RowView({ row, presser }: { row: ActionRow; presser: Presser }): JSX.Element {
  return (
    <div class="row">
      {row.components.map((control, index) =>
        control.type === 3 ? (
          <SelectMenu
            key={index}
            select={control}
            isBusy={presser.pendingId !== undefined}
            onChoose={(values) => presser.press(control.custom_id, values)}
          />
        ) : (
          <ButtonView key={index} button={control} presser={presser} />
        ),
      )}
    </div>
  );
}

export function ButtonView({ button, presser }: { button: Button; presser: Presser }): JSX.Element {
  const { pendingId, press } = presser;
  const { style, label, emoji, url, disabled, custom_id: customId = '' } = button;
  const className = `button ${STYLE_NAMES[style]}`;
  const content = (
    <>
      {emoji && <span aria-hidden={label !== undefined}>{emoji.name}</span>}
      {label && <span class="button-label">{label}</span>}
      {url && <span aria-hidden="true">↗</span>}
    </>
  );
  if (url && !disabled) {
    return (
      <Link class={className} url={url}>
        {content}
      </Link>
    );
  }
  return (
    <button
      type="button"
      class={className}
      disabled={disabled}
      aria-disabled={disabled || pendingId !== undefined}
      aria-busy={pendingId === customId}
      onClick={() => press(customId)}
    >
      {content}
    </button>
  );
}
