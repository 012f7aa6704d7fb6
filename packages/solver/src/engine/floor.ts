import type { Cell, World } from '@critical-mass/core';
import type { EventPattern } from '@critical-mass/level';
import { Traits } from './traits.ts';

/** The room's cells as numbers. A margin surrounds them, so a neighbour is always one addition away. */
export class Floor {
  /** A multiple of four, so that a byte for each cell can be read as whole words. */
  readonly size: number;
  /** In the order of the core's `DIRECTIONS`. */
  readonly offsets: readonly number[];
  readonly stride: number;
  readonly cells: number[] = [];
  readonly exits: number[] = [];
  readonly inside: Uint8Array;
  readonly isExit: Uint8Array;
  readonly traits: Traits;
  private readonly columns: Uint8Array;
  private readonly rows: Uint8Array;

  constructor(
    readonly world: World,
    without: readonly EventPattern[] = [],
  ) {
    const { width, height } = world;
    this.stride = width + 1;
    this.size = Math.ceil(((height + 2) * this.stride) / 4) * 4;
    this.offsets = [-this.stride, this.stride, -1, 1];
    this.traits = new Traits(world, without);
    this.inside = new Uint8Array(this.size);
    this.isExit = new Uint8Array(this.size);
    this.columns = new Uint8Array(this.size);
    this.rows = new Uint8Array(this.size);
    for (let y = 1; y <= height; y++) {
      for (let x = 1; x <= width; x++) {
        const cell = this.indexOf({ x, y });
        if (world.exits.has(this.cells.length)) this.exits.push(cell);
        this.cells.push(cell);
        this.inside[cell] = 1;
        this.columns[cell] = x;
        this.rows[cell] = y;
      }
    }
    for (const exit of this.exits) this.isExit[exit] = 1;
  }

  indexOf({ x, y }: Cell): number {
    return y * this.stride + x;
  }

  cellOf(index: number): Cell {
    return { x: this.columns[index] ?? 0, y: this.rows[index] ?? 0 };
  }

  distance(a: number, b: number): number {
    const { columns, rows } = this;
    return Math.abs((columns[a] ?? 0) - (columns[b] ?? 0)) + Math.abs((rows[a] ?? 0) - (rows[b] ?? 0));
  }

  cellsWithin(centre: number, radius: number): number[] {
    const found: number[] = [];
    const { width, height } = this.world;
    const [x, y] = [this.columns[centre] ?? 0, this.rows[centre] ?? 0];
    for (let row = Math.max(1, y - radius); row <= Math.min(height, y + radius); row++) {
      const reach = radius - Math.abs(row - y);
      const last = row * this.stride + Math.min(width, x + reach);
      for (let cell = row * this.stride + Math.max(1, x - reach); cell <= last; cell++) found.push(cell);
    }
    return found;
  }
}

/** More than the index of any cell of the largest room. */
const CELLS = 4352;

// An item as one number: the seconds left on its fuse, its cell, and 7 bits of code.
export const packItem = (cell: number, code: number, left = 0) => ((left * CELLS + cell) << 7) | code;
export const cellOfItem = (item: number) => (item >> 7) % CELLS;
export const codeOfItem = (item: number) => item & 0x7f;
export const fuseOfItem = (item: number) => ((item >> 7) / CELLS) | 0;
