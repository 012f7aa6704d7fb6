import { clamp } from '@critical-mass/ui/clamp.ts';

export interface Vector {
  readonly x: number;
  readonly y: number;
}

export interface Disc {
  x: number;
  y: number;
  vx: number;
  vy: number;
  readonly radius: number;
  readonly mass: number;
}

/** A line segment without thickness, solid from both sides and at its ends. */
export interface Wall {
  readonly from: Vector;
  readonly to: Vector;
}

/** Several times faster than Math.hypot. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Vector, b: Vector): number => lengthOf(b.x - a.x, b.y - a.y);

/** The walls that join these points, in order. Repeat the first point to close the shape. */
export function wallsThrough(points: readonly Vector[]): Wall[] {
  return points.flatMap((from, index) => {
    const to = points[index + 1];
    return to ? [{ from, to }] : [];
  });
}

export function nearestOn({ from, to }: Wall, point: Vector): Vector {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return { x: from.x + share * dx, y: from.y + share * dy };
}

const sideOf = (from: Vector, to: Vector, point: Vector) =>
  Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));

/** Whether the straight path from `start` to `end` passes through the wall, or ends on it. */
export function crosses({ from, to }: Wall, start: Vector, end: Vector): boolean {
  return (
    sideOf(from, to, start) !== sideOf(from, to, end) && sideOf(start, end, from) !== sideOf(start, end, to)
  );
}
