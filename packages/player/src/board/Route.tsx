import type { Cell } from '@critical-mass/core';
import type { Trace } from '@critical-mass/solver/insight';
import { memo } from 'react';
import { Drawing } from './marks.tsx';

const through = (cells: readonly Cell[]) => `M${cells.map(({ x, y }) => `${x - 0.5} ${y - 0.5}`).join('L')}`;

function arrowHead(cells: readonly Cell[]): string {
  const [from, to] = cells.slice(-2);
  if (!from || !to) return '';
  const [dx, dy] = [(to.x - from.x) * 0.22, (to.y - from.y) * 0.22];
  return `M${to.x - 0.5 - dx - dy} ${to.y - 0.5 - dy - dx}l${dx + dy} ${dy + dx}l${dy - dx} ${dx - dy}`;
}

/** Homer's walk as a dotted line, each pushed piece's path as a solid one, and a ring for each drop. */
export const Route = memo(function Route({ trace: { walk, pushes, drops } }: { trace: Trace }) {
  const pushed = pushes.map((cells) => through(cells) + arrowHead(cells)).join('');
  const rings = drops.map(({ x, y }) => `M${x - 0.8} ${y - 0.5}a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0`).join('');
  return (
    <Drawing className="route">
      <path className="casing" d={through(walk) + arrowHead(walk) + pushed + rings} />
      <path className="pushes" d={pushed} />
      <path className="walk" d={through(walk)} />
      <path className="walk-end" d={arrowHead(walk)} />
      <path className="drops" d={rings} />
    </Drawing>
  );
});
