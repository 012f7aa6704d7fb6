import type { Floor } from '../engine/floor.ts';
import { NEVER, type Ground } from '../tables/distances.ts';

/** The fewest pushes that make two pieces touch, for every two cells of a small room. */
export class Meetings {
  private readonly table: Int32Array;
  private readonly size: number;

  constructor(floor: Floor, ground: Ground) {
    const { size, offsets } = floor;
    const table = new Int32Array(size * size).fill(NEVER);
    const reached: [number, number][] = [];
    const reach = (a: number, b: number, pushes: number) => {
      if (ground[a] !== 1 || ground[b] !== 1 || a === b || table[a * size + b] !== NEVER) return;
      table[a * size + b] = table[b * size + a] = pushes;
      reached.push([a, b]);
    };
    for (const cell of floor.cells) for (const offset of offsets) reach(cell, cell + offset, 0);
    for (const [a, b] of reached) {
      const pushes = (table[a * size + b] ?? 0) + 1;
      for (const back of offsets) {
        if (ground[a + 2 * back] === 1) reach(a + back, b, pushes);
        if (ground[b + 2 * back] === 1) reach(a, b + back, pushes);
      }
    }
    this.table = table;
    this.size = size;
  }

  pushes(a: number, b: number): number {
    return this.table[a * this.size + b] ?? NEVER;
  }
}
