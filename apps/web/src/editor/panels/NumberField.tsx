import type { Draft, Range } from '@critical-mass/level';
import { useRef, useState } from 'react';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useWords } from '../../words/workshop.ts';
import { useDraft } from '../workbench.ts';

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

/** Passes on only numbers in range. Anything else is marked, and gives way to the number that holds when the field is left. */
export function NumberField({ label, value, range, whenEmpty, hint, disabled, onChange }: Props) {
  const { editor } = useWords();
  const [typed, setTyped] = useState<{ text: string; value: number | null } | null>(null);
  const [refused, setRefused] = useState<{ text: string; draft: Draft } | null>(null);
  const draft = useDraft();
  const atFocus = useRef(value);
  const text = typed?.value === value ? typed.text : (value?.toString() ?? '');
  const isValid = (candidate: string) =>
    candidate === ''
      ? whenEmpty !== undefined
      : /^\d+$/.test(candidate) && +candidate >= range.min && +candidate <= range.max;

  function type(candidate: string) {
    // On the way to 80, the 8 was in range; it must not be left behind as the answer.
    const meant = !isValid(candidate) ? atFocus.current : candidate === '' ? null : Number(candidate);
    setTyped({ text: candidate, value: meant });
    onChange(meant);
  }
  const wasRefused = refused?.draft === draft && `${editor.notUsed(refused.text)} ${editor.between(range)}`;
  return (
    <Field label={label} hint={wasRefused || hint} error={isValid(text) ? undefined : editor.between(range)}>
      {(control) => (
        <input
          {...control}
          inputMode="numeric"
          autoComplete="off"
          value={text}
          placeholder={whenEmpty}
          disabled={disabled}
          onFocus={() => (atFocus.current = value)}
          onBlur={({ target }) => {
            // A form is not sent while a field is marked, so there it stays.
            if (target.form) return;
            setRefused(isValid(text) || text === '' ? null : { text, draft });
            setTyped(null);
          }}
          onChange={({ target }) => type(target.value.trim())}
        />
      )}
    </Field>
  );
}
