import { distance, OUTER_WALL, type Cell } from '@critical-mass/core';
import type { Random } from '@critical-mass/random';
import { BEER, CRATE, INNER_WALL } from '../glyphs.ts';
import { cellsOf, lengthOf, type Box, type Sketch } from './sketch.ts';

/** A cell's distances from the nearest end and the nearest side, so every pattern is symmetric. */
interface Spot {
  readonly fromEnd: number;
  readonly fromSide: number;
  /** The same two distances for the middle of the chamber. */
  readonly middle: { readonly fromEnd: number; readonly fromSide: number };
}

interface Pattern {
  readonly glyph: string;
  /** The least length and breadth of a chamber that it suits. */
  readonly needs: readonly [number, number];
  readonly covers: (spot: Spot) => boolean;
  /** True if it goes in one chamber only. */
  readonly isSingle?: boolean;
}

const corners = ({ fromEnd, fromSide }: Spot) => fromEnd + fromSide === 0;
const deepCorners = ({ fromEnd, fromSide }: Spot) => fromEnd + fromSide <= 1;
const centre = ({ fromEnd, fromSide, middle }: Spot) =>
  fromEnd === middle.fromEnd && fromSide === middle.fromSide;
const pillars = ({ fromEnd, fromSide }: Spot) => fromEnd % 3 === 1 && fromSide === 1;
const shelves = ({ fromEnd }: Spot) => fromEnd === 0;
const island = ({ fromEnd, fromSide, middle }: Spot) =>
  fromEnd >= Math.max(3, middle.fromEnd - 2) && fromSide === middle.fromSide;

const STRUCTURES: readonly Pattern[] = [
  { glyph: INNER_WALL, needs: [6, 6], covers: pillars },
  { glyph: INNER_WALL, needs: [10, 5], covers: pillars },
  { glyph: INNER_WALL, needs: [9, 5], covers: island },
  { glyph: INNER_WALL, needs: [7, 5], covers: centre },
  { glyph: OUTER_WALL, needs: [6, 6], covers: centre },
  { glyph: CRATE, needs: [6, 5], covers: centre },
  { glyph: CRATE, needs: [9, 5], covers: island },
];

const STORES: readonly Pattern[] = [
  { glyph: CRATE, needs: [4, 4], covers: corners },
  { glyph: CRATE, needs: [6, 6], covers: deepCorners },
  { glyph: CRATE, needs: [5, 4], covers: shelves },
  { glyph: BEER, needs: [4, 4], covers: corners, isSingle: true },
];

/** How many shapes of chamber hold stores. More would clutter the room. */
const STORE_SHAPES = 2;

function shapeOf({ x, y }: Box): readonly [length: number, breadth: number] {
  return [Math.max(lengthOf(x), lengthOf(y)), Math.min(lengthOf(x), lengthOf(y))];
}

function spotOf(chamber: Box, cell: Cell): Spot {
  const { x, y } = chamber;
  const [length, breadth] = shapeOf(chamber);
  const across = Math.min(cell.x - x[0], x[1] - cell.x);
  const down = Math.min(cell.y - y[0], y[1] - cell.y);
  const [fromEnd, fromSide] = lengthOf(x) === length ? [across, down] : [down, across];
  return { fromEnd, fromSide, middle: { fromEnd: (length - 1) >> 1, fromSide: (breadth - 1) >> 1 } };
}

/** Furnishes chambers of one shape alike, and keeps clear of the cells in `openings`. */
export function furnish(
  sketch: Sketch,
  chambers: readonly Box[],
  openings: readonly Cell[],
  random: Random,
): void {
  const alike = new Map<string, Box[]>();
  for (const chamber of random.shuffled(chambers)) {
    const key = shapeOf(chamber).join();
    alike.set(key, [...(alike.get(key) ?? []), chamber]);
  }
  const isClear = (cell: Cell) => openings.every((opening) => distance(opening, cell) > 1);
  const stores = random.shuffled(STORES).slice(0, STORE_SHAPES);
  for (const [first, ...twins] of alike.values()) {
    if (!first) continue;
    const [length, breadth] = shapeOf(first);
    const fits = ({ needs }: Pattern) => length >= needs[0] && breadth >= needs[1];
    const choices = [...STRUCTURES, ...stores].filter(fits);
    if (choices.length === 0) continue;
    const pattern = random.pick(choices);
    const isStore = stores.includes(pattern);
    if (isStore) stores.splice(stores.indexOf(pattern), 1);
    for (const chamber of [first, ...twins].slice(0, pattern.isSingle ? 1 : isStore ? 2 : Infinity)) {
      const cells = cellsOf(chamber).filter((cell) => pattern.covers(spotOf(chamber, cell)));
      // Stores may have gaps at the doorways, but a structure with a part missing looks like rubble.
      if (!isStore && !cells.every(isClear)) continue;
      for (const cell of cells.filter(isClear)) sketch.put(cell, pattern.glyph);
    }
  }
}
