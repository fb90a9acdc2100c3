import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Button, Message } from '../../protocol.js';
import { usePane } from '../context.js';
import { Link } from '../text/link.js';
import { SelectMenu } from './select.js';

const STYLE_NAMES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

/** Rows and controls are keyed by position, so that an edit keeps focus and an open select in place. */
export function Controls({ message }: { message: Message }): JSX.Element {
  const { session } = usePane();
  const [pendingId, setPendingId] = useState<string>();
  const [error, setError] = useState<string>();
  const isBusy = pendingId !== undefined;

  const press = async (customId: string, values?: string[]): Promise<void> => {
    if (isBusy) return;
    setPendingId(customId);
    setError(undefined);
    const result = await session.act({ kind: 'press', messageId: message.id, customId, values });
    setPendingId(undefined);
    setError(result.error);
  };

  return (
    <>
      {message.components.map((row, rowIndex) => (
        <div key={rowIndex} class="row">
          {row.components.map((control, index) =>
            control.type === 3 ? (
              <SelectMenu
                key={index}
                select={control}
                isBusy={isBusy}
                onChoose={(values) => void press(control.custom_id, values)}
              />
            ) : (
              <ButtonView
                key={index}
                button={control}
                pendingId={pendingId}
                onPress={(id) => void press(id)}
              />
            ),
          )}
        </div>
      ))}
      {error && (
        <p class="failure" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

interface ButtonProps {
  button: Button;
  pendingId: string | undefined;
  onPress: (customId: string) => void;
}

function ButtonView({ button, pendingId, onPress }: ButtonProps): JSX.Element {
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
      onClick={() => onPress(customId)}
    >
      {content}
    </button>
  );
}
