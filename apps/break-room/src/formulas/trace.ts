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
    start += Math.min(Math.max(bends.indexOf(roughest) - 1, 0), 4) * cell;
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
  const samples = Array.from({ length: STEPS + 1 }, (_, index) =>
    pointAt(index === STEPS ? to : from + ((to - from) * index) / STEPS),
  );
  const points = samples.slice(0, 1);
  const poles: number[] = [];
  let breaks = 0;
  samples.reduce((left, right) => {
    const step = right.x - left.x;
    const [hasLeft, hasRight] = [!Number.isNaN(left.y), !Number.isNaN(right.y)];
    const sides =
      hasLeft && hasRight
        ? breakWithin(f, left.x, right.x)
        : [hasLeft ? edge(f, left.x, right.x) : NaN, hasRight ? edge(f, right.x, left.x) : NaN];
    if (sides && (hasLeft || hasRight)) {
      const [before = NaN, after = NaN] = sides;
      breaks++;
      if (hasLeft) points.push(pointAt(before));
      points.push({ x: hasLeft ? before : after, y: NaN });
      if (hasRight) points.push(pointAt(after));
      if (hasLeft && growsToward(f, before, -step)) poles.push(before);
      else if (hasRight && growsToward(f, after, step)) poles.push(after);
    }
    points.push(right);
    return right;
  });
  return { samples, points, poles, isShattered: breaks > STEPS / 2 };
}
