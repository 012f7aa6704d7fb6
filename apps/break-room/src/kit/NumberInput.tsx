import { Field } from '@critical-mass/ui/Field.tsx';
import { useLanguage } from '@critical-mass/ui/language.ts';
import { useRef, useState } from 'react';
import { typedCount, typedNumber } from './typed-number.ts';
import { useWording } from './wording.ts';
import { kitWords } from './words.ts';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  isWhole?: boolean;
  /** Adds a slider with this step. */
  slider?: number;
  /** Where the slider ends, if most wanted values are far below `max`. */
  sliderMax?: number;
  hint?: string;
  disabled?: boolean;
  onChange: (value: number) => void;
}

/** Passes on only numbers in range. Anything else stays in the field, marked, and the number from before holds. */
export function NumberInput({
  label,
  value,
  min,
  max,
  isWhole,
  slider,
  sliderMax,
  hint,
  disabled,
  onChange,
}: Props) {
  const words = useWording(kitWords);
  const language = useLanguage();
  const [typed, setTyped] = useState<{ text: string; value: number; isValid: boolean } | null>(null);
  const atFocus = useRef(value);
  const show = (number: number, useGrouping = false) =>
    number.toLocaleString(language, { useGrouping, maximumFractionDigits: 10 });
  const { text, isValid } = typed?.value === value ? typed : { text: show(value), isValid: true };

  function type(candidate: string) {
    const number = (isWhole ? typedCount : typedNumber)(candidate);
    const fits = number >= min && number <= max;
    // On the way to 800, the 80 was in range; it must not be left behind as the answer.
    const meant = fits ? number : atFocus.current;
    setTyped({ text: candidate, value: meant, isValid: fits });
    if (meant !== value) onChange(meant);
  }
  const error = (isWhole ? words.wholeNumber : words.number)(show(min, true), show(max, true));
  return (
    <Field label={label} hint={hint} error={isValid ? undefined : error}>
      {(control) => (
        <div className="number-input">
          {slider !== undefined && (
            <input
              type="range"
              aria-label={words.slider(label)}
              {...{ min, value, disabled }}
              max={sliderMax ?? max}
              step={slider}
              onChange={({ target }) => onChange(target.valueAsNumber)}
            />
          )}
          <input
            {...control}
            // A phone's number pad has no minus.
            inputMode={min < 0 ? 'text' : isWhole ? 'numeric' : 'decimal'}
            autoComplete="off"
            value={text}
            disabled={disabled}
            onFocus={() => (atFocus.current = value)}
            onChange={({ target }) => type(target.value)}
          />
        </div>
      )}
    </Field>
  );
}
