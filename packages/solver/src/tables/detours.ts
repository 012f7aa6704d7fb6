import type { Floor } from '../engine/floor.ts';
import { NEVER, type Ground } from './distances.ts';

/** A longer way round a piece than this many cells' search finds is taken for none. */
const MOST_CELLS = 500;
const UNKNOWN = -1;

/** How far Homer walks from one side of a piece to another, with only the walls in his way. Worked out on demand. */
export class Detours {
  private readonly table: Int32Array;

  constructor(
    private readonly floor: Floor,
    private readonly ground: Ground,
  ) {
    this.table = new Int32Array(floor.size * 16).fill(UNKNOWN);
  }

  /** A side is named by the direction in which he would push from it. */
  steps(cell: number, from: number, to: number): number {
    const row = (cell * 4 + from) * 4;
    if (this.table[row] === UNKNOWN) this.explore(cell, from, row);
    return this.table[row + to] ?? NEVER;
  }

  private explore(piece: number, from: number, row: number): void {
    const { ground, table } = this;
    const { offsets } = this.floor;
    const steps = new Map([[piece - (offsets[from] ?? 0), 0]]);
    let missing = offsets.filter((offset) => ground[piece - offset] === 1).length;
    for (const [cell, count] of steps) {
      if (offsets.includes(piece - cell)) missing--;
      if (missing <= 0 || steps.size > MOST_CELLS) break;
      for (const offset of offsets) {
        const next = cell + offset;
        if (ground[next] === 1 && next !== piece && !steps.has(next)) steps.set(next, count + 1);
      }
    }
    offsets.forEach((offset, to) => (table[row + to] = steps.get(piece - offset) ?? NEVER));
  }
}
