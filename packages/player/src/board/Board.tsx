import { sizeOfRows, type Size } from '@critical-mass/core';
import { memo, useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Tiles } from '../art/tiles.ts';
import { useTiles } from '../surroundings.ts';
import { paintArea, type Area, type Picture } from '../art/paint.ts';
import './board.css';
import { onDevicePixel, type Camera } from './camera.ts';
import { usePixelRatio } from '@critical-mass/ui/useViewport.ts';

/** The room is painted in squares of this many cells, so an edit or a move repaints only one or two. */
const PATCH = 8;

interface PatchProps {
  picture: Picture;
  area: Area;
  /** The area's glyphs and those around it, which decide how its walls join. */
  glyphs: string;
  cell: number;
  ratio: number;
  tiles: Tiles;
}

/** Whether a cell with the same glyph would be painted the same. */
function looksAlike(a: PatchProps, b: PatchProps): boolean {
  return (
    (['cell', 'ratio', 'tiles'] as const).every((key) => a[key] === b[key]) &&
    (['kinds', 'exits'] as const).every((key) => a.picture[key] === b.picture[key]) &&
    (['width', 'height'] as const).every((key) => a.area[key] === b.area[key])
  );
}

const Patch = memo(
  function Patch(props: PatchProps) {
    const { picture, area, cell, ratio, tiles } = props;
    const ref = useRef<HTMLCanvasElement>(null);
    const painted = useRef<PatchProps>(null);
    useLayoutEffect(() => {
      const context = ref.current?.getContext('2d', { alpha: false });
      const before = painted.current && looksAlike(painted.current, props) ? painted.current.picture : null;
      if (context) paintArea(context, picture, area, cell * ratio, tiles, { since: before });
      painted.current = props;
    });
    const snap = (cells: number) => onDevicePixel(cells * cell, ratio);
    const [left, top] = [snap(area.x - 1), snap(area.y - 1)];
    const [width, height] = [snap(area.x - 1 + area.width) - left, snap(area.y - 1 + area.height) - top];
    const style = { left, top, width, height };
    return (
      <canvas ref={ref} width={Math.round(width * ratio)} height={Math.round(height * ratio)} style={style} />
    );
  },
  (a, b) => a.glyphs === b.glyphs && a.picture.scorch === b.picture.scorch && looksAlike(a, b),
);

function visibleAreas(room: Size, { cell, left, top }: Camera, viewport: Size): Area[] {
  const starts = (cells: number, offset: number, span: number) =>
    Array.from({ length: Math.ceil(cells / PATCH) }, (_, index) => index * PATCH).filter(
      (first) => offset + (first + PATCH + 2) * cell > 0 && offset + (first - 2) * cell < span,
    );
  return starts(room.height, top, viewport.height).flatMap((down) =>
    starts(room.width, left, viewport.width).map((across) => ({
      x: across + 1,
      y: down + 1,
      width: Math.min(PATCH, room.width - across),
      height: Math.min(PATCH, room.height - down),
    })),
  );
}

function glyphsAround({ rows }: Picture, { x, y, width, height }: Area): string {
  const around = rows
    .slice(Math.max(0, y - 2), y + height)
    .map((row) => row.slice(Math.max(0, x - 2), x + width));
  return around.join('\n');
}

interface Props {
  picture: Picture;
  camera: Camera;
  viewport: Size;
  /** Whatever moves or marks cells, laid over the room. */
  children?: ReactNode;
}

export function Board({ picture, camera, viewport, children }: Props) {
  const tiles = useTiles();
  const ratio = usePixelRatio();
  const room = sizeOfRows(picture.rows);
  const { cell, left, top } = camera;
  const style = {
    '--cell': `${cell}px`,
    width: room.width * cell,
    height: room.height * cell,
    translate: `${onDevicePixel(left, ratio)}px ${onDevicePixel(top, ratio)}px`,
  } as CSSProperties;
  if (viewport.width === 0) return null;
  return (
    <div className="board" style={style} data-cell={cell} aria-hidden>
      {visibleAreas(room, camera, viewport).map((area) => (
        <Patch
          key={`${area.x},${area.y}`}
          glyphs={glyphsAround(picture, area)}
          {...{ picture, area, cell, ratio, tiles }}
        />
      ))}
      {children}
    </div>
  );
}
