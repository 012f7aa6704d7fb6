import type { Cell, Size } from '@critical-mass/core';
import { clamp } from '@critical-mass/ui/clamp.ts';

export interface Rect extends Cell, Size {}

export function rectBetween(a: Cell, b: Cell): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function contains(rect: Rect, { x, y }: Cell): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function cellsOf({ x, y, width, height }: Rect): Cell[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

export const wholeOf = (size: Size): Rect => ({ x: 1, y: 1, width: size.width, height: size.height });

/** The room without its border. */
export const interiorOf = (size: Size): Rect => ({
  x: 2,
  y: 2,
  width: size.width - 2,
  height: size.height - 2,
});

export function nearestIn(rect: Rect, cell: Cell): Cell {
  return {
    x: clamp(cell.x, rect.x, rect.x + rect.width - 1),
    y: clamp(cell.y, rect.y, rect.y + rect.height - 1),
  };
}

/** The nearest cell on which a door may stand. */
export function nearestDoorway(size: Size, cell: Cell): Cell {
  const { x, y } = nearestIn(interiorOf(size), cell);
  const sides = [
    { away: cell.x - 1, x: 1, y },
    { away: size.width - cell.x, x: size.width, y },
    { away: cell.y - 1, x, y: 1 },
    { away: size.height - cell.y, x, y: size.height },
  ];
  const nearest = sides.reduce((best, side) => (side.away < best.away ? side : best));
  return { x: nearest.x, y: nearest.y };
}

/** The cells of a straight line, both ends included. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, done: number) =>
    Math.round(start + ((end - start) * done) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, done) => ({
    x: along(from.x, to.x, done),
    y: along(from.y, to.y, done),
  }));
}
