import type { Cell, Size } from '@critical-mass/core';
import { memo } from 'react';
import type { Camera } from '@critical-mass/player/board/camera.ts';

const THICKNESS = 20;

interface Scale {
  axis: 'across' | 'down';
  cells: number;
  cell: number;
  /** Where the room starts along the ruler, and how much of the ruler is in view. */
  offset: number;
  span: number;
}

const shift = ({ axis, cell }: Scale, number: number) => ({
  transform: `translate${axis === 'across' ? 'X' : 'Y'}(${(number - 0.5) * cell}px)`,
});

const Numbers = memo(function Numbers(scale: Scale) {
  const { cells, cell, offset, span } = scale;
  const every = cell >= 17 ? 1 : cell >= 9 ? 5 : 10;
  const numbers = Array.from({ length: cells }, (_, index) => index + 1).filter((number) => {
    const position = offset + (number - 0.5) * cell;
    return (number % every === 0 || number === 1) && position > 0 && position < span;
  });
  const along = scale.axis === 'across' ? 'left' : 'top';
  return numbers.map((number) => (
    <span key={number} style={{ [along]: (number - 0.5) * cell }}>
      {number}
    </span>
  ));
});

function Ruler({ edge, marked, ...scale }: Scale & { edge: number; marked: number | undefined }) {
  const { axis, offset, cells, cell } = scale;
  const [along, beside, length] = axis === 'across' ? ['left', 'top', 'width'] : ['top', 'left', 'height'];
  return (
    <div
      className={`ruler ${axis}`}
      aria-hidden
      style={{ [along]: offset, [beside]: Math.max(0, edge - THICKNESS), [length]: cells * cell }}
    >
      <Numbers {...scale} />
      {marked && (
        <span className="marked" style={shift(scale, marked)}>
          {marked}
        </span>
      )}
    </div>
  );
}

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
        marked={cursor?.x}
      />
      <Ruler
        axis="down"
        cells={room.height}
        cell={cell}
        offset={top}
        edge={left}
        span={viewport.height}
        marked={cursor?.y}
      />
    </>
  );
}
