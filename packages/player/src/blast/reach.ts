import { cellIndex, isInside, type Blast, type Cell, type Size } from '@critical-mass/core';

export type Source = Pick<Blast, 'cell' | 'strength'>;

/** For each cell of a room: 0 if no blast reaches it, 1 on the rim of one, and one more for each step inwards. */
export type Depths = (cell: Cell) => number;

/** A distance transform in two sweeps, which costs the same for one donut as for thousands of any strength. */
export function depthsOf(room: Size, blasts: readonly Source[]): Depths {
  const { width } = room;
  const depths = new Uint8Array(width * room.height);
  const raise = (index: number, depth: number) => {
    if (depth > (depths[index] ?? 0)) depths[index] = depth;
  };
  const spread = (from: number, to: number) => raise(to, (depths[from] ?? 0) - 1);
  for (const { cell, strength } of blasts) raise(cellIndex(room, cell), strength + 1);
  for (let index = 1; index < depths.length; index++) {
    if (index % width > 0) spread(index - 1, index);
    if (index >= width) spread(index - width, index);
  }
  for (let index = depths.length - 1; index > 0; index--) {
    if (index % width > 0) spread(index, index - 1);
    if (index >= width) spread(index, index - width);
  }
  return (cell) => (isInside(room, cell) ? (depths[cellIndex(room, cell)] ?? 0) : 0);
}

/** The cells that blasts reach, in reading order. */
export function cellsReached({ width, height }: Size, depthAt: Depths): Cell[] {
  const cells: Cell[] = [];
  for (let y = 1; y <= height; y++) {
    for (let x = 1; x <= width; x++) if (depthAt({ x, y }) > 0) cells.push({ x, y });
  }
  return cells;
}
