import type { Point } from '../../chart/series.ts';
import type { Curve } from '../../formulas/evaluate.ts';
import type { Interval } from '../../formulas/interval.ts';
import { trace } from '../../formulas/trace.ts';
import type { Outcome } from '../../kit/outcome.ts';

export interface Rectangle extends Interval {
  readonly height: number;
}

export type CurveProblem =
  | { readonly code: 'negative'; readonly x: number; readonly y: number }
  | { readonly code: 'noValue' | 'unbounded'; readonly x: number }
  | { readonly code: 'zero' };

/** Rounding leaves sin(π) a hair from zero, on either side. */
export const isNegative = (y: number, height: number): boolean => y < -1e-12 * height;

const TALLEST = 1e100;

/** The highest point of the curve, or with `sign` −1 the lowest. It may lie between two samples. */
function extreme(f: Curve, points: readonly Point[], sign: number): Point {
  let best = { x: NaN, y: -sign * Infinity };
  const offer = (x: number) => {
    const y = f(x);
    if (sign * y > sign * best.y) best = { x, y };
    return sign * y;
  };
  points.forEach((point, index) => {
    if (Number.isNaN(point.y)) return;
    const [before = point, after = point] = [points[index - 1], points[index + 1]].map((next) =>
      next && !Number.isNaN(next.y) ? next : point,
    );
    const here = offer(point.x);
    if (here < sign * before.y || here < sign * after.y || (before.y === after.y && before.y === point.y))
      return;
    let [left, right] = [before.x, after.x];
    for (let round = 0; round < 40; round++) {
      const third = (right - left) / 3;
      if (offer(left + third) < offer(right - third)) left += third;
      else right -= third;
    }
  });
  return best;
}

/** The smallest rectangle on the interval that holds the curve. */
export function rectangleAround(f: Curve, interval: Interval): Outcome<Rectangle, CurveProblem> {
  const { samples, points, poles } = trace(f, interval);

  // A lone point with no value, as sin(x)/x has at 0, has no area either.
  const hole = samples.find(({ y }, index) => Number.isNaN(y) && Number.isNaN(samples[index + 1]?.y));
  if (hole) return { problem: { code: f(hole.x) === Infinity ? 'unbounded' : 'noValue', x: hole.x } };

  const height = extreme(f, points, 1).y;
  // Beside a pole, a plain sample names the fault better than the deepest point does.
  const lowest = poles.length > 0 ? samples.find(({ y }) => y < 0) : extreme(f, points, -1);
  if (lowest && isNegative(lowest.y, poles.length > 0 ? 0 : height))
    return { problem: { code: 'negative', ...lowest } };
  const pole = poles[0] ?? points.find(({ y }) => y > TALLEST)?.x;
  if (pole !== undefined) return { problem: { code: 'unbounded', x: pole } };
  return height > 0 ? { value: { ...interval, height } } : { problem: { code: 'zero' } };
}
