import { normaliseRow } from '@critical-mass/level';
import { useState } from 'react';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useWords } from '../../words/workshop.ts';
import { glyphFault } from '../model/own-kinds.ts';
import { useDraft } from '../workbench.ts';

interface Props {
  value: string;
  /** The id of the kind that has the glyph now. */
  owner?: string;
  disabled?: boolean;
  onChange: (glyph: string) => void;
}

/** Passes on only a glyph that is free, since two kinds with one glyph would merge in the rows. */
export function GlyphField({ value, owner, disabled, onChange }: Props) {
  const { forms } = useWords();
  const draft = useDraft();
  const [typed, setTyped] = useState<string | null>(null);
  const fault = glyphFault(draft, typed ?? value, owner);
  return (
    <Field label={forms.traits.glyph} error={fault ? forms.glyphFaults[fault] : undefined}>
      {(control) => (
        <input
          {...control}
          value={typed ?? value}
          disabled={disabled}
          autoComplete="off"
          onChange={({ target }) => {
            const glyph =
              target.value.length > 1 ? target.value.replace(typed ?? value, '').slice(-1) : target.value;
            const isFree = glyphFault(draft, glyph, owner) === null;
            setTyped(isFree ? null : glyph);
            if (isFree) onChange(normaliseRow(glyph));
          }}
          onBlur={() => setTyped(null)}
        />
      )}
    </Field>
  );
}
