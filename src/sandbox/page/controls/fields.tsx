import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { CheckboxGroup, FormField, FormValue, RadioGroup, TextInput } from '../../protocol.js';
import { SelectMenu } from './select.js';

const PARAGRAPH = 2;

interface FieldProps<Field> {
  field: Field;
  label: string;
  hint?: string;
  /** Undefined until the user changes the field. */
  value: FormValue | undefined;
  onChange: (value: FormValue) => void;
}

function chosenIn({ options }: Pick<RadioGroup, 'options'>, value: FormValue | undefined): string[] {
  const isChosen = (option: RadioGroup['options'][number]): boolean | undefined =>
    value === undefined ? option.default : [value].flat().includes(option.value);
  return options.filter(isChosen).map((option) => option.value);
}

function TextField({ field, label, hint, onChange }: FieldProps<TextInput>): JSX.Element {
  const id = useId();
  const attributes = {
    id,
    defaultValue: field.value,
    placeholder: field.placeholder,
    required: field.required ?? true,
    minLength: field.min_length ?? 0,
    maxLength: field.max_length ?? 4000,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="form-field">
      <label for={id}>{label}</label>
      {hint && <small>{hint}</small>}
      {field.style === PARAGRAPH ? (
        <textarea rows={5} {...attributes} />
      ) : (
        <input type="text" autocomplete="off" {...attributes} />
      )}
    </div>
  );
}

interface TickProps {
  type: 'checkbox' | 'radio';
  name: string;
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

function Tick({ label, hint, onChange, ...attributes }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input
        {...attributes}
        aria-label={label}
        aria-description={hint}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
      {hint && <small>{hint}</small>}
    </label>
  );
}

function Group({ field, label, hint, value, onChange }: FieldProps<RadioGroup | CheckboxGroup>): JSX.Element {
  const chosen = chosenIn(field, value);
  const choose = (option: string, checked: boolean): void => {
    if (field.type === 21) onChange(option);
    else onChange(checked ? [...chosen, option] : chosen.filter((other) => other !== option));
  };
  return (
    <fieldset class="form-field">
      <legend>{label}</legend>
      {hint && <small>{hint}</small>}
      {field.options.map((option) => (
        <Tick
          key={option.value}
          type={field.type === 21 ? 'radio' : 'checkbox'}
          name={field.custom_id}
          label={option.label}
          hint={option.description}
          checked={chosen.includes(option.value)}
          onChange={(checked) => choose(option.value, checked)}
        />
      ))}
    </fieldset>
  );
}

export function FieldView({ field, ...props }: FieldProps<FormField>): JSX.Element {
  const { label, hint, value, onChange } = props;
  switch (field.type) {
    case 4:
      return <TextField field={field} {...props} />;
    case 3: {
      const chosen = chosenIn(field, value);
      const options = field.options.map((option) => ({ ...option, default: chosen.includes(option.value) }));
      return (
        <fieldset class="form-field">
          <legend>{label}</legend>
          {hint && <small>{hint}</small>}
          <SelectMenu select={{ ...field, options }} isBusy={false} onChoose={onChange} />
        </fieldset>
      );
    }
    case 23: {
      const checked = (value ?? field.default) === true;
      return (
        <Tick
          type="checkbox"
          name={field.custom_id}
          label={label}
          hint={hint}
          checked={checked}
          onChange={onChange}
        />
      );
    }
    default:
      return <Group field={field} {...props} />;
  }
}
