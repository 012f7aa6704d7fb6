import type { Kind } from '@critical-mass/core';
import { KIND_SHAPES, type KindShape } from '@critical-mass/level';
import { DRAWINGS } from '@critical-mass/player/art/kind-shapes.ts';
import { NEW_KIND_COLOUR, ownSprites } from '@critical-mass/player/art/own-sprites.ts';
import { SpriteImage } from '@critical-mass/player/art/SpriteImage.tsx';
import { useId } from 'react';
import { useWords } from '../../words/workshop.ts';

interface Props {
  kind: Kind;
  kinds: readonly Kind[];
  onChange: (shape: KindShape) => void;
}

/** Chooses a new kind's shape by its picture. Until one is chosen, the one that the room shows is ticked. */
export function ShapeField({ kind, kinds, onChange }: Props) {
  const { forms } = useWords();
  const group = useId();
  const shown = ownSprites(kinds).get(kind.id)?.shape;
  return (
    <fieldset className="shapes">
      <legend>{forms.traits.shape}</legend>
      {KIND_SHAPES.map((shape) => (
        <label key={shape} title={forms.shapes[shape]}>
          <input
            type="radio"
            name={group}
            aria-label={forms.shapes[shape]}
            checked={shape === shown}
            onChange={() => onChange(shape)}
          />
          <SpriteImage sprite={{ shapes: DRAWINGS[shape](kind.color ?? NEW_KIND_COLOUR) }} size={34} />
        </label>
      ))}
    </fieldset>
  );
}
