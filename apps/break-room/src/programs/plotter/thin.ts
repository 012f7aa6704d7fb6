import type { Point } from '../../chart/series.ts';

const STRETCHES = 1500;

/** Keeps each stretch's ends, its outermost points and a gap, so that a huge series is quick and no spike is lost. */
export function thinned(count: number, pointAt: (index: number) => Point): Point[] {
  const slice = (start: number, end: number) =>
    Array.from({ length: Math.min(end, count) - start }, (_, index) => pointAt(start + index));
  const length = Math.ceil(count / STRETCHES);
  if (length < 6) return slice(0, count);
  const kept: Point[] = [];
  for (let start = 0; start < count; start += length) {
    const stretch = slice(start, start + length);
    const known = stretch.filter(({ y }) => !Number.isNaN(y));
    const outermost = (measure: (point: Point) => number) =>
      known.reduce((best, point) => (best && measure(best) >= measure(point) ? best : point), known[0]);
    const wanted = new Set([
      stretch[0],
      stretch.at(-1),
      stretch.find(({ y }) => Number.isNaN(y)),
      ...[1, -1].flatMap((sign) => [outermost(({ x }) => sign * x), outermost(({ y }) => sign * y)]),
    ]);
    kept.push(...stretch.filter((point) => wanted.has(point)));
  }
  return kept;
}
