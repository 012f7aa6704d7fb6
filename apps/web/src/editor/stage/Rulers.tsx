import type { Cell, Size } from '@critical-mass/core';
import { memo } from 'react';
import type { Camera } from '../../board/camera.ts';

const THICKNESS = 20;

interface RulerProps {
  axis: 'across' | 'down';
  cells: number;
  cell: number;
  /** Where the room starts along the ruler, and where its edge is beside it. */
  offset: number;
  edge: number;
  span: number;
  marked: number | null;
}

const Ruler = memo(function Ruler({ axis, cells, cell, offset, edge, span, marked }: RulerProps) {
  const every = cell >= 17 ? 1 : cell >= 9 ? 5 : 10;
  const [along, beside, length] = axis === 'across' ? ['left', 'top', 'width'] : ['top', 'left', 'height'];
  const numbers = Array.from({ length: cells }, (_, index) => index + 1).filter((number) => {
    const position = offset + (number - 0.5) * cell;
    return (number % every === 0 || number === 1 || number === marked) && position > 0 && position < span;
  });
  return (
    <div
      className={`ruler ${axis}`}
      aria-hidden
      style={{ [along]: offset, [beside]: Math.max(0, edge - THICKNESS), [length]: cells * cell }}
    >
      {numbers.map((number) => (
        <span
          key={number}
          className={number === marked ? 'marked' : undefined}
          style={{ [along]: (number - 0.5) * cell }}
        >
          {number}
        </span>
      ))}
    </div>
  );
});

/** They hug the room, and stay in view when its edge is panned away. */
export function Rulers({
  room,
  camera,
  viewport,
  cursor,
}: {
  room: Size;
  camera: Camera;
  viewport: Size;
  cursor: Cell | null;
}) {
  const { cell, left, top } = camera;
  return (
    <>
      <Ruler
        axis="across"
        cells={room.width}
        cell={cell}
        offset={left}
        edge={top}
        span={viewport.width}
        marked={cursor?.x ?? null}
      />
      <Ruler
        axis="down"
        cells={room.height}
        cell={cell}
        offset={top}
        edge={left}
        span={viewport.height}
        marked={cursor?.y ?? null}
      />
    </>
  );
}
