import { DOOR, HOMER, OUTER_WALL } from '@critical-mass/core';
import { BEER, CRATE, DONUT, INNER_WALL, JUPITER, SATURN } from '../glyphs.ts';
import type { Layout } from './layout.ts';

/** A set of cells is one number, with a bit for each cell in reading order. Thirty bits stay a small integer in every engine. */
export type Cells = number;
export const MOST_CELLS = 30;

export const first = (cells: Cells): Cells => cells & -cells;
export const butFirst = (cells: Cells): Cells => cells & (cells - 1);
const numberOf = (cell: Cells) => 31 - Math.clz32(cell);

/** Directions are numbered as in the core's `DIRECTIONS`. */
export const [DOWN, RIGHT] = [1, 3];
export const opposite = (direction: number) => direction ^ 1;

/** What never changes in a small room, as tables over the cells that are not outer wall. */
export class Chart {
  readonly all: Cells;
  readonly exit: Cells;
  readonly walls: Cells;
  readonly beers: Cells;
  readonly homer: Cells;
  readonly jupiters: Cells;
  readonly saturns: Cells;
  readonly crates: Cells;
  readonly donut: Cells;
  /** The cells from which a planet could be pushed to within its blast of the door, if nothing were in the way. */
  readonly live: Cells;
  private readonly sides: number[] = [];
  private readonly blasts: number[] = [];
  /** The cells that touch a set, for each value of each of its four bytes. */
  private readonly touching = new Int32Array(4 * 256);

  constructor({ width, glyphs }: Layout) {
    const places: number[] = [];
    const bits = glyphs.map((glyph, place) => (glyph === OUTER_WALL ? 0 : 1 << (places.push(place) - 1)));
    const holding = (glyph: string) =>
      bits.reduce((cells, bit, at) => (glyphs[at] === glyph ? cells | bit : cells), 0);
    const near = (place: number, across: number, down: number) => {
      const x = (place % width) + across;
      return x < 0 || x >= width || place + down * width < 0 ? 0 : (bits[place + down * width + across] ?? 0);
    };
    for (const [number, place] of places.entries()) {
      const sides = [near(place, 0, -1), near(place, 0, 1), near(place, -1, 0), near(place, 1, 0)];
      this.sides.push(...sides);
      let blast = 0;
      for (let down = -2; down <= 2; down++)
        for (let across = Math.abs(down) - 2; across <= 2 - Math.abs(down); across++)
          blast |= near(place, across, down);
      this.blasts.push(blast);
      const [table, bit, around] = [(number >> 3) << 8, 1 << (number & 7), sides.reduce((a, b) => a | b)];
      for (let byte = 0; byte < bit; byte++)
        this.touching[table + bit + byte] = (this.touching[table + byte] ?? 0) | around;
    }
    this.all = (1 << places.length) - 1;
    this.exit = holding(DOOR);
    this.walls = holding(INNER_WALL);
    this.beers = holding(BEER);
    this.homer = holding(HOMER);
    this.jupiters = holding(JUPITER);
    this.saturns = holding(SATURN);
    this.crates = holding(CRATE);
    this.donut = holding(DONUT);
    this.live = this.pulledFrom(this.blastOf(this.exit));
  }

  /** No cell, if an outer wall is there. */
  beside(cell: Cells, direction: number): Cells {
    return cell === 0 ? 0 : (this.sides[numberOf(cell) * 4 + direction] ?? 0);
  }

  around(cells: Cells): Cells {
    const { touching } = this;
    return (
      (touching[cells & 255] ?? 0) |
      (touching[256 + ((cells >> 8) & 255)] ?? 0) |
      (touching[512 + ((cells >> 16) & 255)] ?? 0) |
      (touching[768 + (cells >> 24)] ?? 0)
    );
  }

  /** These cells, and all that join them through `within`. */
  flood(from: Cells, within: Cells): Cells {
    let [cells, before] = [from, 0];
    while (cells !== before) {
      before = cells;
      cells |= this.around(cells) & within;
    }
    return cells;
  }

  /** What planets on these cells would hit. */
  blastOf(planets: Cells): Cells {
    let area = 0;
    for (let rest = planets; rest !== 0; rest = butFirst(rest))
      area |= this.blasts[numberOf(first(rest))] ?? 0;
    return area;
  }

  private pulledFrom(goals: Cells): Cells {
    let [cells, done] = [goals, 0];
    while (cells !== done) {
      const cell = first(cells & ~done);
      done |= cell;
      for (let direction = 0; direction < 4; direction++) {
        const from = this.beside(cell, direction);
        if (this.beside(from, direction) !== 0) cells |= from;
      }
    }
    return cells;
  }
}
