import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import { pointOf, type Point } from '../../kit/Canvas.tsx';
import { cellOf, placeAt, zoomed, type Camera, type Size } from './camera.ts';
import { cellsBetween, isAlive, withCells, type Cell, type Plane } from './plane.ts';

export type Tool = 'draw' | 'move';

interface Options {
  readonly plane: Plane;
  readonly camera: Camera;
  readonly size: Size;
  readonly tool: Tool;
  readonly onCamera: (change: (camera: Camera) => Camera) => void;
  /** One stroke is one step to undo, so it says when it begins. */
  readonly onEdit: (plane: Plane, isNewStroke: boolean) => void;
}

/** A stroke draws or erases, by what its first cell was. Two fingers, or the second button, move and zoom. */
export function useGestures({
  plane,
  camera,
  size,
  tool,
  onCamera,
  onEdit,
}: Options): DOMAttributes<HTMLCanvasElement> {
  const pointers = useRef(new Map<number, Point>());
  const stroke = useRef<{ plane: Plane; last: Cell; isDrawing: boolean; hasBegun: boolean } | null>(null);
  const cellAt = (point: Point) => cellOf(placeAt(camera, size, point));

  function paintTo(cell: Cell) {
    const now = stroke.current;
    if (!now) return;
    const painted = withCells(now.hasBegun ? now.plane : plane, cellsBetween(now.last, cell), now.isDrawing);
    stroke.current = { ...now, plane: painted, last: cell, hasBegun: true };
    onEdit(painted, !now.hasBegun);
  }

  function moveView(from: Point, to: Point, other: Point | undefined) {
    const gapTo = (point: Point) =>
      other ? Math.max(Math.hypot(point.x - other.x, point.y - other.y), 1) : 1;
    const share = other ? 0.5 : 1;
    const middle = { x: (to.x + (other ?? to).x) / 2, y: (to.y + (other ?? to).y) / 2 };
    onCamera(({ x, y, scale }) => {
      const moved = {
        x: x - (share * (to.x - from.x)) / scale,
        y: y - (share * (to.y - from.y)) / scale,
        scale,
      };
      return zoomed(moved, gapTo(to) / gapTo(from), placeAt(moved, size, middle));
    });
  }

  function release({ pointerId }: PointerEvent) {
    pointers.current.delete(pointerId);
    stroke.current = null;
  }

  return {
    onPointerDown(event) {
      const point = pointOf(event, size.width);
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.current.set(event.pointerId, point);
      const last = cellAt(point);
      const draws = tool === 'draw' && event.button === 0 && pointers.current.size === 1;
      stroke.current = draws ? { plane, last, isDrawing: !isAlive(plane, last), hasBegun: false } : null;
      // A finger may be the first of two, so it paints once it leaves its cell, or lifts.
      if (event.pointerType !== 'touch') paintTo(last);
    },
    onPointerMove(event) {
      const from = pointers.current.get(event.pointerId);
      if (!from) return;
      const to = pointOf(event, size.width);
      pointers.current.set(event.pointerId, to);
      const cell = cellAt(to);
      if (!stroke.current)
        moveView(
          from,
          to,
          [...pointers.current.values()].find((point) => point !== to),
        );
      else if (cell.x !== stroke.current.last.x || cell.y !== stroke.current.last.y) paintTo(cell);
    },
    onPointerUp(event) {
      if (stroke.current && !stroke.current.hasBegun) paintTo(stroke.current.last);
      release(event);
    },
    onPointerCancel: release,
    onContextMenu: (event) => event.preventDefault(),
  };
}
