/** A place in the room: x is the column and y the row, both counted from 1. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, Cell> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function neighbour(cell: Cell, direction: Direction): Cell {
  const offset = OFFSETS[direction];
  return { x: cell.x + offset.x, y: cell.y + offset.y };
}

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isInside(size: Size, { x, y }: Cell): boolean {
  return x >= 1 && y >= 1 && x <= size.width && y <= size.height;
}

export function isOnBorder(size: Size, { x, y }: Cell): boolean {
  return x === 1 || y === 1 || x === size.width || y === size.height;
}

export function isCorner(size: Size, { x, y }: Cell): boolean {
  return (x === 1 || x === size.width) && (y === 1 || y === size.height);
}

/** A number that names the cell, and grows in reading order. */
export function cellIndex(size: Size, { x, y }: Cell): number {
  return (y - 1) * size.width + x - 1;
}

/** The cells of the room within `radius` of `centre`, in reading order. */
export function cellsWithin(size: Size, centre: Cell, radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = Math.max(1, centre.y - radius); y <= Math.min(size.height, centre.y + radius); y++) {
    const reach = radius - Math.abs(y - centre.y);
    for (let x = Math.max(1, centre.x - reach); x <= Math.min(size.width, centre.x + reach); x++) {
      cells.push({ x, y });
    }
  }
  return cells;
}

export function sizeOfRows(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function glyphAt(rows: readonly string[], { x, y }: Cell): string | undefined {
  return rows[y - 1]?.[x - 1];
}

/** The cells of a room drawn as text whose glyph passes the test, in reading order. */
export function findCells(rows: readonly string[], test: (glyph: string) => boolean): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((row, top) => {
    for (let left = 0; left < row.length; left++) {
      if (test(row.charAt(left))) cells.push({ x: left + 1, y: top + 1 });
    }
  });
  return cells;
}
