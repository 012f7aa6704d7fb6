import { useId } from 'react';

interface Props<Value extends string> {
  label: string;
  /** Each value with its label, in order. */
  options: Readonly<Record<Value, string>>;
  value: Value;
  disabled?: boolean;
  /** For options that explain themselves. Screen readers still get the label. */
  hidesLabel?: boolean;
  onChange: (value: Value) => void;
}

/** One of a few options, all in view. */
export function Choice<Value extends string>({
  label,
  options,
  value,
  disabled,
  hidesLabel,
  onChange,
}: Props<Value>) {
  const name = useId();
  return (
    <fieldset className="options" disabled={disabled}>
      <legend className={hidesLabel ? 'spoken' : undefined}>{label}</legend>
      <div>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option} className={options[option].length < 4 ? 'brief' : undefined}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
