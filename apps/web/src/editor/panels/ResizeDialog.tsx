import { sizeOfRows } from '@critical-mass/core';
import { SIDE } from '@critical-mass/level';
import { useMemo, useState } from 'react';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useWords } from '../../words/workshop.ts';
import { resize } from '../model/resize.ts';
import { useDraft, useWorkbench } from '../workbench.ts';
import { NumberField } from './NumberField.tsx';

export function ResizeDialog({ onClose }: { onClose: () => void }) {
  const { forms, editor: words } = useWords();
  const { editor } = useWorkbench();
  const { rows, kinds } = useDraft();
  const [size, setSize] = useState(sizeOfRows(rows));
  const [anchor, setAnchor] = useState(4);
  const resized = useMemo(
    () => ({ ...resize(rows, size, { x: (anchor % 3) / 2, y: Math.floor(anchor / 3) / 2 }), kinds }),
    [rows, kinds, size, anchor],
  );
  return (
    <Dialog title={words.actions.resize} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (event.currentTarget.querySelector('[aria-invalid]')) return;
          editor.apply(resized);
          onClose();
        }}
      >
        <div className="pairs">
          {(['width', 'height'] as const).map((side) => (
            <NumberField
              key={side}
              label={forms[side]}
              hint={words.between(SIDE)}
              value={size[side]}
              range={SIDE}
              onChange={(value) => setSize({ ...size, [side]: value })}
            />
          ))}
          <fieldset className="anchors">
            <legend>{forms.anchor}</legend>
            {forms.anchors.map((name, index) => (
              <label key={name} title={name}>
                <input
                  type="radio"
                  name="anchor"
                  aria-label={name}
                  checked={index === anchor}
                  onChange={() => setAnchor(index)}
                />
              </label>
            ))}
          </fieldset>
          <Thumbnail picture={resized} size={160} />
        </div>
        {resized.note && <p className="notice">{words.notes[resized.note]}</p>}
        <Button type="submit" tone="primary" label={forms.resizeTo(size)} />
      </form>
    </Dialog>
  );
}
