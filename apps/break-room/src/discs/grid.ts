import type { Disc } from './shapes.ts';

/** Rows that start this share of the buckets apart, the golden section, spread out most evenly. */
const ROW_SHARE = 0.381966;

/** Kept from call to call, since a large one is dear to make at every sub-step. */
let links = new Int32Array(0);
/** Each disc's x, y and radius, side by side: fetching them from thousands of objects would miss the cache. */
let places = new Float64Array(0);

/**
 * Every pair that overlaps, once, the earlier disc first. The plane is a uniform grid whose cells are as wide as the
 * largest disc and share a few buckets a disc, so the cost follows the number of discs, however far they stray.
 */
export function overlappingPairs<D extends Disc>(discs: readonly D[]): [D, D][] {
  const cell = 2 * discs.reduce((largest, { radius }) => Math.max(largest, radius), 0);
  const size = 2 ** Math.ceil(Math.log2(Math.max(4 * discs.length, 16)));
  const rowLength = Math.round(size * ROW_SHARE);
  // Each bucket is a chain of disc numbers, counted from 1 so that 0 ends it.
  if (links.length < size + discs.length + 1) links = new Int32Array(2 * size);
  if (places.length < 3 * discs.length) places = new Float64Array(3 * discs.length);
  const [last, before] = [links.subarray(0, size).fill(0), links.subarray(size)];
  const pairs: [D, D][] = [];
  discs.forEach((disc, index) => {
    const { x, y, radius } = disc;
    places[3 * index] = x;
    places[3 * index + 1] = y;
    places[3 * index + 2] = radius;
    const home = (Math.floor(x / cell) + Math.floor(y / cell) * rowLength) & (size - 1);
    for (let row = -1; row <= 1; row++) {
      for (let column = -1; column <= 1; column++) {
        for (
          let number = last[(home + column + row * rowLength) & (size - 1)];
          number;
          number = before[number]
        ) {
          const other = overlaps(number - 1, x, y, radius) && discs[number - 1];
          if (other) pairs.push([other, disc]);
        }
      }
    }
    before[index + 1] = last[home] ?? 0;
    last[home] = index + 1;
  });
  return pairs;
}

function overlaps(index: number, x: number, y: number, radius: number): boolean {
  const dx = (places[3 * index] ?? 0) - x;
  const dy = (places[3 * index + 1] ?? 0) - y;
  const reach = (places[3 * index + 2] ?? 0) + radius;
  return dx * dx + dy * dy < reach * reach;
}
