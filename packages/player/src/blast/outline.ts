import type { Cell } from '@critical-mass/core';

/** In cells. */
const CORNER = 0.3;

/** Clockwise from the top: a side's direction, and its first corner as an offset from the cell's top left one. */
const SIDES = [
  { dx: 1, dy: 0, left: 0, top: 0 },
  { dx: 0, dy: 1, left: 1, top: 0 },
  { dx: -1, dy: 0, left: 1, top: 1 },
  { dx: 0, dy: -1, left: 0, top: 1 },
] as const;

const keyOf = (x: number, y: number) => y * 256 + x;

/** An SVG path round exactly these cells, in units of one cell. Its outer corners are rounded off. */
export function outlineOf(cells: readonly Cell[]): string {
  const members = new Set(cells.map(({ x, y }) => keyOf(x, y)));
  const has = (x: number, y: number) => members.has(keyOf(x, y));
  const walked = new Set<number>();

  /** Follows the edge with the cells on its right, from one side of one cell until it comes back there. */
  function loopFrom({ x, y }: Cell, firstSide: number): string {
    const steps: string[] = [];
    for (let side = firstSide; !walked.has(keyOf(x, y) * 4 + side);) {
      walked.add(keyOf(x, y) * 4 + side);
      const { dx, dy, left, top } = SIDES[side] ?? SIDES[0];
      const [endX, endY] = [x - 1 + left + dx, y - 1 + top + dy];
      if (!has(x + dx, y + dy)) {
        steps.push(
          `${endX - dx * CORNER} ${endY - dy * CORNER}Q${endX} ${endY} ${endX - dy * CORNER} ${endY + dx * CORNER}`,
        );
        side = (side + 1) % 4;
      } else if (has(x + dx + dy, y + dy - dx)) {
        steps.push(`${endX} ${endY}`);
        [x, y, side] = [x + dx + dy, y + dy - dx, (side + 3) % 4];
      } else [x, y] = [x + dx, y + dy];
    }
    return steps.length > 0 ? `M${steps.join('L')}z` : '';
  }

  // Every loop, round a hole too, has a cell with nothing above it.
  return cells.map((cell) => (has(cell.x, cell.y - 1) ? '' : loopFrom(cell, 0))).join('');
}
