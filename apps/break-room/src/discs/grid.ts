import type { Disc } from './shapes.ts';

interface Entry<D> {
  readonly disc: D;
  readonly next: Entry<D> | undefined;
}

/** Rows that start this share of the buckets apart, the golden section, spread out most evenly. */
const ROW_SHARE = 0.381966;

/**
 * Every pair that overlaps, once, the earlier disc first. The plane is a uniform grid whose cells are as wide as the
 * largest disc and share a few buckets a disc, so the cost follows the number of discs, however far they stray.
 */
export function overlappingPairs<D extends Disc>(discs: readonly D[]): [D, D][] {
  const cell = 2 * discs.reduce((largest, { radius }) => Math.max(largest, radius), 0);
  const size = 2 ** Math.ceil(Math.log2(Math.max(4 * discs.length, 16)));
  const rowLength = Math.round(size * ROW_SHARE);
  const buckets = new Array<Entry<D> | undefined>(size);
  const pairs: [D, D][] = [];
  for (const disc of discs) {
    const home = (Math.floor(disc.x / cell) + Math.floor(disc.y / cell) * rowLength) & (size - 1);
    for (let row = -1; row <= 1; row++) {
      for (let column = -1; column <= 1; column++) {
        for (let entry = buckets[(home + column + row * rowLength) & (size - 1)]; entry; entry = entry.next) {
          const dx = entry.disc.x - disc.x;
          const dy = entry.disc.y - disc.y;
          const reach = entry.disc.radius + disc.radius;
          if (dx * dx + dy * dy < reach * reach) pairs.push([entry.disc, disc]);
        }
      }
    }
    buckets[home] = { disc, next: buckets[home] };
  }
  return pairs;
}
