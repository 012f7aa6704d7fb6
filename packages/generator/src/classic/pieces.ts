import { distance, FLOOR, HOMER, type Cell } from '@critical-mass/core';
import { DONUT, MARS } from '../glyphs.ts';
import type { Building } from './building.ts';
import type { Random } from '@critical-mass/random';
import { cellsOf, EXIT, grown, type Box, type Sketch } from './sketch.ts';

/** The glyphs of two pieces that are meant to explode together. */
export type Charge = readonly [string, string];

export interface Stock {
  /** For the wall, in a divided building. */
  readonly wall: Charge | null;
  readonly door: Charge;
  readonly decoys: readonly string[];
}

export interface Charges {
  readonly wall: readonly Cell[];
  readonly door: readonly Cell[];
}

const LEAST_GAP = 4;
const LEAST_FROM_EXIT = 5;

/** Puts Homer and the loose pieces in, spread over the chambers. Null if one of them finds no place. */
export function placePieces(
  { sketch, home, beyond }: Building,
  stock: Stock,
  random: Random,
): Charges | null {
  const taken: Cell[] = [];
  const used = new Set<Box>();
  const place = (glyph: string, chambers: readonly Box[]): Cell[] => {
    const emptyFirst = random.shuffled(chambers).sort((a, b) => Number(used.has(a)) - Number(used.has(b)));
    for (const chamber of emptyFirst) {
      const free = cellsOf(chamber).filter(
        (cell) =>
          standsFree(sketch, cell) &&
          distance(cell, EXIT) >= LEAST_FROM_EXIT &&
          taken.every((other) => distance(cell, other) >= LEAST_GAP),
      );
      if (free.length === 0) continue;
      const cell = random.pick(free);
      sketch.put(cell, glyph);
      taken.push(cell);
      used.add(chamber);
      return [cell];
    }
    return [];
  };

  const everywhere = [...home, ...beyond];
  const wall = (stock.wall ?? []).flatMap((glyph) => place(glyph, home));
  const door = stock.door.flatMap((glyph) => place(glyph, stock.wall ? beyond : home));
  const homer = place(HOMER, home);
  if (homer.length === 0 || door.length < 2 || (stock.wall && wall.length < 2)) return null;

  const trimmings = [...Array<string>(random.between(1, 2)).fill(MARS), ...(random.oneIn(2) ? [DONUT] : [])];
  for (const glyph of [...stock.decoys, ...trimmings]) place(glyph, everywhere);
  return { wall, door };
}

function standsFree(sketch: Sketch, { x, y }: Cell): boolean {
  return cellsOf(grown({ x: [x, x], y: [y, y] }, 1)).every((cell) => sketch.at(cell) === FLOOR);
}
