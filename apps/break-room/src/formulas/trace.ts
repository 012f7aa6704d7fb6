import { clamp } from '@critical-mass/ui/clamp.ts';
import type { Point } from '../chart/series.ts';
import type { Curve } from './evaluate.ts';
import type { Interval } from './interval.ts';

const STEPS = 1200;
const DEEPEST_ZOOM = 40;

export interface Trace {
  /** The curve at even steps. */
  readonly samples: readonly Point[];
  /** The same, carried up to each pole, jump and end of the domain, with a gap there. */
  readonly points: readonly Point[];
  readonly poles: readonly number[];
  /** The breaks come so thickly that some were missed, and no line should be drawn. */
  readonly isShattered: boolean;
}

/**
 * Zooms in on the roughest part of a step. An unbroken curve gets smoother as it is enlarged, however steep it is.
 * A pole or a jump does not, and the two sides of it are returned.
 */
function breakWithin(f: Curve, from: number, to: number): [number, number] | null {
  let start = from;
  let cell = (to - from) / 4;
  let firstBend: number | undefined;
  for (let depth = 0; depth < DEEPEST_ZOOM && cell > 16 * Number.EPSILON * Math.abs(start); depth++) {
    cell /= 2;
    const values = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((index) => f(start + index * cell));
    const hole = values.findIndex((value) => !Number.isFinite(value));
    if (hole >= 0) return [edge(f, from, start + hole * cell), edge(f, to, start + hole * cell)];
    const bends = values
      .slice(2)
      .map((right, index) => Math.abs((values[index] ?? 0) - 2 * (values[index + 1] ?? 0) + right));
    const roughest = Math.max(...bends);
    firstBend ??= roughest;
    if (roughest <= Math.max(1e-3 * firstBend, 1e-9 * Math.abs(values[4] ?? 0))) return null;
    // Two cells to each side, because the bend right beside a pole can cancel out.
    start += clamp(bends.indexOf(roughest) - 1, 0, 4) * cell;
  }
  return [Math.max(start - cell, from), Math.min(start + 5 * cell, to)];
}

/** The last place with a value, on the way from `inside` the domain to `outside` it. */
function edge(f: Curve, inside: number, outside: number): number {
  let [last, beyond] = [inside, outside];
  for (let depth = 0; depth < DEEPEST_ZOOM; depth++) {
    const middle = (last + beyond) / 2;
    if (Number.isFinite(f(middle))) last = middle;
    else beyond = middle;
  }
  return last;
}

/** Whether the curve keeps growing as it nears `x` from `x + step`. Even a logarithm gains a tenth at each of these. */
function growsToward(f: Curve, x: number, step: number): boolean {
  const sizes = [4, 11, 18, 25, 32].map((halvings) => Math.abs(f(x + step / 2 ** halvings)));
  return sizes.slice(1).every((size, index) => size === Infinity || size > 1.1 * (sizes[index] ?? 0));
}

export function trace(f: Curve, { from, to }: Interval): Trace {
  const pointAt = (x: number): Point => {
    const y = f(x);
    return { x, y: Number.isFinite(y) ? y : NaN };
  };
  const step = (to - from) / STEPS;
  const samples = Array.from({ length: STEPS + 1 }, (_, index) => {
    const x = index === STEPS ? to : from + index * step;
    return pointAt(Math.abs(x) < 1e-9 * step ? 0 : x);
  });
  const points = samples.slice(0, 1);
  const poles: number[] = [];
  let breaks = 0;

  /** The last point to draw before a break. `near` is right beside it, and `side` is −1 for its left. */
  function approach(side: number, near: number, isLoneHole: boolean): Point {
    const back = side * step;
    if (growsToward(f, near, back)) poles.push(near);
    // Right beside a lone hole, as (eˣ − 1 − x)/x² has at 0, the values are only rounding noise.
    else if (isLoneHole) return pointAt(near + back / 256);
    return pointAt(near);
  }
  const approachHole = (sample: Point, hole: Point) => {
    const near = edge(f, sample.x, hole.x);
    return approach(
      Math.sign(sample.x - hole.x),
      near,
      Math.abs(near - hole.x) < step / 256 && Number.isFinite(f(hole.x + (hole.x - sample.x) / 256)),
    );
  };

  samples.reduce((left, right) => {
    const [hasLeft, hasRight] = [!Number.isNaN(left.y), !Number.isNaN(right.y)];
    const sides = hasLeft && hasRight ? breakWithin(f, left.x, right.x) : null;
    if (sides)
      points.push(approach(-1, sides[0], false), { x: sides[0], y: NaN }, approach(1, sides[1], false));
    else if (hasLeft !== hasRight)
      points.push(hasLeft ? approachHole(left, right) : approachHole(right, left));
    if (sides || hasLeft !== hasRight) breaks++;
    points.push(right);
    return right;
  });
  return { samples, points, poles, isShattered: breaks > STEPS / 2 };
}
