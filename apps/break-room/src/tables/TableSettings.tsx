import { Check } from '@critical-mass/ui/Check.tsx';
import { optionsOf, Select } from '@critical-mass/ui/Select.tsx';
import { useWording } from '../kit/wording.ts';
import type { TableOptions } from './table.ts';
import { tableWords } from './words.ts';

interface Props {
  value: TableOptions;
  /** A matrix cannot do without any of its cells. */
  canSkip?: boolean;
  onChange: (value: TableOptions) => void;
}

/** The answers to what a table can leave in doubt. */
export function TableSettings({ value, canSkip = true, onChange }: Props) {
  const words = useWording(tableWords);
  return (
    <>
      <Select
        label={words.format}
        options={optionsOf(words.formats)}
        value={value.format}
        onChange={(format) => onChange({ ...value, format })}
      />
      <Check
        label={words.hasHeader}
        isOn={value.hasHeader}
        onChange={(hasHeader) => onChange({ ...value, hasHeader })}
      />
      {canSkip && (
        <Check
          label={words.skipsBad}
          isOn={value.skipsBad}
          onChange={(skipsBad) => onChange({ ...value, skipsBad })}
        />
      )}
    </>
  );
}
