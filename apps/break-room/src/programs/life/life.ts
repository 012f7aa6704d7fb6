import { keyOf, TILE, type Plane, type Tile } from './plane.ts';

/** A pattern that spreads over more tiles than this would stall the page. */
export const MOST_TILES = 20_000;

const BLANK = new Int32Array(TILE);

/** The rows of a column of three tiles, from the last of the upper one to the first of the lower one. */
function gather(plane: Plane, x: number, y: number, into: Int32Array): void {
  into[0] = plane.get(keyOf(x, y - 1))?.rows[TILE - 1] ?? 0;
  into.set(plane.get(keyOf(x, y))?.rows ?? BLANK, 1);
  into[TILE + 1] = plane.get(keyOf(x, y + 1))?.rows[0] ?? 0;
}

const strip = () => new Int32Array(TILE + 2);
const [west, middle, east, ones, twos] = [strip(), strip(), strip(), strip(), strip()];

/** Counts the neighbours of 32 cells at once, with each binary digit of the counts in an integer of its own. */
function nextTile(plane: Plane, x: number, y: number): Tile | null {
  gather(plane, x - 1, y, west);
  gather(plane, x, y, middle);
  gather(plane, x + 1, y, east);
  for (let row = 0; row < TILE + 2; row++) {
    const self = middle[row] ?? 0;
    const left = (self << 1) | ((west[row] ?? 0) >>> 31);
    const right = (self >>> 1) | ((east[row] ?? 0) << 31);
    ones[row] = left ^ self ^ right;
    twos[row] = majority(left, self, right);
  }
  let rows: Int32Array | undefined;
  for (let row = 0; row < TILE; row++) {
    const [a, b, c] = [ones[row] ?? 0, ones[row + 1] ?? 0, ones[row + 2] ?? 0];
    const [d, e, f] = [twos[row] ?? 0, twos[row + 1] ?? 0, twos[row + 2] ?? 0];
    const one = a ^ b ^ c;
    const two = majority(a, b, c) ^ d ^ e ^ f;
    const four = majority(d, e, f) ^ (majority(a, b, c) & (d ^ e ^ f));
    // The count takes in the cell itself: three means life, and four means no change.
    const alive = (one & two & ~four) | (~one & ~two & four & (middle[row + 1] ?? 0));
    if (alive !== 0) (rows ??= new Int32Array(TILE))[row] = alive;
  }
  return rows ? { x, y, rows } : null;
}

const majority = (a: number, b: number, c: number) => (a & b) | (c & (a ^ b));

export function nextGeneration(plane: Plane): Plane {
  const next = new Map<number, Tile>();
  const tried = new Set<number>();
  function consider(x: number, y: number) {
    const key = keyOf(x, y);
    if (tried.has(key)) return;
    tried.add(key);
    const tile = nextTile(plane, x, y);
    if (tile) next.set(key, tile);
  }
  // A birth needs three neighbours, so a tile that touches life only at its corner has none.
  for (const { x, y, rows } of plane.values()) {
    const columns = rows.reduce((all, row) => all | row, 0);
    consider(x, y);
    if (rows[0]) consider(x, y - 1);
    if (rows[TILE - 1]) consider(x, y + 1);
    if (columns & 1) consider(x - 1, y);
    if (columns >>> 31) consider(x + 1, y);
  }
  return next;
}

export class Life {
  generation = 0;

  constructor(public plane: Plane) {}

  get isOver(): boolean {
    return this.plane.size === 0 || this.plane.size > MOST_TILES;
  }

  step(): void {
    this.plane = nextGeneration(this.plane);
    this.generation++;
  }
}
