import { BucketQueue } from '../search/exact/bucket-queue.ts';
import type { Floor } from '../engine/floor.ts';
import { NEVER, numbered, pushesToExit, stepsTo, type Ground } from '../tables/distances.ts';
import { strengthOf, type Physics } from './physics.ts';

/** The table has an entry for every three cells, so it is only for small rooms. */
const MOST_TABLE_CELLS = 110;
const ENTRIES_BETWEEN_PAUSES = 8192;

/**
 * The least time in which Homer could blow a door with two given pieces and leave, in a room that
 * holds nothing else but walls. Any mass that breaks a door has such a pair: the piece near the
 * door, and the neighbour with which it lit.
 */
export class PairCosts {
  /** Pushes to where a piece breaks a door, could light one that does, and could be a third with them. */
  readonly toDoor: Int32Array;
  readonly toPartner: Int32Array;
  readonly toThird: Int32Array;
  /** The least time from the last push to the escape. */
  readonly finish: number;
  private readonly places: Int32Array;
  private readonly cells: readonly number[];
  private table: Int32Array | undefined;

  constructor(
    private readonly floor: Floor,
    private readonly physics: Physics,
    private readonly ground: Ground,
    private readonly lightsMidPush: boolean,
  ) {
    this.toDoor = pushesToExit(floor, ground, physics.radius);
    this.toPartner = pushesToExit(floor, ground, physics.radius + (lightsMidPush ? 2 : 1));
    this.toThird = pushesToExit(floor, ground, physics.radius + 2);
    this.finish = 1 + (lightsMidPush ? 0 : physics.fuse);
    ({ cells: this.cells, places: this.places } = numbered(floor, ground));
  }

  seconds(a: number, b: number, homer: number): number {
    const { floor, physics, toDoor, toPartner } = this;
    if (this.table) return this.table[this.entryOf(a, b, homer)] ?? NEVER;
    const pushes = Math.min((toDoor[a] ?? 0) + (toPartner[b] ?? 0), (toDoor[b] ?? 0) + (toPartner[a] ?? 0));
    if (pushes >= NEVER) return NEVER;
    const steps = pushes > 0 ? Math.min(floor.distance(homer, a), floor.distance(homer, b)) - 1 : 0;
    return pushes * physics.push + steps * physics.step + this.finish;
  }

  /** Replaces the rough count of pushes by exact costs, found by pulling the pair away from the door. */
  *tabulate(): Generator<null, void> {
    const { floor, physics, ground, cells } = this;
    const count = cells.length;
    if (this.lightsMidPush || count > MOST_TABLE_CELLS) return;
    const table = new Int32Array(count ** 3).fill(NEVER);
    const queue = new BucketQueue();
    const reach = (a: number, b: number, homer: number, seconds: number) => {
      if (ground[homer] !== 1 || homer === a || homer === b) return;
      const entry = this.entryOf(a, b, homer);
      if (seconds >= (table[entry] ?? 0)) return;
      table[entry] = table[this.entryOf(b, a, homer)] = seconds;
      queue.add(entry, seconds);
    };

    const apart = stepsTo(floor, floor.inside, floor.exits);
    const deadly = Math.min(...physics.breakers.map(strengthOf));
    for (const a of cells.filter((cell) => this.toDoor[cell] === 0)) {
      const shelters = cells.filter((cell) => floor.distance(cell, a) > deadly);
      if (shelters.length === 0) continue;
      const steps = Math.min(...shelters.map((cell) => apart[cell] ?? 0));
      for (const b of floor.offsets.map((offset) => a + offset).filter((cell) => ground[cell] === 1)) {
        for (const homer of cells) reach(a, b, homer, this.finish + (steps - 1) * physics.step);
      }
    }

    for (let taken = 1, entry; (entry = queue.take()) !== undefined; taken++) {
      if (taken % ENTRIES_BETWEEN_PAUSES === 0) yield null;
      const seconds = queue.priority;
      if (table[entry] !== seconds) continue;
      const a = cells[Math.floor(entry / count / count)] ?? 0;
      const b = cells[Math.floor(entry / count) % count] ?? 0;
      const homer = cells[entry % count] ?? 0;
      for (const offset of floor.offsets) {
        reach(a, b, homer - offset, seconds + physics.step);
        if (homer + offset === a) reach(homer, b, homer - offset, seconds + physics.push);
        if (homer + offset === b) reach(a, homer, homer - offset, seconds + physics.push);
      }
    }
    this.table = table;
  }

  private entryOf(a: number, b: number, homer: number): number {
    const { places } = this;
    const count = this.cells.length;
    return ((places[a] ?? 0) * count + (places[b] ?? 0)) * count + (places[homer] ?? 0);
  }
}
