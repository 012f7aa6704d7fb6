import { standardKind, type Kind, type Touch } from '@critical-mass/core';
import { changedTraits, fixedTraits, FORBIDDEN_TARGET, LIMITS, TRAIT_RANGES } from '@critical-mass/level';
import { RotateCcw, Trash2 } from 'lucide-react';
import { NEW_KIND_COLOUR } from '@critical-mass/player/art/own-sprites.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Field } from '@critical-mass/ui/Field.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { useWords } from '../../words/workshop.ts';
import { changeKind, removeKind, resetKind } from '../model/own-kinds.ts';
import { useDraft, useReport, useWorkbench } from '../workbench.ts';
import { wordForForm } from './form-problems.ts';
import { GlyphField } from './GlyphField.tsx';
import { NumberField } from './NumberField.tsx';
import { ShapeField } from './ShapeField.tsx';

export function KindForm({ kind }: { kind: Kind }) {
  const words = useWords();
  const { forms, game } = words;
  const { editor, lens } = useWorkbench();
  const draft = useDraft();
  const errors = useReport().errors.filter(
    ({ place }) => place.path?.[0] === 'kinds' && place.path[1] === kind.id,
  );
  const isFixed = (trait: keyof Kind) => fixedTraits(kind.id).includes(trait);
  const change = (traits: Partial<Kind>) =>
    editor.edit(changeKind(draft, kind, traits), { typingIn: `${kind.id} ${Object.keys(traits).join()}` });
  const touches: Touch[] =
    kind.touch === 'collect' ? ['collect', 'block', 'push', 'consume'] : ['block', 'push', 'consume'];
  const whenEmpty = {
    seconds: undefined,
    durability: forms.indestructible,
    strength: forms.none,
    fuse: forms.none,
    criticalMass: forms.none,
  };

  function remove() {
    editor.edit(removeKind(draft, kind));
    toast(forms.kindRemoved(game.kindName(kind)));
    lens.focus();
  }
  return (
    <div className="stack kind-form" role="group" aria-label={game.kindName(kind)}>
      <p className="soft">{game.explainKind(kind, draft.kinds).join(' ')}</p>
      {errors.map((problem, index) => (
        <p key={index} className="notice bad" role="alert">
          {wordForForm(words, problem, draft.kinds).text}
        </p>
      ))}
      <div className="pairs">
        <Field label={forms.traits.name}>
          {(control) => (
            <input
              {...control}
              value={kind.name ?? ''}
              placeholder={game.kindName(kind)}
              maxLength={LIMITS.kindName}
              disabled={isFixed('name')}
              onChange={({ target }) => change({ name: target.value || null })}
            />
          )}
        </Field>
        <Field label={forms.traits.color}>
          {(control) => (
            <input
              {...control}
              type="color"
              value={kind.color ?? NEW_KIND_COLOUR}
              className={kind.color ? undefined : 'unset'}
              disabled={isFixed('color')}
              onChange={({ target }) => change({ color: target.value })}
            />
          )}
        </Field>
        {!isFixed('shape') && (
          <ShapeField kind={kind} kinds={draft.kinds} onChange={(shape) => change({ shape })} />
        )}
        <GlyphField
          value={kind.glyph}
          owner={kind.id}
          disabled={isFixed('glyph')}
          onChange={(glyph) => change({ glyph })}
        />
        <Field label={forms.traits.touch}>
          {(control) => (
            <select
              {...control}
              value={kind.touch}
              disabled={isFixed('touch')}
              onChange={({ target }) => change({ touch: target.value as Touch })}
            >
              {touches.map((touch) => (
                <option key={touch} value={touch}>
                  {forms.touches[touch]}
                </option>
              ))}
            </select>
          )}
        </Field>
        {(Object.keys(TRAIT_RANGES) as (keyof typeof TRAIT_RANGES)[]).map((trait) => (
          <NumberField
            key={trait}
            label={forms.traits[trait]}
            value={kind[trait]}
            range={TRAIT_RANGES[trait]}
            whenEmpty={whenEmpty[trait]}
            disabled={isFixed(trait)}
            onChange={(value) => change({ [trait]: value })}
          />
        ))}
        <label className="check">
          <input
            type="checkbox"
            checked={kind.chains}
            disabled={isFixed('chains')}
            onChange={({ target }) => change({ chains: target.checked })}
          />
          {forms.traits.chains}
        </label>
        {(['becomes', 'annihilates'] as const).map((trait) => (
          <Field key={trait} label={forms.traits[trait]}>
            {(control) => (
              <select
                {...control}
                value={kind[trait] ?? ''}
                disabled={isFixed(trait)}
                onChange={({ target }) => change({ [trait]: target.value || null })}
              >
                <option value="">{forms.nothing}</option>
                {draft.kinds
                  .filter(({ id }) => id !== FORBIDDEN_TARGET[trait])
                  .map((other) => (
                    <option key={other.id} value={other.id}>
                      {game.kindName(other)}
                    </option>
                  ))}
              </select>
            )}
          </Field>
        ))}
      </div>
      {standardKind(kind.id) ? (
        <Button
          icon={RotateCcw}
          label={forms.reset}
          aria-disabled={Object.keys(changedTraits(kind)).length === 0}
          onClick={() => editor.edit(resetKind(draft, kind))}
        />
      ) : (
        <Button icon={Trash2} label={forms.removeKind} onClick={remove} />
      )}
    </div>
  );
}
