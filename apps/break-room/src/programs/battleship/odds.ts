import {
  CELLS,
  cellsOf,
  columnOf,
  heightOf,
  KINDS,
  placesFor,
  rowOf,
  SIZE,
  widthOf,
  type Kind,
  type Ship,
} from './fleet.ts';
import type { Chart } from './waters.ts';

interface Place {
  readonly cells: readonly number[];
  readonly around: readonly number[];
  /** The edges of the ship's rectangle: `right` and `bottom` are just past it. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly isDown: boolean;
}

function placeOf(ship: Ship): Place {
  const { x, y, isDown } = ship;
  const cells = cellsOf(ship);
  const around = cellsOf(ship, 1).filter((cell) => !cells.includes(cell));
  return { cells, around, left: x, top: y, right: x + widthOf(ship), bottom: y + heightOf(ship), isDown };
}

const PLACES = new Map(KINDS.map((kind) => [kind, placesFor(kind).map(placeOf)]));
const SIDE = SIZE + 1;

const bits = (from: number, to: number) => (1 << to) - (1 << from);

/** For each row and each column, a bit for every cell that can hold no ship afloat. */
interface Shut {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

function shutOn({ marks }: Chart): Shut {
  const rows = new Array<number>(SIZE).fill(0);
  const columns = rows.slice();
  marks.forEach((mark, cell) => {
    if (mark === 'unknown' || mark === 'hit') return;
    const x = columnOf(cell);
    const y = rowOf(cell);
    rows[y] = (rows[y] ?? 0) | (1 << x);
    columns[x] = (columns[x] ?? 0) | (1 << y);
  });
  return { rows, columns };
}

/** The places where a ship that is afloat could be. */
function placesOn(shut: Shut, hits: readonly number[], kind: Kind): Place[] {
  const open = (PLACES.get(kind) ?? []).filter(({ left, top, right, bottom, isDown }) =>
    isDown
      ? ((shut.columns[left] ?? 0) & bits(top, bottom)) === 0
      : ((shut.rows[top] ?? 0) & bits(left, right)) === 0,
  );
  if (hits.length === 0) return open;
  const isHit = (cell: number) => hits.includes(cell);
  return open.filter(({ cells, around }) => !hits.some((hit) => around.includes(hit)) && !cells.every(isHit));
}

/** Counts in constant time, by a summed-area table, the places of one shape that lie on or beside another. */
class ClashCounter {
  private readonly sums = new Array<number>(SIDE * SIDE).fill(0);
  private readonly width: number = 0;
  private readonly height: number = 0;

  constructor(places: readonly Place[], isDown: boolean) {
    const { sums } = this;
    for (const place of places) {
      if (place.isDown !== isDown) continue;
      sums[(place.top + 1) * SIDE + place.left + 1] = 1;
      this.width = place.right - place.left;
      this.height = place.bottom - place.top;
    }
    for (let y = 1; y < SIDE; y++) {
      let inRow = 0;
      for (let x = 1; x < SIDE; x++) {
        inRow += this.sum(x, y);
        sums[y * SIDE + x] = inRow + this.sum(x, y - 1);
      }
    }
  }

  count(other: Place): number {
    const left = Math.max(other.left - this.width, 0);
    const top = Math.max(other.top - this.height, 0);
    const right = Math.min(other.right + 1, SIDE - 1);
    const bottom = Math.min(other.bottom + 1, SIDE - 1);
    return this.sum(right, bottom) - this.sum(left, bottom) - this.sum(right, top) + this.sum(left, top);
  }

  private sum(x: number, y: number): number {
    return this.sums[y * SIDE + x] ?? 0;
  }
}

/**
 * For each cell, a weight in proportion to the odds of a ship being there: of the damaged ship, if there is one.
 * Each place of each ship counts as often as the other ships can be put clear of it. Clashes among those others
 * are ignored, so the count is exact for the last two ships and an estimate before.
 */
export function oddsOn(chart: Chart): number[] {
  const hits = CELLS.filter((cell) => chart.marks[cell] === 'hit');
  const wound = hits[0] ?? -1;
  const shut = shutOn(chart);
  const ships = chart.afloat.map((kind) => {
    const places = placesOn(shut, hits, kind);
    return { places, across: new ClashCounter(places, false), down: new ClashCounter(places, true) };
  });
  const odds = chart.marks.map(() => 0);
  for (const ship of ships) {
    for (const place of ship.places) {
      if (wound >= 0 && !place.cells.includes(wound)) continue;
      let fleets = 1;
      for (const other of ships) {
        if (other !== ship)
          fleets *= other.places.length - other.across.count(place) - other.down.count(place);
      }
      for (const cell of place.cells) odds[cell] = (odds[cell] ?? 0) + fleets;
    }
  }
  return odds;
}
