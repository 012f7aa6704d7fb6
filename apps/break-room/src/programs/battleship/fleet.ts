import type { Random } from '@critical-mass/random';

export const SIZE = 10;
export const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
export const LENGTHS = { carrier: 5, battleship: 4, cruiser: 3, submarine: 3, destroyer: 2 };

export type Kind = keyof typeof LENGTHS;
export const KINDS = Object.keys(LENGTHS) as Kind[];

export interface Ship {
  readonly kind: Kind;
  /** The top left cell. */
  readonly x: number;
  readonly y: number;
  readonly isDown: boolean;
}

export type Fleet = readonly Ship[];

export const columnOf = (cell: number) => cell % SIZE;
export const rowOf = (cell: number) => Math.floor(cell / SIZE);
export const letterOf = (column: number) => 'ABCDEFGHIJ'.charAt(column);
export const nameOf = (cell: number) => `${letterOf(columnOf(cell))}${rowOf(cell) + 1}`;

export const widthOf = ({ kind, isDown }: Ship) => (isDown ? 1 : LENGTHS[kind]);
export const heightOf = ({ kind, isDown }: Ship) => (isDown ? LENGTHS[kind] : 1);

/** The ship's cells, and those within `margin` of them that are on the board. */
export function cellsOf(ship: Ship, margin = 0): number[] {
  const cells = [];
  const right = Math.min(ship.x + widthOf(ship) + margin, SIZE);
  const bottom = Math.min(ship.y + heightOf(ship) + margin, SIZE);
  for (let y = Math.max(ship.y - margin, 0); y < bottom; y++) {
    for (let x = Math.max(ship.x - margin, 0); x < right; x++) cells.push(y * SIZE + x);
  }
  return cells;
}

export const shipAt = (fleet: Fleet, cell: number) => fleet.find((ship) => cellsOf(ship).includes(cell));

/** Every place for a ship on an empty board. */
export const placesFor = (kind: Kind): Ship[] =>
  [false, true]
    .flatMap((isDown) => CELLS.map((cell) => ({ kind, x: columnOf(cell), y: rowOf(cell), isDown })))
    .filter((ship) => ship.x + widthOf(ship) <= SIZE && ship.y + heightOf(ship) <= SIZE);

const areWithin = (margin: number, a: Ship, b: Ship) =>
  a.x < b.x + widthOf(b) + margin &&
  b.x < a.x + widthOf(a) + margin &&
  a.y < b.y + heightOf(b) + margin &&
  b.y < a.y + heightOf(a) + margin;

export interface Refusal {
  readonly reason: 'overlaps' | 'touches';
  readonly other: Kind;
}

/** Why the ship cannot join the fleet, if it cannot. */
export function refusalOf(fleet: Fleet, ship: Ship): Refusal | undefined {
  const under = fleet.find((other) => areWithin(0, ship, other));
  if (under) return { reason: 'overlaps', other: under.kind };
  const beside = fleet.find((other) => areWithin(1, ship, other));
  return beside && { reason: 'touches', other: beside.kind };
}

const PLACES = KINDS.map(placesFor);

/** Starts afresh after any clash, which makes every legal fleet equally likely. */
export function randomFleet(random: Random): Fleet {
  for (;;) {
    const fleet = PLACES.map((places) => random.pick(places));
    if (fleet.every((ship, index) => !refusalOf(fleet.slice(0, index), ship))) return fleet;
  }
}
