import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FormValues, Modal } from '../../protocol.js';
import { usePane } from '../context.js';
import { RichText } from '../text/rich-text.js';
import { Dialog } from './dialog.js';
import { FieldView } from './fields.js';

export function ModalForm({ modal }: { modal: Modal }): JSX.Element {
  const { session } = usePane();
  const [isSending, setSending] = useState(false);
  const [error, setError] = useState<string>();
  const [values, setValues] = useState<FormValues>({});

  const submit = async (): Promise<void> => {
    setSending(true);
    const result = await session.act({ kind: 'submit', values });
    setSending(false);
    setError(result.error);
    if (!result.error) session.closeModal();
  };

  return (
    <Dialog class="modal" label={modal.title} onClose={() => session.closeModal()}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <h2>{modal.title}</h2>
        {modal.components.map((child, index) => {
          if (child.type === 10) return <RichText key={index} source={child.content} />;
          const {
            component: field,
            label,
            description,
          } = child.type === 18
            ? child
            : { component: child.components[0], label: child.components[0].label, description: undefined };
          return (
            <FieldView
              key={index}
              field={field}
              label={label ?? ''}
              hint={description}
              value={values[field.custom_id]}
              onChange={(value) => setValues((others) => ({ ...others, [field.custom_id]: value }))}
            />
          );
        })}
        {error && (
          <p class="failure" role="alert">
            {error}
          </p>
        )}
        <div class="row">
          <button type="button" class="button secondary" onClick={() => session.closeModal()}>
            Cancel
          </button>
          <button type="submit" class="button primary" disabled={isSending}>
            Submit
          </button>
        </div>
      </form>
    </Dialog>
  );
}
