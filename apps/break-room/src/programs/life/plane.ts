/** The side of a tile. Each of its rows is one integer, with the leftmost cell in the lowest bit. */
export const TILE = 32;

export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` count tiles. */
export interface Tile extends Cell {
  readonly rows: Int32Array;
}

/** Only the tiles with a live cell. A plane is never changed, so an old one is its own undo. */
export type Plane = ReadonlyMap<number, Tile>;

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Unique for a thousand million cells in each direction, which a glider would take years to cross. */
export const keyOf = (x: number, y: number): number => x * 2 ** 26 + y;

export const EMPTY: Plane = new Map();

export function isAlive(plane: Plane, { x, y }: Cell): boolean {
  return (((plane.get(keyOf(x >> 5, y >> 5))?.rows[y & 31] ?? 0) >>> (x & 31)) & 1) === 1;
}

export function withCells(plane: Plane, cells: Iterable<Cell>, areAlive = true): Plane {
  const next = new Map(plane);
  for (const { x, y } of cells) {
    const key = keyOf(x >> 5, y >> 5);
    let tile = next.get(key);
    if (!tile || tile === plane.get(key)) {
      tile = { x: x >> 5, y: y >> 5, rows: tile?.rows.slice() ?? new Int32Array(TILE) };
      next.set(key, tile);
    }
    const row = tile.rows[y & 31] ?? 0;
    tile.rows[y & 31] = areAlive ? row | (1 << (x & 31)) : row & ~(1 << (x & 31));
  }
  if (!areAlive) for (const [key, { rows }] of next) if (!rows.some(Boolean)) next.delete(key);
  return next;
}

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

export function eachCell(tile: Tile, visit: (x: number, y: number) => void): void {
  tile.rows.forEach((row, down) => {
    for (let bits = row; bits !== 0; bits &= bits - 1)
      visit(tile.x * TILE + lowestBit(bits), tile.y * TILE + down);
  });
}

export function populationOf(plane: Plane): number {
  let count = 0;
  for (const { rows } of plane.values())
    for (const row of rows) for (let bits = row; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** The outermost live cells, or null for an empty plane. */
export function boundsOf(plane: Plane): Bounds | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, rows } of plane.values()) {
    const columns = rows.reduce((all, row) => all | row, 0);
    left = Math.min(left, x * TILE + lowestBit(columns));
    right = Math.max(right, x * TILE + 31 - Math.clz32(columns));
    top = Math.min(top, y * TILE + rows.findIndex(Boolean));
    bottom = Math.max(bottom, y * TILE + rows.findLastIndex(Boolean));
  }
  return plane.size > 0 ? { left, top, right, bottom } : null;
}

/** The cells of a straight stroke, so that a fast pointer leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * step) / steps),
    y: from.y + Math.round(((to.y - from.y) * step) / steps),
  }));
}
