import type { Cell } from '@critical-mass/core';
import { useId } from 'react';
import { Drawing } from '../board/marks.tsx';
import { outlineOf } from './outline.ts';

/** Fire on exactly these cells. Its rims are strokes, of which the outer halves are cut off. */
export function Sheet({ cells }: { cells: readonly Cell[] }) {
  const id = useId();
  const outline = outlineOf(cells);
  return (
    <Drawing className="fire">
      <clipPath id={id}>
        <path d={outline} />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        <path className="body" d={outline} />
        <path className="rim" d={outline} />
      </g>
    </Drawing>
  );
}
