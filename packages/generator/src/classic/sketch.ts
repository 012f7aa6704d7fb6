import { cellIndex, DOOR, OUTER_WALL, type Cell, type Size } from '@critical-mass/core';
import { INNER_WALL } from '../glyphs.ts';

export const SIZE: Size = { width: 20, height: 20 };
export const EXIT: Cell = { x: 1, y: 10 };

/** A run of columns or rows, both ends included. */
export type Span = readonly [first: number, last: number];

export interface Box {
  readonly x: Span;
  readonly y: Span;
}

export const INTERIOR: Span = [2, 19];

export const lengthOf = ([first, last]: Span) => last - first + 1;

export function grown({ x, y }: Box, by: number): Box {
  return { x: [x[0] - by, x[1] + by], y: [y[0] - by, y[1] + by] };
}

export function holds({ x, y }: Box, cell: Cell): boolean {
  return cell.x >= x[0] && cell.x <= x[1] && cell.y >= y[0] && cell.y <= y[1];
}

export function cellsOf(box: Box): Cell[] {
  const cells: Cell[] = [];
  for (let y = box.y[0]; y <= box.y[1]; y++) for (let x = box.x[0]; x <= box.x[1]; x++) cells.push({ x, y });
  return cells;
}

/** A room being drawn. It starts as inner wall all through, and chambers are carved out of that. */
export class Sketch {
  private readonly glyphs = Array<string>(SIZE.width * SIZE.height).fill(OUTER_WALL);

  constructor() {
    this.fill({ x: INTERIOR, y: INTERIOR }, INNER_WALL);
    this.put(EXIT, DOOR);
  }

  at(cell: Cell): string | undefined {
    return this.glyphs[cellIndex(SIZE, cell)];
  }

  put(cell: Cell, glyph: string): void {
    this.glyphs[cellIndex(SIZE, cell)] = glyph;
  }

  fill(box: Box, glyph: string): void {
    for (const cell of cellsOf(box)) this.put(cell, glyph);
  }

  rows(): string[] {
    const { width, height } = SIZE;
    return Array.from({ length: height }, (_, top) =>
      this.glyphs.slice(top * width, (top + 1) * width).join(''),
    );
  }
}
