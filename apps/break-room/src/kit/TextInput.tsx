import { Field } from '@critical-mass/ui/Field.tsx';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  error?: string;
  onChange: (value: string) => void;
}

/** A line that is not prose, so a phone must not correct it. */
export function TextInput({ label, value, placeholder, error, onChange }: Props) {
  return (
    <Field label={label} error={error}>
      {(control) => (
        <input
          {...control}
          {...{ value, placeholder }}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}
