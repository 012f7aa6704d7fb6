export interface Cell {
  readonly x: number;
  readonly y: number;
}

export const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
export const OFFSET = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const isSame = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;

export const beside = ({ x, y }: Cell, direction: Direction): Cell => ({
  x: x + OFFSET[direction].x,
  y: y + OFFSET[direction].y,
});

/** The legs of the way between two points, the longer first. */
export function legs(from: Cell, to: Cell): { direction: Direction; length: number }[] {
  const across = { direction: to.x < from.x ? 'left' : 'right', length: Math.abs(to.x - from.x) } as const;
  const along = { direction: to.y < from.y ? 'up' : 'down', length: Math.abs(to.y - from.y) } as const;
  return [across, along].filter(({ length }) => length > 0).sort((a, b) => b.length - a.length);
}

/** Where to go for a tap. One behind the snake turns it to that side, and one on its head means nothing. */
export function towards(head: Cell, heading: Direction, tap: Cell): Direction | undefined {
  const ways = legs(head, tap).filter(({ length }) => length > 0.5);
  return (ways.find(({ direction }) => direction !== OPPOSITE[heading]) ?? ways[0])?.direction;
}
