import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Modal, TextInput } from '../../protocol.js';
import { usePane } from '../context.js';
import { RichText } from '../text/rich-text.js';
import { Dialog } from './dialog.js';

const PARAGRAPH = 2;

export function ModalForm({ modal }: { modal: Modal }): JSX.Element {
  const { session } = usePane();
  const [isSending, setSending] = useState(false);
  const [error, setError] = useState<string>();

  const submit = async (form: HTMLFormElement): Promise<void> => {
    const values = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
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
          void submit(event.currentTarget);
        }}
      >
        <h2>{modal.title}</h2>
        {modal.components.map((child, index) => {
          if (child.type === 10) return <RichText key={index} source={child.content} />;
          if (child.type === 1) return <Field key={index} input={child.components[0]} />;
          return (
            <Field key={index} input={{ ...child.component, label: child.label }} hint={child.description} />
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

function Field({ input, hint }: { input: TextInput; hint?: string }): JSX.Element {
  const id = useId();
  const attributes = {
    id,
    name: input.custom_id,
    defaultValue: input.value,
    placeholder: input.placeholder,
    required: input.required ?? true,
    minLength: input.min_length ?? 0,
    maxLength: input.max_length ?? 4000,
  };
  return (
    <div class="form-field">
      <label for={id}>{input.label}</label>
      {hint && <small>{hint}</small>}
      {input.style === PARAGRAPH ? (
        <textarea rows={5} {...attributes} />
      ) : (
        <input type="text" autocomplete="off" {...attributes} />
      )}
    </div>
  );
}
