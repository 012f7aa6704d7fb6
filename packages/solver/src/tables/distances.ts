import type { Floor } from '../engine/floor.ts';

/** More than any real distance or time. It is a small integer, as sums with Infinity are slower. */
export const NEVER = 1 << 28;

/** For each cell, 1 if Homer or a piece could stand there. */
export type Ground = Uint8Array;

export function groundWhere(floor: Floor, isOpen: (cell: number) => boolean): Ground {
  const ground = new Uint8Array(floor.size);
  for (const cell of floor.cells) if (isOpen(cell)) ground[cell] = 1;
  return ground;
}

/** The ground's cells, and each one's place among them, for a table that leaves the walls out. */
export function numbered(floor: Floor, ground: Ground): { cells: readonly number[]; places: Int32Array } {
  const cells = floor.cells.filter((cell) => ground[cell] === 1);
  const places = new Int32Array(floor.size);
  cells.forEach((cell, place) => (places[cell] = place));
  return { cells, places };
}

function spread(floor: Floor, goals: readonly number[], canCome: (from: number, back: number) => boolean) {
  const distances = new Int32Array(floor.size).fill(NEVER);
  const reached = [...goals];
  for (const goal of goals) distances[goal] = 0;
  for (const cell of reached) {
    for (const back of floor.offsets) {
      if (distances[cell + back] !== NEVER || !canCome(cell + back, back)) continue;
      distances[cell + back] = (distances[cell] ?? 0) + 1;
      reached.push(cell + back);
    }
  }
  return distances;
}

/** The fewest steps from each cell to one of the goals. */
export function stepsTo(floor: Floor, ground: Ground, goals: readonly number[]): Int32Array {
  return spread(floor, goals, (from) => ground[from] === 1);
}

/** The fewest pushes that bring a piece within `radius` of an exit, if Homer can always get behind it. */
export function pushesToExit(floor: Floor, ground: Ground, radius: number): Int32Array {
  const apart = stepsTo(floor, floor.inside, floor.exits);
  const goals = floor.cells.filter((cell) => ground[cell] === 1 && (apart[cell] ?? NEVER) <= radius);
  return spread(floor, goals, (from, back) => ground[from] === 1 && ground[from + back] === 1);
}
