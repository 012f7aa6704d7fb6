import { standardKind } from '@critical-mass/core';
import { LIMITS, toLevelFile, type KindShape } from '@critical-mass/level';
import { ChevronDown, ChevronRight, Plus } from 'lucide-react';
import { useState } from 'react';
import { KindImage } from '@critical-mass/player/art/SpriteImage.tsx';
import { NEW_KIND_COLOUR } from '@critical-mass/player/art/own-sprites.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useWords } from '../../words/workshop.ts';
import { addKind, freeGlyph } from '../model/own-kinds.ts';
import { useDraft, useWorkbench } from '../workbench.ts';
import { GlyphField } from './GlyphField.tsx';
import { KindForm } from './KindForm.tsx';
import { ShapeField } from './ShapeField.tsx';

function NewKindDialog({ onClose }: { onClose: (created?: string) => void }) {
  const { forms } = useWords();
  const { editor } = useWorkbench();
  const draft = useDraft();
  const [name, setName] = useState('');
  const [color, setColor] = useState(NEW_KIND_COLOUR);
  const [shape, setShape] = useState<KindShape | null>(null);
  const [chosenGlyph, setGlyph] = useState<string | null>(null);
  const glyph = chosenGlyph ?? freeGlyph(draft, name);
  const added = addKind(draft, { name: name.trim(), color, shape, glyph });
  const kind = added.kinds.at(-1);
  return (
    <Dialog title={forms.newKind} onClose={() => onClose()}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          editor.edit(added);
          editor.pick(glyph);
          onClose(kind?.id);
        }}
      >
        <Field label={forms.traits.name}>
          {(control) => (
            <input
              {...control}
              data-first
              required
              pattern=".*\S.*"
              maxLength={LIMITS.kindName}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          )}
        </Field>
        <div className="pairs">
          <Field label={forms.traits.color}>
            {(control) => (
              <input
                {...control}
                type="color"
                value={color}
                onChange={({ target }) => setColor(target.value)}
              />
            )}
          </Field>
          <GlyphField value={glyph} onChange={setGlyph} />
          {kind && <ShapeField kind={kind} kinds={added.kinds} onChange={setShape} />}
        </div>
        <Button type="submit" tone="primary" label={forms.create} />
      </form>
    </Dialog>
  );
}

export function KindsPanel() {
  const { forms, game, play } = useWords();
  const draft = useDraft();
  const [openId, setOpenId] = useState<string>();
  const [isCreating, setCreating] = useState(false);
  const changed = Object.keys(toLevelFile(draft).kinds ?? {});
  return (
    <>
      <Button
        icon={Plus}
        label={forms.newKind}
        disabled={changed.length >= LIMITS.kinds}
        onClick={() => setCreating(true)}
      />
      <ul className="plain-list">
        {draft.kinds.toReversed().map((kind) => (
          <li key={kind.id}>
            <button
              type="button"
              className="button quiet kind-row"
              aria-expanded={kind.id === openId}
              onClick={() => setOpenId(kind.id === openId ? undefined : kind.id)}
            >
              <KindImage kind={kind} kinds={draft.kinds} size={26} />
              <span className="grow">{game.kindName(kind)}</span>
              {changed.includes(kind.id) && (
                <span className="plate warn">{standardKind(kind.id) ? play.changed : play.added}</span>
              )}
              {kind.id === openId ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
            </button>
            {kind.id === openId && <KindForm kind={kind} />}
          </li>
        ))}
      </ul>
      {isCreating && (
        <NewKindDialog
          onClose={(created) => {
            setCreating(false);
            setOpenId(created ?? openId);
          }}
        />
      )}
    </>
  );
}
