import { itemAt, type Cell, type Game, type Item, type Size } from '@critical-mass/core';

/** The cost of what cannot be done. Sums of a few hundred still fit an Int32Array. */
export const NEVER = 1 << 22;

/** Numbers the cells as "spots", as the fast rules do, with a margin so that every cell has four neighbours. */
export class Board {
  readonly stride: number;
  readonly size: number;
  /** In the order of `DIRECTIONS`, so `side ^ 1` is the opposite of `side`. */
  readonly offsets: readonly number[];
  /** A rough count of the cells looked at, which stands in for a clock. */
  work = 0;
  private pausedAt = 0;

  constructor(readonly room: Size) {
    this.stride = room.width + 1;
    this.size = this.stride * (room.height + 2);
    this.offsets = [-this.stride, this.stride, -1, 1];
  }

  spotOf({ x, y }: Cell): number {
    return y * this.stride + x;
  }

  cellOf(spot: number): Cell {
    return { x: spot % this.stride, y: Math.floor(spot / this.stride) };
  }

  beside(spot: number, side: number): number {
    return spot + (this.offsets[side] ?? 0);
  }

  itemOn(game: Game, spot: number): Item | null {
    return itemAt(game, this.cellOf(spot));
  }

  apart(a: number, b: number): number {
    const { stride } = this;
    return Math.abs((a % stride) - (b % stride)) + Math.abs(Math.floor(a / stride) - Math.floor(b / stride));
  }

  forEachItem(game: Game, visit: (item: Item, spot: number) => void): void {
    this.spend(this.size);
    let first = 1;
    for (const row of game.grid) {
      first += this.stride;
      for (let left = 0; left < row.length; left++) {
        const item = row[left];
        if (item) visit(item, first + left);
      }
    }
  }

  spend(work: number): void {
    this.work += work;
  }

  /** True once for every few milliseconds' worth of work. */
  pauseIsDue(): boolean {
    if (this.work - this.pausedAt < 150_000) return false;
    this.pausedAt = this.work;
    return true;
  }
}

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Numbers from 0 up to 1, the same on every run. */
export function makeRandom(): () => number {
  let count = 0;
  return () => (mix(mix(mix(1, ++count), 0x51ed27), 0x2c1b3c) >>> 0) / 2 ** 32;
}

export function pick<T>(choices: readonly T[], random: () => number): T | undefined {
  return choices[Math.floor(random() * choices.length)];
}

export function cheapest<T>(choices: Iterable<T>, costOf: (choice: T) => number): T | undefined {
  let best: T | undefined;
  let least = NEVER;
  for (const choice of choices) {
    const cost = costOf(choice);
    if (cost < least) [best, least] = [choice, cost];
  }
  return best;
}
