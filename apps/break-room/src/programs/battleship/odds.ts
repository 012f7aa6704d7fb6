import { cellsOf, heightOf, KINDS, placesFor, SIZE, widthOf, type Kind, type Ship } from './fleet.ts';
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

/** The places where a ship that is afloat could be. */
function placesOn({ marks }: Chart, kind: Kind): Place[] {
  const isHit = (cell: number) => marks[cell] === 'hit';
  const isOpen = (cell: number) => marks[cell] === 'unknown' || isHit(cell);
  const open = (PLACES.get(kind) ?? []).filter(({ cells }) => cells.every(isOpen));
  if (!marks.includes('hit')) return open;
  return open.filter(({ cells, around }) => !around.some(isHit) && !cells.every(isHit));
}

/** Counts in constant time, by a summed-area table, the places of one shape that lie on or beside another. */
function clashCounter(places: readonly Place[]): (other: Place) => number {
  const [first] = places;
  if (!first) return () => 0;
  const [width, height] = [first.right - first.left, first.bottom - first.top];
  const sums = new Array<number>(SIDE * SIDE).fill(0);
  const sum = (x: number, y: number) => sums[y * SIDE + x] ?? 0;
  for (const { left, top } of places) sums[(top + 1) * SIDE + left + 1] = 1;
  for (let y = 1; y < SIDE; y++) {
    for (let x = 1; x < SIDE; x++) {
      sums[y * SIDE + x] = sum(x, y) + sum(x - 1, y) + sum(x, y - 1) - sum(x - 1, y - 1);
    }
  }
  return (other) => {
    const left = Math.max(other.left - width, 0);
    const top = Math.max(other.top - height, 0);
    const right = Math.min(other.right + 1, SIDE - 1);
    const bottom = Math.min(other.bottom + 1, SIDE - 1);
    return sum(right, bottom) - sum(left, bottom) - sum(right, top) + sum(left, top);
  };
}

function optionsOf(chart: Chart, kind: Kind) {
  const places = placesOn(chart, kind);
  const across = clashCounter(places.filter(({ isDown }) => !isDown));
  const down = clashCounter(places.filter(({ isDown }) => isDown));
  return { places, countClearOf: (other: Place) => places.length - across(other) - down(other) };
}

/**
 * For each cell, a weight in proportion to the odds of a ship being there: of the damaged ship, if there is one.
 * Each place of each ship counts as often as the other ships can be put clear of it. Clashes among those others
 * are ignored, so the count is exact for the last two ships and an estimate before.
 */
export function oddsOn(chart: Chart): number[] {
  const wound = chart.marks.indexOf('hit');
  const ships = chart.afloat.map((kind) => optionsOf(chart, kind));
  const odds = chart.marks.map(() => 0);
  for (const ship of ships) {
    for (const place of ship.places) {
      if (wound >= 0 && !place.cells.includes(wound)) continue;
      let fleets = 1;
      for (const other of ships) if (other !== ship) fleets *= other.countClearOf(place);
      for (const cell of place.cells) odds[cell] = (odds[cell] ?? 0) + fleets;
    }
  }
  return odds;
}
