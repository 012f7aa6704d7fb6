import type { Range } from '@critical-mass/level';
import { useState } from 'react';
import { Field } from '../../ui/Field.tsx';
import { useWords } from '../../words/words.ts';

interface Props {
  label: string;
  value: number | null;
  range: Range;
  /** What an empty field means. Without it, a number is required. */
  whenEmpty?: string;
  hint?: string;
  disabled?: boolean;
  onChange: (value: number | null) => void;
}

/** Passes on only numbers in range. Anything else stays in the field, marked, until it is left. */
export function NumberField({ label, value, range, whenEmpty, hint, disabled, onChange }: Props) {
  const { editor } = useWords();
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? value?.toString() ?? '';
  const isValid = (candidate: string) =>
    candidate === ''
      ? whenEmpty !== undefined
      : /^\d+$/.test(candidate) && +candidate >= range.min && +candidate <= range.max;
  return (
    <Field label={label} hint={hint} error={isValid(text) ? undefined : editor.between(range)}>
      {(control) => (
        <input
          {...control}
          inputMode="numeric"
          autoComplete="off"
          value={text}
          placeholder={whenEmpty}
          disabled={disabled}
          onChange={({ target }) => {
            const candidate = target.value.trim();
            setTyped(candidate);
            if (isValid(candidate)) onChange(candidate === '' ? null : Number(candidate));
          }}
          onBlur={() => setTyped(null)}
        />
      )}
    </Field>
  );
}
