import { cellsWithin, type Frame, type Kind } from '@critical-mass/core';
import { memo, useId } from 'react';
import { KindImage } from '../art/SpriteImage.tsx';
import { At, Drawing } from '../board/marks.tsx';
import './killing-blast.css';
import { outlineOf } from './outline.ts';

/** In cells. */
const STRIPE = 0.28;

/** The blast that killed Homer, if one did: its cells striped, and the piece that gave it where it stood. */
export const KillingBlast = memo(function KillingBlast({
  frame,
  kinds,
}: {
  frame: Frame;
  kinds: readonly Kind[];
}) {
  const id = useId();
  const blast = frame.events.find((event) => event.type === 'killed')?.by;
  if (!blast) return null;
  const outline = outlineOf(cellsWithin(frame.game.world, blast.cell, blast.strength));
  return (
    <>
      <Drawing className="killing-blast">
        <pattern
          id={id}
          width={STRIPE}
          height={STRIPE}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect width={STRIPE} height={STRIPE} />
          <rect className="stripe" width={STRIPE / 3} height={STRIPE} />
        </pattern>
        <path className="casing" d={outline} fill={`url(#${id})`} />
        <path className="edge" d={outline} />
      </Drawing>
      <At cell={blast.cell} className="killer">
        <KindImage kind={blast.item.kind} kinds={kinds} />
      </At>
    </>
  );
});
