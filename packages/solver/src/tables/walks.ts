import type { Board } from '../engine/board.ts';
import type { Floor } from '../engine/floor.ts';
import { NEVER } from './distances.ts';

/** The cells that Homer can walk to over bare floor, nearest first. */
export class Walks {
  readonly cells: Int16Array;
  count = 0;
  private readonly steps: Int16Array;

  constructor(private readonly floor: Floor) {
    this.cells = new Int16Array(floor.size);
    this.steps = new Int16Array(floor.size);
  }

  /** -1 for a cell that was not reached. */
  stepsTo(cell: number): number {
    return this.steps[cell] ?? -1;
  }

  explore({ codes, homer }: Board, mostSteps: number): void {
    const { cells, steps } = this;
    const { offsets, isExit } = this.floor;
    steps.fill(-1);
    steps[homer] = 0;
    cells[0] = homer;
    let count = 1;
    for (let index = 0; index < count; index++) {
      const cell = cells[index] ?? 0;
      const further = (steps[cell] ?? 0) + 1;
      if (further > mostSteps) break;
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + (offsets[direction] ?? 0);
        if (codes[next] !== 0 || steps[next] !== -1 || isExit[next] === 1) continue;
        steps[next] = further;
        cells[count++] = next;
      }
    }
    this.count = count;
  }

  /** The directions of a shortest walk. */
  pathTo(cell: number): number[] {
    const { offsets } = this.floor;
    const path: number[] = [];
    for (let at = cell, left = this.stepsTo(cell); left > 0; left--) {
      const direction = offsets.findIndex((offset) => this.stepsTo(at - offset) === left - 1);
      path.push(direction);
      at -= offsets[direction] ?? 0;
    }
    return path.reverse();
  }
}

/** A first-in, first-out queue that holds each number at most once. On grids it beats a heap for shortest paths. */
export class WorkList {
  private readonly ring: Int16Array;
  private readonly isListed: Uint8Array;
  private head = 0;
  private tail = 0;

  constructor(size: number) {
    this.ring = new Int16Array(size + 1);
    this.isListed = new Uint8Array(size);
  }

  add(value: number): void {
    if (this.isListed[value] === 1) return;
    this.isListed[value] = 1;
    this.ring[this.tail++] = value;
    if (this.tail === this.ring.length) this.tail = 0;
  }

  /** -1 when it is empty. */
  take(): number {
    if (this.head === this.tail) return -1;
    const value = this.ring[this.head++] ?? 0;
    if (this.head === this.ring.length) this.head = 0;
    this.isListed[value] = 0;
    return value;
  }
}

/** The cheapest walks from one cell, where entering a cell costs a step and its toll. */
export class TolledWalks {
  readonly costs: Int32Array;
  /** The cell before each on its cheapest walk; 0 for the source. */
  readonly previous: Int16Array;

  constructor(
    private readonly floor: Floor,
    private readonly work: WorkList,
  ) {
    this.costs = new Int32Array(floor.size);
    this.previous = new Int16Array(floor.size);
  }

  explore(tolls: Int32Array, source: number): this {
    const { costs, previous, work } = this;
    const { offsets, isExit, world } = this.floor;
    costs.fill(NEVER);
    costs[source] = previous[source] = 0;
    for (let cell = source; cell >= 0; cell = work.take()) {
      const onward = (costs[cell] ?? 0) + world.rules.stepTime;
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + (offsets[direction] ?? 0);
        const cost = onward + (tolls[next] ?? NEVER);
        if (cost >= (costs[next] ?? 0)) continue;
        costs[next] = cost;
        previous[next] = cell;
        if (isExit[next] === 0) work.add(next);
      }
    }
    return this;
  }
}
