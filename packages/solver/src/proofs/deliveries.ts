import type { Floor } from '../engine/floor.ts';
import { BucketQueue } from '../search/exact/bucket-queue.ts';
import { NEVER, numbered, type Ground } from '../tables/distances.ts';
import { strengthOf, type Physics } from './physics.ts';

/** Each table has an entry for every two cells, so they are only for small rooms. */
const MOST_TABLE_CELLS = 110;

/**
 * The least time in which Homer could push an item into the blast of a lit donut, without picking the donut up, in a
 * room that holds nothing else but walls that never fall.
 */
export class Deliveries {
  private readonly cells: readonly number[];
  private readonly places: Int32Array;
  /** By the seconds of a push, and then by the donut's cell. */
  private readonly tables: Int32Array[][] = [];

  constructor(
    private readonly floor: Floor,
    private readonly physics: Physics,
    private readonly ground: Ground,
  ) {
    ({ cells: this.cells, places: this.places } = numbered(floor, ground));
  }

  /** For an item that is outside the blast, and takes `push` seconds to move a cell. */
  seconds(donut: number, item: number, homer: number, push: number): number {
    const { floor, physics } = this;
    if (this.cells.length > MOST_TABLE_CELLS) {
      const pushes = floor.distance(item, donut) - strengthOf(physics.donut);
      return (floor.distance(homer, item) - 1) * physics.step + pushes * push;
    }
    const table = ((this.tables[push] ??= [])[donut] ??= this.tabulate(donut, push));
    return table[this.entryOf(item, homer)] ?? NEVER;
  }

  /** Pulls the item out of the blast, for as long as a fuse lasts. */
  private tabulate(donut: number, push: number): Int32Array {
    const { floor, physics, ground, cells } = this;
    const table = new Int32Array(cells.length ** 2).fill(NEVER);
    const queue = new BucketQueue();
    const reach = (item: number, homer: number, seconds: number) => {
      if (ground[item] !== 1 || ground[homer] !== 1 || item === homer || item === donut) return;
      const entry = this.entryOf(item, homer);
      if (seconds >= (table[entry] ?? 0) || seconds > (physics.donut.fuse ?? 0)) return;
      table[entry] = seconds;
      // He may start on the donut, but never steps onto it.
      if (homer !== donut) queue.add(entry, seconds);
    };
    for (const item of floor.cellsWithin(donut, strengthOf(physics.donut))) {
      for (const homer of cells) reach(item, homer, 0);
    }
    for (let entry; (entry = queue.take()) !== undefined;) {
      const seconds = queue.priority;
      if (table[entry] !== seconds) continue;
      const item = cells[Math.floor(entry / cells.length)] ?? 0;
      const homer = cells[entry % cells.length] ?? 0;
      for (const offset of floor.offsets) {
        reach(item, homer - offset, seconds + physics.step);
        if (homer + offset === item) reach(homer, homer - offset, seconds + push);
      }
    }
    return table;
  }

  private entryOf(item: number, homer: number): number {
    return (this.places[item] ?? 0) * this.cells.length + (this.places[homer] ?? 0);
  }
}
