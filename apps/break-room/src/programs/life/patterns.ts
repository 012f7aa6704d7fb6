import { Random } from '@critical-mass/random';
import { EMPTY, withCells, type Cell, type Plane } from './plane.ts';
import { readPattern } from './read.ts';

export const SOUP_SIDE = 256;

/** The gun is Bill Gosper's and the acorn Charles Corderman's; the others come from John Conway's group. */
const KNOWN = {
  gun: '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
  glider: 'bo$2bo$3o!',
  pentomino: 'b2o$2o$bo!',
  acorn: 'bo$3bo$2o2b3o!',
  pulsar:
    '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!',
};

export type Pattern = keyof typeof KNOWN | 'soup';

function* soup(random: Random): Generator<Cell> {
  for (let y = 0; y < SOUP_SIDE; y++) for (let x = 0; x < SOUP_SIDE; x++) if (random.oneIn(2)) yield { x, y };
}

export function planeOf(pattern: Pattern, seed: number): Plane {
  if (pattern === 'soup') return withCells(EMPTY, soup(new Random(seed)));
  const read = readPattern(KNOWN[pattern]);
  if ('problem' in read) throw new Error(`The pattern "${pattern}" is misspelt.`);
  return read.value;
}
